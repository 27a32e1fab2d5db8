#include "core/checks/check_table.h"
#include "core/compare/conflicts.h"

#include <unordered_map>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase fixKeepOurs{"keep-ours", CAROM_TEXT("core", "Keep ours")};
constexpr Phrase fixKeepTheirs{"keep-theirs", CAROM_TEXT("core", "Keep theirs")};
// clang-format on
} // namespace phrases

namespace {

Fix settlingFix(const Phrase& label, const ConflictPtr& conflict, MergeSide side) {
    return plainFix(label,
                    [conflict, side](const Map& map) { return settleConflicts(map, {&conflict, 1}, side); });
}

void checkConflicts(const Map& map, Findings& findings) {
    if (map.settings.conflicts.empty()) {
        return;
    }
    std::unordered_map<ObjectId, ObjectPtr> byId;
    for (const ObjectPtr& object : map.objects) {
        byId.emplace(object->id, object);
    }
    for (const ConflictPtr& conflict : map.settings.conflicts) {
        if (findings.skips(Phrase{conflictCode})) {
            continue;
        }
        std::vector<ObjectPtr> objects;
        if (const std::optional<ObjectId> id = idOf(*conflict); id && byId.contains(*id)) {
            objects.push_back(byId.at(*id));
        }
        Message message = messageOf(*conflict);
        // Several conflicts may have no object.
        std::string instance = describe(message);
        findings.add({Severity::Error,
                      std::move(message),
                      std::move(objects),
                      placeOf(*placedOn(map, conflict)),
                      {settlingFix(phrases::fixKeepOurs, conflict, MergeSide::Ours),
                       settlingFix(phrases::fixKeepTheirs, conflict, MergeSide::Theirs)},
                      std::move(instance)});
    }
}

} // namespace

const Check conflictCheck = checkConflicts;

} // namespace carom
