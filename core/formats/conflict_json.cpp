#include "core/formats/conflict_json.h"

#include "core/base/limits.h"
#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "core/map/conflict.h"

#include <algorithm>
#include <array>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase badConflict{"bad-conflict", CAROM_TEXT("core", "A conflict about an object, a rule or a prefab needs one in \"ours\" or \"theirs\", and at most one in each.")};
// clang-format on
} // namespace phrases

namespace {

/// In the order of Subject.
constexpr std::array subjectChoices{Choice{"object"}, Choice{"terrain"}, Choice{"prefab"},
                                    Choice{"rule"},   Choice{"setting"}, Choice{"import"}};

/// How many things of its subject a version holds. A map has one of each other subject.
std::size_t countOfSubject(const Map& version, Subject subject) {
    switch (subject) {
    case Subject::Object:
        return version.objects.size();
    case Subject::Prefab:
        return version.settings.prefabs.size();
    case Subject::Rule:
        return version.settings.game.rules.size();
    default:
        return 1;
    }
}

} // namespace

std::vector<ConflictPtr> readConflicts(const JsonDocument& document, const FieldReader& reader,
                                       JsonValue list) {
    std::vector<ConflictPtr> conflicts;
    for (const JsonValue value : list.asList(limits::objects)) {
        auto conflict = std::make_shared<Conflict>();
        reader.read(
            value, knownField("about"),
            field("doubtful", [&](JsonValue flag) { conflict->isDoubtful = flag.asFlag(); }),
            field("ours", [&](JsonValue version) { conflict->ours = readExcerpt(document, version); }),
            field("theirs", [&](JsonValue version) { conflict->theirs = readExcerpt(document, version); }));
        const auto subject = static_cast<Subject>(readChoice(value.requiredMember("about"), subjectChoices));
        if (std::max(countOfSubject(conflict->ours, subject), countOfSubject(conflict->theirs, subject)) !=
            1) {
            value.fail(Message(phrases::badConflict));
        }
        conflict->subject = subject;
        conflicts.push_back(std::move(conflict));
    }
    return conflicts;
}

void writeConflicts(JsonWriter& writer, std::span<const ConflictPtr> conflicts) {
    if (conflicts.empty()) {
        return;
    }
    writer.key("conflicts").beginList(JsonWriter::Layout::LinePerItem);
    for (const ConflictPtr& conflict : conflicts) {
        writer.beginObject(JsonWriter::Layout::LinePerItem);
        writer.key("about").value(subjectChoices.at(static_cast<std::size_t>(conflict->subject)).key);
        if (conflict->isDoubtful) {
            writer.key("doubtful").flag(true);
        }
        writeExcerpt(writer.key("ours"), conflict->ours);
        writeExcerpt(writer.key("theirs"), conflict->theirs);
        writer.end();
    }
    writer.end();
}

} // namespace carom
