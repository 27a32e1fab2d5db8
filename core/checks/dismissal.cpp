#include "core/checks/dismissal.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/base/text.h"
#include "core/map/edit/edits.h"

#include <algorithm>
#include <map>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase tooManyDismissed{"too-many-dismissed", CAROM_TEXT("core", "A map or an object can have at most %1 dismissed problems.")};
// clang-format on
} // namespace phrases

namespace {

std::string dismissalOf(const Problem& problem) {
    return std::string(problem.code()) + (problem.instance.empty() ? "" : "@") + problem.instance;
}

/// Tests an entry of a `dismissed` list.
auto dismisses(const Problem& problem) {
    return [code = problem.code(), own = dismissalOf(problem)](const std::string& entry) {
        return entry == own || equalsIgnoringCase(entry, code);
    };
}

void setListed(std::vector<std::string>& entries, const Problem& problem, bool listed) {
    std::erase_if(entries, dismisses(problem));
    if (listed) {
        entries.push_back(dismissalOf(problem));
    }
}

} // namespace

bool canBeDismissed(const Problem& problem) {
    return problem.severity == Severity::Warning && problem.code() != phrases::staleBounds.code;
}

bool isDismissed(const Map& map, const Problem& problem) {
    if (!canBeDismissed(problem)) {
        return false;
    }
    const auto isListedIn = [&](const std::vector<std::string>& entries) {
        return !entries.empty() && std::ranges::any_of(entries, dismisses(problem));
    };
    return problem.objects.empty() ? isListedIn(map.settings.dismissed)
                                   : std::ranges::any_of(problem.objects, [&](const ObjectPtr& object) {
                                         return isListedIn(object->dismissed);
                                     });
}

Result<Patch> setDismissed(const Map& map, std::span<const Problem> problems, bool dismissed) {
    MapSettings settings = map.settings;
    std::multimap<ObjectKey, const Problem*> ofObjects;
    std::vector<ObjectKey> keys;
    for (const Problem& problem : problems) {
        if (!canBeDismissed(problem)) {
            continue;
        }
        if (problem.objects.empty()) {
            setListed(settings.dismissed, problem, dismissed);
        }
        // One object is enough to dismiss it, but any of them may be the one that did.
        const std::span objects(problem.objects);
        for (const ObjectPtr& object : dismissed && !objects.empty() ? objects.first(1) : objects) {
            ofObjects.emplace(object->key, &problem);
            keys.push_back(object->key);
        }
    }
    std::size_t longest = settings.dismissed.size();
    const auto change = [&](MapObject& object) {
        for (auto [entry, end] = ofObjects.equal_range(object.key); entry != end; ++entry) {
            setListed(object.dismissed, *entry->second, dismissed);
        }
        longest = std::max(longest, object.dismissed.size());
    };
    return changeObjects(map, keys, change).and_then([&](Patch patch) -> Result<Patch> {
        if (longest > limits::dismissals) {
            return failure(phrases::tooManyDismissed, limits::dismissals);
        }
        if (settings != map.settings) {
            patch.settings = {map.settings, std::move(settings)};
        }
        return patch;
    });
}

} // namespace carom
