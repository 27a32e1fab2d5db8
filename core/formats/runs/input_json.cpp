#include "core/formats/runs/input_json.h"

#include "core/base/phrases.h"
#include "core/formats/field_reader.h"
#include "core/io/files.h"
#include "core/io/json_writer.h"
#include "core/map/validation.h"

namespace carom {
InputScript readInputList(JsonValue list) {
    InputScript script;
    for (const JsonValue entry : list.asList(limits::jsonValues)) {
        UnknownKeys unknown;
        const FieldReader reader(entry, unknown);
        Input input;
        reader.read(entry, knownField("frame"),
                    field("move", [&](JsonValue move) { reader.readVec2(move, input.move, {-1, 1}); }),
                    field("jump", [&](JsonValue jump) { input.jump = jump.asFlag(); }),
                    field("shoot",
                          [&](JsonValue at) { reader.readVec2(at, input.shoot.emplace(), coordinateRange); }),
                    // Nothing keeps an unknown key here, so a misspelt one would be lost silently.
                    [](JsonValue other) -> std::string_view {
                        other.fail(Message(phrases::unknownKey, "frame, move, jump, shoot"));
                    });
        const JsonValue frame = entry.requiredMember("frame");
        readInRange(frame, {0, 0x1p53});
        script.set(frame.asInteger(), input);
    }
    return script;
}

void writeInputList(JsonWriter& writer, const InputScript& script) {
    writer.beginList(JsonWriter::Layout::LinePerItem);
    for (const auto& [frame, input] : script.entries()) {
        writer.beginObject();
        writer.key("frame").value(frame);
        writer.key("move").value(input.move);
        writer.key("jump").flag(input.jump);
        if (input.shoot) {
            writer.key("shoot").value(*input.shoot);
        }
        writer.end();
    }
    writer.end();
}

Result<InputScript> loadInputScript(const std::filesystem::path& path) {
    return inFile(path, readFile(path).and_then([](const std::string& text) {
        return readJson(text,
                        [](const JsonDocument& document) { return readInputList(JsonValue(document)); });
    }));
}

} // namespace carom
