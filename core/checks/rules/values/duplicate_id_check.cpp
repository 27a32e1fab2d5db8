#include "core/checks/check_table.h"

#include <algorithm>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase duplicateId{"duplicate-id", CAROM_TEXT("core", "%2 objects share the id %1.")};
constexpr Phrase fixRenumber{"renumber", CAROM_TEXT("core", "Renumber")};
// clang-format on
} // namespace phrases

namespace {

/// The first object keeps the id.
Fix renumberFix(std::span<const ObjectPtr> objects) {
    std::vector<ObjectKey> keys;
    std::ranges::transform(objects.subspan(1), std::back_inserter(keys), &MapObject::key);
    return plainFix(phrases::fixRenumber, [keys](const Map& map) {
        Counters counters = map.counters;
        return changeObjects(map, keys, [&](MapObject& object) { object.id = counters.takeId(); });
    });
}

void checkDuplicateIds(const Map& map, Findings& findings) {
    std::vector<std::pair<ObjectId, ObjectKey>> ids;
    ids.reserve(map.objects.size());
    for (const ObjectPtr& object : map.objects) {
        ids.emplace_back(object->id, object->key);
    }
    std::ranges::sort(ids);
    for (auto first = ids.begin(); first != ids.end();) {
        const auto last =
            std::find_if(first, ids.end(), [&](const auto& entry) { return entry.first != first->first; });
        if (last - first > 1) {
            std::vector<ObjectPtr> objects;
            std::transform(first, last, std::back_inserter(objects),
                           [&](const auto& entry) { return map.find(entry.second); });
            findings.warn(Message(phrases::duplicateId, toInteger(first->first), last - first), objects,
                          objects[1]->extent(), {renumberFix(objects)});
        }
        first = last;
    }
}

} // namespace

const Check duplicateIdCheck = checkDuplicateIds;

} // namespace carom
