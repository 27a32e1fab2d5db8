#include "core/checks/rules/doorways/room_check.h"

#include "core/base/text.h"
#include "core/checks/rules/geometry/gap_fix.h"
#include "core/checks/rules/geometry/narrow_gap_check.h"
#include "core/map/edit/walls.h"

#include <algorithm>
#include <map>
#include <set>

namespace carom {
namespace {

/// A gap with less of the room that the player needs is a crack.
constexpr double leastDoorwayShare = 0.2;

/// The regions that the start cannot reach, and that have room to move in.
std::set<ItemIndex> roomsCutOff(const CheckContext& context, const TopDownReach& reach) {
    std::map<ItemIndex, double> areas;
    const std::span<const Aabb> parts = reach.space().parts();
    for (ItemIndex part = 0; part < parts.size(); ++part) {
        // The way to the end has a problem of its own, which names the gap.
        if (const ItemIndex region = reach.space().regionOf(part);
            region != reach.startRegion() && region != reach.endRegion()) {
            areas[region] += parts[part].size().x * parts[part].size().z;
        }
    }
    std::set<ItemIndex> rooms;
    for (const auto& [region, area] : areas) {
        if (area >= context.radius * context.radius) {
            rooms.insert(region);
        }
    }
    return rooms;
}

/// Trees and rocks that happen to stand in a circle make no room.
bool canBeJamb(const Solid& solid) {
    return !solid.isMoving && !solid.isBeyondTerrain && (!solid.isPiece || hasWall(*solid.object));
}

bool looksLikeDoorway(const CheckContext& context, const Solid& a, const Solid& b, const Gap& gap) {
    const auto along = otherAxis(gap.axis);
    return gap.width > hairline &&
           gap.width >= leastDoorwayShare * context.roomNeeded(a, b) - roundingError &&
           a.keepOut.meets(b.keepOut) && a.box.min.*along < b.box.max.*along &&
           b.box.min.*along < a.box.max.*along && canBeJamb(a) && canBeJamb(b);
}

/// The region that a thinner player would come to, going through the gap to one side (±1).
std::optional<ItemIndex> regionBeyondGap(const CheckContext& context, const FreeSpace& space,
                                         const SpatialIndex& parts, const Solid& a, const Solid& b,
                                         double side) {
    // A doorway may lead through a wall that is several boxes thick.
    constexpr double deepestInRadii = 8;
    const Gap gap = gapBetween(a.box, b.box);
    const auto along = otherAxis(gap.axis);
    Vec2 onward;
    onward.*along = side * deepestInRadii * context.radius;
    const Aabb shut = gapBetween(a.keepOut, b.keepOut).place.grown(roundingError);
    std::vector<ItemIndex> found;
    parts.query(shut.merged(shut.moved(onward)), found);
    const auto distanceOf = [&](ItemIndex part) {
        const Aabb& box = space.parts()[part];
        return side * ((side > 0 ? box.min : box.max).*along - gap.place.centre().*along);
    };
    std::erase_if(found, [&](ItemIndex part) { return distanceOf(part) < 0; });
    if (!context.spend(found.size()) || found.empty()) {
        return std::nullopt;
    }
    const ItemIndex nearest =
        std::ranges::min(found, {}, [&](ItemIndex part) { return std::pair(distanceOf(part), part); });
    Vec2 arrival = gap.place.centre();
    arrival.*along += side * distanceOf(nearest);
    return context.isClear(gap.place.merged(arrival).grown(-roundingError))
               ? std::optional(space.regionOf(nearest))
               : std::nullopt;
}

bool isAtWallOpening(const Solid& solid, const Aabb& place) {
    return std::ranges::any_of(solid.object->shapes, [&](const ShapePart& part) {
        const auto* wall = std::get_if<WallShape>(&part.shape);
        return wall != nullptr && std::ranges::any_of(doorwaysOf(*wall), [&](const Doorway& doorway) {
                   return doorway.bounds().moved(solid.object->position + part.offset).meets(place);
               });
    });
}

/// For each room, its widest doorway.
std::map<ItemIndex, std::pair<double, ItemPair>>
widestDoorways(const CheckContext& context, const FreeSpace& space, const std::set<ItemIndex>& rooms) {
    std::unique_ptr<SpatialIndex> parts;
    std::map<ItemIndex, std::pair<double, ItemPair>> widest;
    for (const ItemPair pair : context.nearPairs()) {
        const Solid& a = context.solids()[pair.low];
        const Solid& b = context.solids()[pair.high];
        const Gap gap = gapBetween(a.box, b.box);
        if (!looksLikeDoorway(context, a, b, gap) || !context.isClear(gap.place.grown(-roundingError))) {
            continue;
        }
        if (!parts) {
            parts = makeIndex(Broadphase::Grid);
            parts->build(space.parts());
        }
        const std::optional<ItemIndex> one = regionBeyondGap(context, space, *parts, a, b, -1);
        const std::optional<ItemIndex> other = one ? regionBeyondGap(context, space, *parts, a, b, 1) : one;
        if (one == other || !other) {
            continue;
        }
        const double share = gap.width / context.roomNeeded(a, b);
        for (const ItemIndex region : {*one, *other}) {
            if (rooms.contains(region) && share > widest[region].first) {
                widest[region] = {share, pair};
            }
        }
    }
    return widest;
}

} // namespace

const Problem* narrowOpeningBetween(const Solid& a, const Solid& b, const Findings& findings) {
    if (a.object == nullptr || a.object != b.object) {
        return nullptr;
    }
    const Aabb gap = gapBetween(a.box, b.box).place;
    const auto found = std::ranges::find_if(findings.problems, [&](const Problem& problem) {
        return problem.code() == phrases::roomDoorwayNarrow.code && problem.objects.size() == 1 &&
               problem.objects.front()->key == a.object->key && problem.place->meets(gap);
    });
    return found == findings.problems.end() ? nullptr : &*found;
}

void checkRooms(const CheckContext& context, const TopDownReach& reach, Findings& findings) {
    const std::set<ItemIndex> rooms =
        reach.startRegion() ? roomsCutOff(context, reach) : std::set<ItemIndex>();
    if (rooms.empty()) {
        return;
    }
    std::set<ItemPair> doorways;
    for (const auto& [room, widest] : widestDoorways(context, reach.space(), rooms)) {
        doorways.insert(widest.second);
    }
    const std::set<ItemPair> atNarrowGaps = doorways.empty() ? doorways : shapesAtNarrowGaps(context);
    for (const ItemPair pair : doorways) {
        const Solid& a = context.solids()[pair.low];
        const Solid& b = context.solids()[pair.high];
        const Gap gap = gapBetween(a.box, b.box);
        // One place is one problem.
        if (atNarrowGaps.contains({a.shape, b.shape}) ||
            (a.object == b.object && isAtWallOpening(a, gap.place)) ||
            findings.skips(phrases::roomDoorwayNarrow)) {
            continue;
        }
        const double needed = context.roomNeeded(a, b);
        // Moving a whole wall would open it somewhere else.
        findings.warnAt(Message(phrases::roomDoorwayNarrow, a.label(), b.label(), asLength(gap.width, needed),
                                asLength(needed, gap.width)),
                        objectsOf(a, b), gap.place,
                        a.isPiece || b.isPiece ? std::vector<Fix>() : gapFixes(context, a, b, std::nullopt));
    }
}

} // namespace carom
