#include "core/formats/runs/recording_json.h"

#include "core/formats/field_reader.h"
#include "core/formats/map_writer.h"
#include "core/formats/runs/input_json.h"
#include "core/io/json_writer.h"
#include "core/map/validation.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace carom {
namespace {

template <class Number>
bool readHexadecimal(std::string_view digits, Number& number) {
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
    return error == std::errc() && end == digits.data() + digits.size() &&
           digits.size() == 2 * sizeof(Number);
}

FrameHashes readPrint(JsonValue value) {
    const std::string_view text = value.asText();
    const std::string_view hash = text.substr(0, text.find(':'));
    std::string_view groups = text.substr(std::min(hash.size() + 1, text.size()));
    FrameHashes print;
    bool isSound = readHexadecimal(hash, print.hash) && groups.size() <= 2 * FrameHashes::mostGroups;
    for (; isSound && !groups.empty(); groups = groups.substr(std::min<std::size_t>(2, groups.size()))) {
        isSound = readHexadecimal(groups.substr(0, 2), print.groups.at(print.groupCount++));
    }
    if (!isSound) {
        value.fail(Message(phrases::badPrint, value.excerpt()));
    }
    return print;
}

std::string spellPrint(const FrameHashes& print) {
    std::string text = fmt::format("{:016x}:", print.hash);
    for (const std::uint8_t group : std::span(print.groups).first(print.groupCount)) {
        text += fmt::format("{:02x}", group);
    }
    return text;
}

std::int64_t readFrame(JsonValue value) {
    readInRange(value, {0, limits::recordedFrames});
    return value.asInteger();
}

Nudge readNudge(JsonValue value) {
    UnknownKeys ignored;
    const FieldReader reader(value, ignored);
    Nudge nudge{readFrame(value.requiredMember("frame")), ObjectId{value.requiredMember("body").asInteger()}};
    reader.readVec2(value.requiredMember("position"), nudge.position, coordinateRange);
    reader.readVec2(value.requiredMember("velocity"), nudge.velocity, {-limits::speed, limits::speed});
    return nudge;
}

} // namespace

Recording readRecording(JsonValue value) {
    if (const JsonValue format = value.asObject().requiredMember("format");
        format.asInteger() > recordingFormat) {
        format.fail(Message(phrases::newerRecording, format.asInteger(), recordingFormat));
    }
    Recording recording{value.requiredMember("simulation").asInteger()};
    Script& script = recording.script;
    script.frames = readFrame(value.requiredMember("frames"));
    if (const auto input = value.member("input")) {
        script.input = readInputList(*input);
    }
    if (const auto edits = value.member("edits")) {
        for (const JsonValue edit : edits->asList(limits::recordedFrames)) {
            script.nudges.push_back(readNudge(edit.asObject()));
        }
        std::ranges::stable_sort(script.nudges, {}, &Nudge::frame);
    }
    const JsonValue hashes = value.requiredMember("hashes").asList(limits::recordedFrames + 1);
    for (const JsonValue hash : hashes) {
        recording.prints.push_back(readPrint(hash));
    }
    if (std::ssize(recording.prints) != script.frames + 1) {
        hashes.fail(
            Message(phrases::wrongPrintCount, script.frames, script.frames + 1, recording.prints.size()));
    }
    return recording;
}

std::string writeRecording(const Recording& recording, const Map& map) {
    constexpr auto lines = JsonWriter::Layout::LinePerItem;
    JsonWriter writer;
    writer.beginObject(lines);
    // A run sees only the versions that stand in the map.
    Map played = map;
    played.settings.conflicts.clear();
    writeMap(writer.key("map"), played);
    writer.key("recording").beginObject(lines);
    writer.key("format").value(recordingFormat);
    writer.key("simulation").value(recording.simulation);
    writer.key("frames").value(recording.script.frames);
    writeInputList(writer.key("input"), recording.script.input);
    writer.key("edits").beginList(lines);
    for (const Nudge& nudge : recording.script.nudges) {
        writer.beginObject();
        writer.key("frame").value(nudge.frame);
        writer.key("body").value(toInteger(nudge.body));
        writer.key("position").value(nudge.position);
        writer.key("velocity").value(nudge.velocity);
        writer.end();
    }
    writer.end();
    writer.key("hashes").beginList(lines);
    for (const FrameHashes& print : recording.prints) {
        writer.value(spellPrint(print));
    }
    writer.end();
    writer.end();
    writer.end();
    return writer.finish();
}

} // namespace carom
