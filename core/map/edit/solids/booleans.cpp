#include "core/map/edit/solids/booleans.h"

#include "core/base/disjoint_sets.h"
#include "core/base/limits.h"
#include "core/geometry/separation.h"
#include "core/map/edit/groups.h"
#include "core/map/edit/solids/meeting_pairs.h"
#include "core/map/edit/solids/region.h"
#include "core/map/edit/solids/solid_limits.h"
#include "core/map/edit/walls.h"

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase nothingToUnite{"nothing-to-unite", CAROM_TEXT("core", "None of these objects touch. Combine Shapes makes one object of separate ones.")};
constexpr Phrase unionOfHeights{"union-differs", CAROM_TEXT("core", "%1 is at heights %2 to %3, and %4 at %5 to %6. Give them the same heights first.")};
constexpr Phrase unionOfKinds{"union-differs", CAROM_TEXT("core", "%1 and %2 collide differently. Only one is a body, a sensor or one-way, or their paths or layers differ.")};
constexpr Phrase solidInverted{"solid-inverted", CAROM_TEXT("core", "The bounds of %1 are inverted. Fix that in the Problems panel first.")};
constexpr Phrase nothingToCutFrom{"nothing-to-subtract", CAROM_TEXT("core", "Select what is to be cut, and the newer object that cuts it.")};
constexpr Phrase nothingToSubtract{"nothing-to-subtract", CAROM_TEXT("core", "%1 is the newest, so it cuts the others, but it overlaps none of them.")};
constexpr Phrase cutterTooShort{"cutter-too-short", CAROM_TEXT("core", "%1 is at heights %2 to %3, so it cannot cut through %4, at %5 to %6. Make it taller first.")};
constexpr Phrase unitedInto{"united", CAROM_TEXT("core", "Joined %1 objects into %2.")};
constexpr Phrase unitedIntoSeveral{"united", CAROM_TEXT("core", "Joined %1 objects into %2 separate ones.")};
constexpr Phrase unitedUnlike{"united", CAROM_TEXT("core", "Their types or properties differed, and those of the oldest were kept.")};
constexpr Phrase subtractedFrom{"subtracted", CAROM_TEXT("core", "Cut %1 out of %2.")};
constexpr Phrase subtractedFromSeveral{"subtracted", CAROM_TEXT("core", "Cut %1 out of %2 objects.")};
constexpr Phrase wallsMadePlain{"walls-made-plain", CAROM_TEXT("core", "The result is no longer a wall, so it has no thickness or openings to edit.")};
// clang-format on
} // namespace phrases

namespace {

bool coversAnArea(const ObjectPtr& object) {
    const Vec2 size = object->extent().size();
    return size.x > 0 && size.z > 0;
}

std::vector<ObjectPtr> solidsWith(const Map& map, std::span<const ObjectKey> keys) {
    std::vector<ObjectPtr> solids = objectsWith(map, keys);
    std::erase_if(solids, std::not_fn(coversAnArea));
    return solids;
}

/// The server reads inverted bounds in its own way, which a new outline would change.
Result<void> checkUpright(const MapObject& object) {
    if (object.bounds.isNone() || object.height.min > object.height.max) {
        return failure(phrases::solidInverted, object.label());
    }
    return {};
}

Result<void> checkBlockAlike(const MapObject& a, const MapObject& b) {
    const auto kindOfSolid = [](const MapObject& object) {
        return std::tuple(object.role, object.sensor || object.response == Response::Sensor,
                          object.isLadder(), object.oneWay, object.layer, object.collidesWith,
                          object.path.points.empty() ? Path() : object.path);
    };
    if (kindOfSolid(a) != kindOfSolid(b)) {
        return failure(phrases::unionOfKinds, a.label(), b.label());
    }
    if (a.height != b.height) {
        return failure(phrases::unionOfHeights, a.label(), asLength(a.height.min, b.height.min),
                       asLength(a.height.max, b.height.max), b.label(), asLength(b.height.min, a.height.min),
                       asLength(b.height.max, a.height.max));
    }
    return checkUpright(b);
}

bool differBeyondShape(const MapObject& a, MapObject b) {
    std::tie(b.key, b.id, b.position, b.shapes, b.bounds, b.link) =
        std::tie(a.key, a.id, a.position, a.shapes, a.bounds, a.link);
    return a != b;
}

void addSolidPieces(const MapObject& object, SolidPieces& solid) {
    const bool exact = std::ranges::all_of(
        object.shapes, [&](const ShapePart& part) { return object.position + part.offset == Vec2{}; });
    std::ranges::move(piecesOf(object), std::back_inserter(exact ? solid.exact : solid.computed));
}

/// The offset cancels the position, so that the points are coordinates on the map and nothing is rounded.
ShapePart polygonOnMap(std::vector<Vec2> points, Vec2 position) {
    return {Polygon{std::move(points)}, Vec2{} - position};
}

/// Boxes, if a centre and a size give every edge exactly, in the export too. Otherwise polygons.
std::vector<ShapePart> partsForBoxes(std::span<const Aabb> boxes, Vec2 position) {
    std::vector<ShapePart> parts;
    std::vector<ShapePart> polygons;
    for (const Aabb& box : boxes) {
        const ShapePart part{Box{roundEdited(box.size())}, roundEdited(box.centre() - position)};
        if (boundsOf(part.shape, position + part.offset) == box && roundOutward(box) == box &&
            std::min(box.size().x, box.size().z) >= limits::smallestSize) {
            parts.push_back(part);
        }
        polygons.push_back(
            polygonOnMap({box.min, {box.max.x, box.min.z}, box.max, {box.min.x, box.max.z}}, position));
    }
    return parts.size() == boxes.size() ? parts : polygons;
}

void takeRegion(MapObject& object, const Region& region) {
    Aabb bounds = Aabb::none();
    for (const Aabb& box : region.boxes) {
        bounds = bounds.merged(box);
    }
    for (const std::vector<Vec2>& polygon : region.polygons) {
        bounds = bounds.merged(boundsOf(Polygon{polygon}, {}));
    }
    const Vec2 oldOrigin = object.origin();
    if (region.boxes.size() == 1 && object.isObstacle()) {
        object.position = {};
        object.shapes.clear();
        object.bounds = bounds;
    } else {
        // An instance is placed by its origin, so only its shape may change.
        object.position = roundEdited(object.link ? oldOrigin : bounds.centre());
        object.shapes = partsForBoxes(region.boxes, object.position);
        for (const std::vector<Vec2>& polygon : region.polygons) {
            object.shapes.push_back(polygonOnMap(polygon, object.position));
        }
    }
    if (!object.sprite.image.empty()) {
        object.sprite.offset = roundEdited(object.sprite.offset + oldOrigin - object.origin());
    }
}

/// Gives objects their regions, and removes those whose region is empty.
Result<Patch> reshapeObjects(const Map& map, const std::map<ObjectKey, Region>& regions) {
    std::vector<ObjectKey> kept;
    std::vector<ObjectKey> removed;
    for (const auto& [key, region] : regions) {
        (region.boxes.empty() && region.polygons.empty() ? removed : kept).push_back(key);
    }
    return changeObjects(map, kept, [&](MapObject& object) { takeRegion(object, regions.at(object.key)); })
        .map([&](Patch patch) {
            std::ranges::move(removeObjects(map, removed).objects, std::back_inserter(patch.objects));
            std::ranges::sort(patch.objects, {}, &ObjectChange::key);
            return patch;
        });
}

/// The sets of two or more objects that touch, each from its oldest.
Result<std::vector<std::vector<ObjectPtr>>> touchingSets(std::span<const ObjectPtr> objects) {
    std::vector<Convex> pieces;
    std::vector<std::uint32_t> owners;
    for (std::uint32_t i = 0; i < objects.size() && pieces.size() <= limits::solidPieces; ++i) {
        std::ranges::move(piecesOf(*objects[i]), std::back_inserter(pieces));
        owners.resize(pieces.size(), i);
    }
    const std::optional<std::vector<PiecePair>> pairs = meetingPairs(pieces);
    if (!pairs) {
        return failure(phrases::solidsTooIntricate);
    }
    DisjointSets touching;
    touching.reset(objects.size());
    for (const auto& [one, other] : *pairs) {
        if (touching.rootOf(owners[one]) != touching.rootOf(owners[other]) &&
            distance(pieces[one], {}, pieces[other]) <= flushReach) {
            touching.join(owners[one], owners[other]);
        }
    }
    std::vector<std::vector<ObjectPtr>> sets(objects.size());
    for (std::uint32_t i = 0; i < objects.size(); ++i) {
        sets[touching.rootOf(i)].push_back(objects[i]);
    }
    std::erase_if(sets, [](const std::vector<ObjectPtr>& set) { return set.size() < 2; });
    return sets;
}

struct CuttingPiece {
    Convex piece;
    Aabb bounds;
    const MapObject* owner = nullptr;
};

/// The pieces that reach into the target.
Result<std::vector<Convex>> piecesCutting(const MapObject& target, std::span<const CuttingPiece> cutter) {
    std::vector<Convex> cutting;
    std::vector<Convex> own;
    for (const CuttingPiece& cut : cutter) {
        if (!cut.bounds.meets(target.extent())) {
            continue;
        }
        if (own.empty()) {
            own = piecesOf(target);
        }
        if (own.size() > limits::solidPieces) {
            return failure(phrases::solidsTooIntricate);
        }
        if (std::ranges::none_of(own, [&](const Convex& piece) {
                return boundsOf(piece).meets(cut.bounds) &&
                       separation(piece, {}, cut.piece).gap < -flushReach;
            })) {
            continue;
        }
        const HeightRange height = cut.owner->height;
        if (target.isObstacle() && cut.owner->isObstacle() &&
            (height.min > target.height.min || height.max < target.height.max)) {
            return failure(phrases::cutterTooShort, cut.owner->label(),
                           asLength(height.min, target.height.min), asLength(height.max, target.height.max),
                           target.label(), asLength(target.height.min, height.min),
                           asLength(target.height.max, height.max));
        }
        cutting.push_back(cut.piece);
    }
    return cutting;
}

} // namespace

Result<SolidsEdit> uniteObjects(const Map& map, std::span<const ObjectKey> keys) {
    const auto sets = touchingSets(solidsWith(map, keys));
    if (!sets || sets->empty()) {
        return sets ? failure(phrases::nothingToUnite) : tl::unexpected(sets.error());
    }
    std::map<ObjectKey, Region> regions;
    bool differ = false;
    bool takesWall = false;
    for (const std::vector<ObjectPtr>& set : *sets) {
        SolidPieces solid;
        for (const ObjectPtr& object : set) {
            if (auto checked = checkBlockAlike(*set.front(), *object); !checked) {
                return tl::unexpected(checked.error());
            }
            differ = differ || differBeyondShape(*set.front(), *object);
            takesWall = takesWall || hasWall(*object);
            addSolidPieces(*object, solid);
            regions[object->key] = {};
        }
        Result<Region> region = regionOf(solid, {});
        if (!region) {
            return tl::unexpected(region.error());
        }
        regions[set.front()->key] = std::move(*region);
    }
    std::vector notes{sets->size() == 1
                          ? Message(phrases::unitedInto, regions.size(), sets->front().front()->label())
                          : Message(phrases::unitedIntoSeveral, regions.size(), sets->size())};
    if (differ) {
        notes.emplace_back(phrases::unitedUnlike);
    }
    if (takesWall) {
        notes.emplace_back(phrases::wallsMadePlain);
    }
    return reshapeObjects(map, regions).map([&](Patch patch) { return SolidsEdit{std::move(patch), notes}; });
}

Result<SolidsEdit> subtractNewest(const Map& map, std::span<const ObjectKey> keys, std::string_view entered) {
    std::vector<ObjectPtr> targets = solidsWith(map, keys);
    if (targets.size() < 2) {
        return failure(phrases::nothingToCutFrom);
    }
    const ObjectPtr newest = targets.back();
    std::vector<ObjectPtr> cutters{newest};
    for (const Whole& whole : wholesAmong(map, keys, entered)) {
        if (std::ranges::binary_search(whole.keys, newest->key)) {
            std::vector<ObjectPtr> group = solidsWith(map, whole.keys);
            if (group.size() < targets.size()) {
                cutters = std::move(group);
            }
        }
    }
    const std::string name = cutters.size() == 1 ? newest->label() : newest->group;
    std::map<ObjectKey, Region> regions;
    std::vector<CuttingPiece> cutter;
    for (const ObjectPtr& object : cutters) {
        regions[object->key] = {};
        for (const Convex& piece : piecesOf(*object)) {
            cutter.push_back({piece, boundsOf(piece), object.get()});
        }
        if (cutter.size() > limits::solidPieces) {
            return failure(phrases::solidsTooIntricate);
        }
    }
    std::erase_if(targets, [&](const ObjectPtr& object) { return regions.contains(object->key); });

    std::vector<ObjectPtr> changed;
    for (const ObjectPtr& target : targets) {
        const Result<std::vector<Convex>> cut = piecesCutting(*target, cutter);
        if (cut && cut->empty()) {
            continue;
        }
        SolidPieces solid;
        addSolidPieces(*target, solid);
        Result<Region> region = checkUpright(*target).and_then([&] {
            return cut.and_then([&](const std::vector<Convex>& pieces) { return regionOf(solid, pieces); });
        });
        if (!region) {
            return tl::unexpected(region.error());
        }
        regions[target->key] = std::move(*region);
        changed.push_back(target);
    }
    if (changed.empty()) {
        return failure(phrases::nothingToSubtract, name);
    }
    std::vector notes{changed.size() == 1 ? Message(phrases::subtractedFrom, name, changed.front()->label())
                                          : Message(phrases::subtractedFromSeveral, name, changed.size())};
    if (std::ranges::any_of(changed, [](const ObjectPtr& object) { return hasWall(*object); })) {
        notes.emplace_back(phrases::wallsMadePlain);
    }
    return reshapeObjects(map, regions).map([&](Patch patch) { return SolidsEdit{std::move(patch), notes}; });
}

} // namespace carom
