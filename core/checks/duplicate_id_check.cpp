#include "core/base/phrases.h"
#include "core/checks/checks.h"

#include <algorithm>

namespace carom {

void checkDuplicateIds(const Map& map, std::vector<Problem>& problems) {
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
            Problem problem{Severity::Warning,
                            Message(phrases::duplicateId, toInteger(first->first), last - first)};
            std::transform(first, last, std::back_inserter(problem.objects),
                           [&](const auto& entry) { return map.find(entry.second); });
            problems.push_back(std::move(problem));
        }
        first = last;
    }
}

} // namespace carom
