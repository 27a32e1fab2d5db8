#include "core/map/patch.h"

#include <algorithm>

namespace carom {
namespace {

template <class T>
void swapSides(std::optional<Change<T>>& change) {
    if (change) {
        std::swap(change->before, change->after);
    }
}

void applyObjectChanges(const std::vector<ObjectChange>& changes, std::vector<ObjectPtr>& objects) {
    const auto oldCount = std::ssize(objects);
    std::ptrdiff_t place = 0;
    bool removed = false;
    for (const ObjectChange& change : changes) {
        if (!change.before) {
            objects.push_back(change.after);
            continue;
        }
        // Neighbours are often changed together, so look at the next place before searching.
        if (objects[place] != change.before) {
            place = std::ranges::lower_bound(objects.begin() + place, objects.begin() + oldCount,
                                             change.key(), {}, &MapObject::key) -
                    objects.begin();
        }
        objects[place++] = change.after;
        removed = removed || !change.after;
    }
    const auto added = std::ssize(objects) - oldCount;
    if (removed) {
        std::erase(objects, nullptr);
    }
    std::ranges::inplace_merge(objects, objects.end() - added, {}, &MapObject::key);
}

} // namespace

Patch Patch::inverted() const {
    Patch undo = *this;
    for (ObjectChange& change : undo.objects) {
        std::swap(change.before, change.after);
    }
    swapSides(undo.settings);
    swapSides(undo.terrain);
    swapSides(undo.counters);
    return undo;
}

void applyPatch(const Patch& patch, Map& map) {
    applyObjectChanges(patch.objects, map.objects);
    if (patch.settings) {
        map.settings = patch.settings->after;
    }
    if (patch.terrain) {
        map.terrain = patch.terrain->after;
    }
    if (patch.counters) {
        map.counters = patch.counters->after;
    }
}

} // namespace carom
