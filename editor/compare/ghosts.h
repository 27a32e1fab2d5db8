#pragma once

#include "core/compare/changes.h"
#include "editor/document/object_index.h"

namespace carom::editor {

/// Objects and cells of another version of the map, packed for drawing.
struct Ghosts {
    Ghosts() = default;
    explicit Ghosts(std::vector<ObjectPtr> ghostObjects);

    /// They own what the index points to.
    std::vector<ObjectPtr> objects;
    /// Only its entries mean anything, since these objects' keys are in no order.
    ObjectIndex index;
    std::vector<Aabb> cells;
};

/// What the canvas shows of a list of changes.
struct ChangeGhosts {
    /// An object of the open map that was added or changed.
    struct Marked {
        ObjectKey key{};
        Aabb extent;
        /// Where its centre was. Empty if it was added.
        std::optional<Vec2> from;
    };

    /// Its cells are those that are no longer blocked.
    Ghosts removed;
    /// The old versions of what changed. Its cells are those that block neither before nor after.
    Ghosts changed;
    std::vector<Marked> marked;
    std::vector<Aabb> blockedCells;
};

ChangeGhosts ghostsOfChanges(std::span<const MapChange> changes, const Map& before, const Map& after);

/// What the canvas shows of one side of a merge's conflicts.
struct ConflictGhosts {
    struct Label {
        /// Encloses this side's version, or the other side's if this one has nothing there.
        Aabb place;
        bool isDeleted = false;
    };

    Ghosts ghosts;
    /// Starts and ends.
    std::vector<Vec2> points;
    std::vector<Label> labels;
};

ConflictGhosts ghostsOfConflicts(const Map& map, MergeSide side);

} // namespace carom::editor
