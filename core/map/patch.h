#pragma once

#include "core/map/map.h"

#include <optional>
#include <vector>

namespace carom {

template <class T>
struct Change {
    T before;
    T after;
};

/// A null `before` adds the object, and a null `after` removes it.
struct ObjectChange {
    ObjectPtr before;
    ObjectPtr after;

    ObjectKey key() const { return (after ? after : before)->key; }
};

/// One edit, holding both sides so that it can be undone.
struct Patch {
    /// In order of key, each key once.
    std::vector<ObjectChange> objects;
    std::optional<Change<MapSettings>> settings;
    std::optional<Change<std::shared_ptr<const Terrain>>> terrain;
    std::optional<Change<Counters>> counters;

    bool isEmpty() const { return objects.empty() && !settings && !terrain && !counters; }
    /// The patch that undoes this one.
    Patch inverted() const;
};

/// The map must be in the patch's "before" state.
void applyPatch(const Patch& patch, Map& map);

/// The patch that turns one map into the other. It compares objects and terrains by address.
Patch patchBetween(const Map& before, const Map& after);

} // namespace carom
