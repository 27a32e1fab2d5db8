#include "app/cli/console.h"
#include "core/checks/problem_changes.h"
#include "core/compare/changes.h"
#include "core/import/map_loader.h"
#include "core/io/json_writer.h"

#include <algorithm>
#include <array>
#include <iostream>

namespace carom::cli {
namespace {

std::string_view spellChange(ChangeKind kind) {
    return std::to_array<std::string_view>({"added", "removed", "changed"})
        .at(static_cast<std::size_t>(kind));
}

void writeChange(JsonWriter& json, const MapChange& change, const Units& units) {
    constexpr auto subjects = std::to_array<std::string_view>(
        {"object", "terrain", "prefab", "rule", "setting", "import", "conflict"});
    json.beginObject();
    json.key("change").value(spellChange(change.kind));
    json.key("about").value(subjects.at(static_cast<std::size_t>(change.subject)));
    if (const std::optional<ObjectId> id = change.id()) {
        json.key("id").value(toInteger(*id));
    }
    json.key("keys").beginList();
    for (const std::string& key : change.keys) {
        json.value(key);
    }
    json.end();
    json.key("message").value(describe(change.message, units));
    json.end();
}

void writeProblemChanges(JsonWriter& json, std::span<const Problem> problems, ChangeKind kind,
                         const Units& units) {
    for (const Problem& problem : problems) {
        json.beginObject();
        json.key("change").value(spellChange(kind));
        json.key("code").value(problem.code());
        json.key("severity").value(spell(problem.severity));
        json.key("message").value(describe(problem.message, units));
        json.end();
    }
}

void printAsJson(std::span<const MapChange> changes, const ProblemChanges& problems, const Units& units) {
    JsonWriter json;
    json.beginObject();
    json.key("changes").beginList();
    for (const MapChange& change : changes) {
        writeChange(json, change, units);
    }
    json.end();
    if (!problems.came.empty() || !problems.went.empty()) {
        json.key("problems").beginList();
        writeProblemChanges(json, problems.came, ChangeKind::Added, units);
        writeProblemChanges(json, problems.went, ChangeKind::Removed, units);
        json.end();
    }
    json.end();
    std::cout << json.finish();
}

void printAsLines(std::span<const MapChange> changes, const ProblemChanges& problems, const Units& units) {
    for (const MapChange& change : changes) {
        std::cout << printable(describe(change.message, units)) << '\n';
    }
    for (const Problem& problem : problems.came) {
        std::cout << printable(problemLine("new", problem, units)) << '\n';
    }
    for (const Problem& problem : problems.went) {
        std::cout << printable(problemLine("gone", problem, units)) << '\n';
    }
}

} // namespace

Exit runDiff(const DiffOptions& options) {
    const Result<LoadedMap> before = loadMap(options.before);
    const Result<LoadedMap> after = loadMap(options.after);
    if (!before || !after) {
        return refuse((before ? after : before).error());
    }
    std::vector<MapChange> changes = changesBetween(before->map, after->map);
    // An edit of a prefab explains those of its instances, which may be many.
    std::ranges::stable_partition(changes,
                                  [](const MapChange& change) { return change.subject == Subject::Prefab; });
    const ProblemChanges problems =
        changes.empty() ? ProblemChanges() : problemChangesBetween(before->map, after->map).value();
    (options.json ? printAsJson : printAsLines)(changes, problems,
                                                unitsOfSentences(after->map, options.metres));
    return changes.empty() ? Exit::Fine : Exit::Failed;
}

} // namespace carom::cli
