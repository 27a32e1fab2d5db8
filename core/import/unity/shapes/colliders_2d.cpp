#include "core/import/unity/shapes/colliders_2d.h"

#include "core/base/limits.h"
#include "core/geometry/polygon.h"
#include "core/import/unity/shapes/tile_cells.h"
#include "core/import/unity/unity_limits.h"
#include "core/map/edit/solids/region.h"

#include <algorithm>

namespace carom::unity {
namespace {

bool areOnTheMap(std::span<const std::vector<Vec2>> outlines) {
    return std::ranges::all_of(outlines, [](const std::vector<Vec2>& outline) {
        return std::ranges::all_of(outline, [](Vec2 point) { return isOnTheMap(point); });
    });
}

/// Whether it lies within an odd number of them.
bool isWithinOutlines(Vec2 point, std::span<const std::vector<Vec2>> outlines) {
    bool isWithin = false;
    for (const std::vector<Vec2>& outline : outlines) {
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2 from = outline[i];
            const Vec2 to = outline[(i + 1) % outline.size()];
            if ((from.z > point.z) != (to.z > point.z) &&
                (cross(to - from, point - from) > 0) == (to.z > from.z)) {
                isWithin = !isWithin;
            }
        }
    }
    return isWithin;
}

Footprint hollowFootprint(std::span<const std::vector<Vec2>> outlines, double radius) {
    Footprint footprint;
    for (const std::vector<Vec2>& outline : outlines) {
        appendThickLine(outline, true, radius, footprint.figures);
    }
    return footprint;
}

/// An outline within another is a hole. Outlines that are too intricate to fill still stop everything as
/// edges.
Footprint filledFootprint(std::span<const std::vector<Vec2>> outlines) {
    if (!areOnTheMap(outlines)) {
        return {.doubt = ColliderDoubt::OutOfRange};
    }
    if (outlines.size() == 1 && outlines[0].size() <= limits::polygonPoints && isSimplePolygon(outlines[0])) {
        const bool isConvexQuad = outlines[0].size() == 4 && convexHullOf(outlines[0]).size() == 4;
        return {{isConvexQuad ? hullFigure(outlines[0]) : Figure{FigureKind::Polygon, {}, outlines[0]}}};
    }
    std::optional<Region> region = regionFilling(outlines);
    if (!region) {
        return hollowFootprint(outlines, 0);
    }
    Footprint footprint;
    for (const Aabb& box : region->boxes) {
        footprint.figures.push_back({FigureKind::Rectangle, box.size(), {}, Affine::moving(box.min)});
    }
    for (std::vector<Vec2>& polygon : region->polygons) {
        footprint.figures.push_back({FigureKind::Polygon, {}, std::move(polygon)});
    }
    return footprint;
}

/// False, and nothing is added, if it is off the map.
bool appendPlacedBox(const Aabb& box, const Affine& place, double radius, std::vector<Figure>& figures) {
    const std::array<std::vector<Vec2>, 1> corners{std::vector{
        place(box.min), place({box.max.x, box.min.z}), place(box.max), place({box.min.x, box.max.z})}};
    if (!areOnTheMap(corners)) {
        return false;
    }
    figures.push_back(hullFigure(corners[0]));
    if (radius > 0) {
        appendThickLine(corners[0], true, radius, figures);
    }
    return true;
}

Footprint capsule2DFootprint(const SceneObject& collider, const Affine& place) {
    const Vec2 size = collider["m_Size"].vector2(1);
    const bool isUpright = collider["m_Direction"].integer() == 0;
    const Vec2 half = (isUpright ? place.down * size.z : place.across * size.x) / 2;
    const double radius = length(isUpright ? place.across * size.x : place.down * size.z) / 2;
    if (length(half) - radius < leastThickness) {
        return {{discFigure(place.origin, radius)}};
    }
    const Vec2 toEnd = half * (1 - radius / length(half));
    Footprint footprint;
    appendThickLine(std::array{place.origin - toEnd, place.origin + toEnd}, false, radius, footprint.figures);
    return footprint;
}

} // namespace

bool hasSavedOutlines(const SceneObject& composite) {
    return !composite["m_CompositePaths"]["m_Paths"].isEmptyList();
}

Footprint Colliders2D::footprintOf(const SceneObject& collider, const Node& node) {
    const Pose& pose = node.pose;
    const Affine place =
        Affine::moving(collider["m_Offset"].vector2())
            .then({pose.matrix.x.fromTheSide(), pose.matrix.y.fromTheSide(), pose.position.fromTheSide()});
    const double edgeRadius = collider["m_EdgeRadius"].number();
    Footprint footprint;
    switch (collider.classId) {
    case ClassId::BoxCollider2D:
        return appendPlacedBox(Aabb::around({}, collider["m_Size"].vector2(1) / 2), place, edgeRadius,
                               footprint.figures)
                   ? footprint
                   : Footprint{.doubt = ColliderDoubt::OutOfRange};
    case ClassId::CircleCollider2D:
        return {{discFigure(place.origin, std::abs(collider["m_Radius"].number(0.5)) *
                                              std::max(pose.lossyScale().x, pose.lossyScale().y))}};
    case ClassId::CapsuleCollider2D:
        return capsule2DFootprint(collider, place);
    case ClassId::PolygonCollider2D:
        // Before Unity 5.6 the outlines were in m_Poly.
        return filledFootprint(outlinesOf(
            collider[collider.record->fields["m_Poly"] ? "m_Poly" : "m_Points"]["m_Paths"], place));
    case ClassId::EdgeCollider2D:
        appendThickLine(pointsOf(collider["m_Points"], place), false, edgeRadius, footprint.figures);
        return footprint;
    case ClassId::CompositeCollider2D:
        return ofComposite(collider, pose);
    case ClassId::TilemapCollider2D:
        return ofTilemap(node, place);
    default:
        return {.doubt = ColliderDoubt::Unsupported};
    }
}

std::vector<Field> Colliders2D::take(const Field& list) {
    std::vector<Field> items = list.items();
    items_ += items.size();
    if (items_ > limits::unityTiles) {
        throw ReadFailure{{Message(phrases::tooManyTiles, limits::unityTiles)}};
    }
    return items;
}

std::vector<Vec2> Colliders2D::pointsOf(const Field& list, const Affine& place) {
    const std::vector<Field> items = take(list);
    std::vector<Vec2> points;
    points.reserve(items.size());
    for (const Field& item : items) {
        const Vec2 point = place(item.vector2());
        points.push_back({roundFloat(point.x), roundFloat(point.z)});
    }
    return points;
}

Colliders2D::Outlines Colliders2D::outlinesOf(const Field& paths, const Affine& place) {
    Outlines outlines;
    for (const Field& path : take(paths)) {
        if (std::vector<Vec2> outline = pointsOf(path, place); outline.size() >= 3) {
            outlines.push_back(std::move(outline));
        }
    }
    return outlines;
}

Footprint Colliders2D::ofComposite(const SceneObject& collider, const Pose& pose) {
    // Its outlines are saved with the scale and any flip, so only the turn about Z is left to make.
    const Matrix3 turn = pose.axes.scaled(pose.signs);
    const bool followsY = turn.y.y >= turn.x.x;
    const Vec2 way = followsY ? -perpendicular(turn.y.fromTheSide()) : turn.x.fromTheSide();
    const Vec2 across = length(way) > 0 ? way / length(way) : Vec2{1, 0};
    const Affine place = Affine::moving(collider["m_Offset"].vector2())
                             .then({across, perpendicular(across), pose.position.fromTheSide()});
    Outlines outlines = outlinesOf(collider["m_CompositePaths"]["m_Paths"], {});
    for (std::vector<Vec2>& outline : outlines) {
        // Unity pushes the outlines out by 0.05 mm, which chips the corners of tiles.
        for (Vec2& point : outline) {
            point = roundEdited(place(Vec2{std::round(point.x * 1000), std::round(point.z * 1000)} / 1000));
        }
    }
    if (collider["m_GeometryType"].integer() != 0) {
        return filledFootprint(outlines);
    }
    // Outlines have no inside in Unity. Filling them makes no difference, except to what starts within.
    Footprint footprint = player && isWithinOutlines(*player, outlines) ? hollowFootprint(outlines, 0)
                                                                        : filledFootprint(outlines);
    if (const double radius = collider["m_EdgeRadius"].number(); radius > 0 && !footprint.doubt) {
        std::ranges::move(hollowFootprint(outlines, radius).figures, std::back_inserter(footprint.figures));
    }
    return footprint;
}

Footprint Colliders2D::ofTilemap(const Node& node, const Affine& place) {
    if (node.tilemap == nullptr || node.grid == nullptr) {
        return {.doubt = ColliderDoubt::Unsupported};
    }
    const std::optional<TileCells> cells = tileCellsOf(
        take((*node.tilemap)["m_Tiles"]), take((*node.tilemap)["m_TileMatrixArray"]), node.grid->fields());
    if (!cells) {
        return {.doubt = ColliderDoubt::Unsupported};
    }
    Footprint footprint{.doubt = cells->areExact ? std::nullopt : std::optional(ColliderDoubt::SpriteTiles)};
    for (const Aabb& box : cells->boxes) {
        if (!appendPlacedBox(box, cells->place.then(place), 0, footprint.figures)) {
            return {.doubt = ColliderDoubt::OutOfRange};
        }
    }
    return footprint;
}

} // namespace carom::unity
