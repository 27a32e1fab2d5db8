#include "core/formats/exports/export_choice_json.h"

namespace carom {

void readExportChoice(const FieldReader& reader, JsonValue value, ExportChoice& choice) {
    reader.read(value,
                field("target",
                      [&](JsonValue target) {
                          choice.target = static_cast<ExportTarget>(readChoice(target, exportTargetChoices));
                      }),
                field("path", [&](JsonValue path) { choice.path = path.asText(); }),
                field("onSave", [&](JsonValue flag) { choice.onSave = flag.asFlag(); }));
}

void writeExportChoice(JsonWriter& writer, const ExportChoice& choice) {
    if (choice == ExportChoice() && !writer.hasUnknownKeysUnder("export")) {
        return;
    }
    writer.key("export").beginObject();
    writer.key("target").value(exportTargetChoices.at(static_cast<std::size_t>(choice.target)).key);
    writer.key("path").value(choice.path);
    writer.key("onSave").flag(choice.onSave);
    writer.end();
}

} // namespace carom
