#include "editor/compare/ghosts.h"

#include "core/compare/conflicts.h"

namespace carom::editor {
namespace {

/// Joins a cell to the last one if that is its neighbour in the row.
void addToRuns(std::vector<Aabb>& runs, const Aabb& cell) {
    if (!runs.empty() && runs.back().min.z == cell.min.z && runs.back().max.x == cell.min.x) {
        runs.back().max = cell.max;
    } else {
        runs.push_back(cell);
    }
}

void addChangedCells(ChangeGhosts& ghosts, std::span<const CellChange> cells, const Terrain& terrain) {
    for (const CellChange& change : cells) {
        Ghosts& unblocked = change.before == Terrain::blocked ? ghosts.removed : ghosts.changed;
        addToRuns(change.after == Terrain::blocked ? ghosts.blockedCells : unblocked.cells,
                  terrain.boundsOf(change.cell));
    }
}

Aabb extentOfVersion(const ConflictVersion& version) {
    Aabb extent = version.point ? Aabb{*version.point, *version.point} : Aabb::none();
    for (const ObjectPtr& object : version.objects) {
        extent = extent.merged(object->extent());
    }
    for (const Aabb& cell : version.cells) {
        extent = extent.merged(cell);
    }
    return extent;
}

} // namespace

Ghosts::Ghosts(std::vector<ObjectPtr> ghostObjects) {
    Map holder;
    holder.objects = std::move(ghostObjects);
    index.rebuild(holder);
    objects = std::move(holder.objects);
}

ChangeGhosts ghostsOfChanges(std::span<const MapChange> changes, const Map& before, const Map& after) {
    ChangeGhosts ghosts;
    std::vector<ObjectPtr> removed;
    std::vector<ObjectPtr> changed;
    for (const MapChange& change : changes) {
        if (change.subject != Subject::Object) {
            continue;
        }
        if (change.before) {
            (change.after ? changed : removed).push_back(change.before);
        }
        if (change.after) {
            ghosts.marked.push_back({change.after->key, change.after->extent(), {}});
        }
        if (change.before && change.after) {
            ghosts.marked.back().from = change.before->extent().centre();
        }
    }
    ghosts.removed = Ghosts(std::move(removed));
    ghosts.changed = Ghosts(std::move(changed));
    for (const MapChange& change : changes) {
        addChangedCells(ghosts, change.cells, after.terrain->hasArea() ? *after.terrain : *before.terrain);
    }
    return ghosts;
}

ConflictGhosts ghostsOfConflicts(const Map& map, MergeSide side) {
    ConflictGhosts found;
    std::vector<ObjectPtr> objects;
    std::vector<Aabb> cells;
    for (const ConflictPtr& stored : map.settings.conflicts) {
        const ConflictPtr conflict = placedOn(map, stored);
        const std::optional<Aabb> place = placeOf(*conflict);
        if (!place) {
            continue;
        }
        const ConflictVersion version = versionOf(*conflict, side);
        objects.insert(objects.end(), version.objects.begin(), version.objects.end());
        cells.insert(cells.end(), version.cells.begin(), version.cells.end());
        if (version.point) {
            found.points.push_back(*version.point);
        }
        if (const Aabb extent = extentOfVersion(version); !extent.isNone()) {
            found.labels.push_back({extent, false});
        } else if (conflict->subject == Subject::Object || conflict->subject == Subject::Prefab) {
            found.labels.push_back({*place, true});
        }
    }
    found.ghosts = Ghosts(std::move(objects));
    found.ghosts.cells = std::move(cells);
    return found;
}

} // namespace carom::editor
