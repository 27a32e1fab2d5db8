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

Patch patchBetween(const Map& before, const Map& after) {
    Patch patch;
    auto old = before.objects.begin();
    for (const ObjectPtr& object : after.objects) {
        if (old != before.objects.end() && *old == object) {
            ++old;
            continue;
        }
        while (old != before.objects.end() && (*old)->key < object->key) {
            patch.objects.push_back({*old++, nullptr});
        }
        const ObjectPtr replaced =
            old != before.objects.end() && (*old)->key == object->key ? *old++ : nullptr;
        if (replaced != object) {
            patch.objects.push_back({replaced, object});
        }
    }
    while (old != before.objects.end()) {
        patch.objects.push_back({*old++, nullptr});
    }
    if (before.settings != after.settings) {
        patch.settings = {before.settings, after.settings};
    }
    if (before.terrain != after.terrain) {
        patch.terrain = {before.terrain, after.terrain};
    }
    if (before.counters != after.counters) {
        patch.counters = {before.counters, after.counters};
    }
    return patch;
}

} // namespace carom
