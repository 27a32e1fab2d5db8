#include "core/import/unity/level/standing.h"

#include "core/import/unity/shapes/footprint.h"

#include <algorithm>

namespace carom::unity {
namespace {

bool isFixedSolid(const SourceLevel& level, const SourceObject& object) {
    return object.figures && !object.isDynamic && !object.isHero &&
           stopsThings(*level.parts[object.part].statedUse);
}

/// The figures of 3D colliders are convex, and never scaled.
bool figureHolds(const Figure& figure, Vec2 point) {
    for (std::size_t i = 0; i < figure.points.size(); ++i) {
        if (cross(figure.points[(i + 1) % figure.points.size()] - figure.points[i],
                  point - figure.points[i]) < 0) {
            return false;
        }
    }
    const Vec2 way = point - figure.place.origin;
    return !figure.points.empty() ||
           Aabb{{}, figure.size}.contains(Vec2{dot(way, figure.place.across), dot(way, figure.place.down)});
}

/// The solid that covers the most ground, if it is wider than it is high. Of a floor and its ceiling, the
/// floor.
const SourceObject* widestFloorOf(const SourceLevel& level) {
    const SourceObject* widest = nullptr;
    std::pair<double, double> best;
    for (const SourceObject& object : level.objects) {
        if (!isFixedSolid(level, object) || !object.height) {
            continue;
        }
        const Figure& figure = object.figures->front();
        const Vec2 size = figure.points.empty() ? figure.size : extentOf(*object.figures).size();
        const std::pair merit{std::round(size.x * size.z), -object.height->max};
        if (std::min(size.x, size.z) > object.height->max - object.height->min &&
            (widest == nullptr || merit > best)) {
            widest = &object;
            best = merit;
        }
    }
    return widest;
}

Vec2 freePlaceWithin(const Aabb& area, std::span<const Aabb> keptOut) {
    constexpr int steps = 8;
    std::vector<Vec2> places;
    for (int row = 1 - steps; row < steps; ++row) {
        for (int column = 1 - steps; column < steps; ++column) {
            places.push_back(Vec2{area.size().x * column, area.size().z * row} / (2 * steps));
        }
    }
    std::ranges::stable_sort(places, {}, lengthSquared);
    const auto found = std::ranges::find_if(places, [&](Vec2 place) {
        return std::ranges::none_of(keptOut,
                                    [&](const Aabb& box) { return box.contains(area.centre() + place); });
    });
    return area.centre() + (found != places.end() ? *found : Vec2{0, area.size().z / 2 + 1});
}

} // namespace

double floorUnder(const SourceLevel& level, Vec2 place, double feet) {
    // Metres: how far a player may be sunk into its floor, and how far above one it is plainly meant to land.
    constexpr double sunk = 0.5;
    constexpr double shortDrop = 3;
    std::optional<double> top;
    bool hasUnread = false;
    for (const SourceObject& object : level.objects) {
        hasUnread = hasUnread || object.className == unreadColliderType;
        if (isFixedSolid(level, object) && object.height && object.height->max <= feet + sunk &&
            std::ranges::any_of(*object.figures,
                                [place](const Figure& figure) { return figureHolds(figure, place); })) {
            top = std::max(top.value_or(object.height->max), object.height->max);
        }
    }
    return top && (!hasUnread || feet - *top <= shortDrop) ? *top : roundFloat(feet);
}

SceneStart freeStartIn(const SourceLevel& level) {
    const SourceObject* floor = widestFloorOf(level);
    std::vector<double> footings;
    Aabb area = Aabb::none();
    for (const SourceObject& object : level.objects) {
        if (isFixedSolid(level, object) && (floor == nullptr || &object == floor)) {
            area = area.merged(extentOf(*object.figures));
            if (object.height) {
                footings.push_back(floor != nullptr ? object.height->max : object.height->min);
            }
        }
    }
    // With no floor, the median keeps one sunken rock from taking the player under every wall.
    std::ranges::sort(footings);
    const std::optional<double> height =
        footings.empty() ? std::nullopt : std::optional(footings[(footings.size() - 1) / 2]);
    std::vector<Aabb> keptOut;
    for (const SourceObject& object : level.objects) {
        const bool isInTheWay =
            !object.height || !height || (object.height->max > *height && object.height->min < *height + 1);
        if (object.figures && isInTheWay && stopsThings(*level.parts[object.part].statedUse)) {
            for (const Figure& figure : *object.figures) {
                keptOut.push_back(extentOf({&figure, 1}).grown(WorldSettings().playerRadius));
            }
        }
    }
    return {area.isNone() ? Vec2{} : freePlaceWithin(area, keptOut), height};
}

} // namespace carom::unity
