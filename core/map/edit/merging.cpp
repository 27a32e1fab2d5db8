#include "core/map/edit/merging.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/map/edit/compound.h"

#include <tuple>

namespace carom {
namespace {

struct MergedBox {
    Aabb bounds;
    ObjectPtr object;
};

bool canMerge(const MapObject& object) {
    return object.isObstacle() && object.isPlainBox() && !object.bounds.isNone() && !object.sensor &&
           object.path.points.empty() && object.sprite.image.empty();
}

bool differOnlyInPlace(const MapObject& a, MapObject b) {
    b.key = a.key;
    b.id = a.id;
    b.bounds = a.bounds;
    b.position = a.position;
    b.shapes = a.shapes;
    return a == b;
}

/// False if nothing was joined.
bool joinAlong(std::vector<MergedBox>& boxes, double Vec2::* along, double Vec2::* across) {
    const auto laneOf = [across](const MergedBox& box) {
        return std::tie(box.bounds.min.*across, box.bounds.max.*across);
    };
    std::ranges::sort(boxes, {}, [&](const MergedBox& box) {
        return std::tuple_cat(laneOf(box), std::tie(box.object->height.min, box.object->height.max,
                                                    box.bounds.min.*along, box.object->key));
    });
    std::vector<MergedBox> joined;
    for (MergedBox& box : boxes) {
        MergedBox* last = joined.empty() ? nullptr : &joined.back();
        // Stacked one-way platforms stay apart, since each has a top to land on.
        if (last != nullptr && laneOf(*last) == laneOf(box) && last->bounds.meets(box.bounds) &&
            (along == &Vec2::x || !box.object->oneWay) && differOnlyInPlace(*last->object, *box.object)) {
            *last = {last->bounds.merged(box.bounds),
                     last->object->key < box.object->key ? last->object : box.object};
        } else {
            joined.push_back(std::move(box));
        }
    }
    boxes.swap(joined);
    return boxes.size() < joined.size();
}

} // namespace

std::vector<CellBlock> blockedBlocks(const Terrain& terrain) {
    std::vector<CellBlock> runs;
    terrain.forBlockedCells([&](Cell cell) {
        if (!runs.empty() && runs.back().last == Cell{cell.column - 1, cell.row}) {
            runs.back().last = cell;
        } else {
            runs.push_back({cell, cell});
        }
    });
    std::ranges::sort(runs, {},
                      [](const CellBlock& run) { return std::pair{run.first.column, run.first.row}; });
    std::vector<CellBlock> blocks;
    for (const CellBlock& run : runs) {
        if (!blocks.empty() && blocks.back().first.column == run.first.column &&
            blocks.back().last == Cell{run.last.column, run.last.row - 1}) {
            blocks.back().last = run.last;
        } else {
            blocks.push_back(run);
        }
    }
    return blocks;
}

Patch mergeFlushBoxes(const Map& map) {
    std::vector<MergedBox> boxes;
    for (const ObjectPtr& object : map.objects) {
        if (canMerge(*object)) {
            boxes.push_back({object->bounds, object});
        }
    }
    // Bounds the time: a spiral of boxes can join just one box in each round.
    constexpr int mostRounds = 16;
    for (int round = 0; round < mostRounds; ++round) {
        const bool joinedInRows = joinAlong(boxes, &Vec2::x, &Vec2::z);
        if (!joinAlong(boxes, &Vec2::z, &Vec2::x) && !joinedInRows) {
            break;
        }
    }
    std::ranges::sort(boxes, {}, [](const MergedBox& box) { return box.object->key; });

    Patch patch;
    auto kept = boxes.begin();
    for (const ObjectPtr& object : map.objects) {
        if (kept != boxes.end() && kept->object == object) {
            if (kept->bounds != object->bounds) {
                auto grown = std::make_shared<MapObject>(*object);
                dropNeedlessShape(*grown);
                grown->bounds = kept->bounds;
                patch.objects.push_back({object, std::move(grown)});
            }
            ++kept;
        } else if (canMerge(*object)) {
            patch.objects.push_back({object, nullptr});
        }
    }
    return patch;
}

std::size_t boxesSavedBy(const Patch& merging) {
    return static_cast<std::size_t>(std::ranges::count(merging.objects, nullptr, &ObjectChange::after));
}

Result<Patch> terrainToBoxes(const Map& map) {
    const Terrain& terrain = *map.terrain;
    std::vector<MapObject> walls;
    const auto addWall = [&](const char* type, Vec2 min, Vec2 max) {
        MapObject& wall = walls.emplace_back(makeObstacle(type, {roundEdited(min), roundEdited(max)}));
        const double level = map.settings.startPoint.y;
        wall.height = {std::min(wall.height.min, level), std::max(wall.height.max, level + wall.height.max)};
    };
    if (terrain.hasArea()) {
        const std::vector<CellBlock> blocks = blockedBlocks(terrain);
        if (blocks.size() > limits::objects) {
            return failure(phrases::tooManyObjects, limits::objects);
        }
        for (const CellBlock& block : blocks) {
            addWall("terrain", terrain.boundsOf(block.first).min, terrain.boundsOf(block.last).max);
        }
        const Aabb inside = terrain.bounds();
        const Aabb outside = inside.grown(1);
        addWall("border", outside.min, {outside.max.x, inside.min.z});
        addWall("border", {outside.min.x, inside.max.z}, outside.max);
        addWall("border", {outside.min.x, inside.min.z}, {inside.min.x, inside.max.z});
        addWall("border", {inside.max.x, inside.min.z}, {outside.max.x, inside.max.z});
    }
    return addObjects(map, std::move(walls)).map([&](Patch patch) {
        patch.terrain = {map.terrain, std::make_shared<Terrain>()};
        return patch;
    });
}

} // namespace carom
