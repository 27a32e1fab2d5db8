#include "core/map/edit/transforms.h"

#include "core/base/overloaded.h"
#include "core/base/phrases.h"
#include "core/map/edit/compound.h"
#include "core/map/edit/walls.h"

#include <algorithm>
#include <numbers>

namespace carom {
namespace {

/// A number that an edit leaves alone keeps its exact value, and so does one that only changes sign.
double settled(double value, double old) {
    return std::abs(value) == std::abs(old) ? value + 0.0 : roundEdited(value);
}

Vec2 settled(Vec2 value, Vec2 old) {
    return {settled(value.x, old.x), settled(value.z, old.z)};
}

/// Takes each axis of `from` to that of `to`, whose ends may be the other way round. Ends map exactly.
Vec2 mapBetween(Vec2 point, const Aabb& from, const Aabb& to) {
    for (const auto axis : {&Vec2::x, &Vec2::z}) {
        double& value = point.*axis;
        if (value == from.min.*axis || value == from.max.*axis) {
            value = (value == from.min.*axis ? to.min : to.max).*axis;
        } else if (from.min.*axis != to.min.*axis || from.max.*axis != to.max.*axis) {
            const double factor = from.size().*axis > 0 ? to.size().*axis / from.size().*axis : 1;
            value = roundEdited(to.min.*axis + (value - from.min.*axis) * factor);
        }
    }
    return point;
}

/// Applies a linear map to everything that is relative to the object's position.
void mapOffsets(MapObject& object, const std::function<Vec2(Vec2)>& linear) {
    const auto apply = [&](Vec2& offset) { offset = settled(linear(offset), offset); };
    for (ShapePart& part : object.shapes) {
        apply(part.offset);
        if (auto* polygon = std::get_if<Polygon>(&part.shape)) {
            std::ranges::for_each(polygon->points, apply);
        }
    }
    apply(object.sprite.offset);
}

/// `linear` is a flip or a number of quarter turns.
Mask turnedMask(const Mask& mask, const std::function<Vec2(Vec2)>& linear) {
    const Bitmap& old = *mask.pixels;
    const Vec2 oldSize{1.0 * old.width(), 1.0 * old.height()};
    const Vec2 size{std::abs(linear(oldSize).x), std::abs(linear(oldSize).z)};
    auto pixels = std::make_shared<Bitmap>(static_cast<int>(size.x), static_cast<int>(size.z));
    for (int row = 0; row < old.height(); ++row) {
        for (int column = 0; column < old.width(); ++column) {
            const Vec2 centre = linear({column + 0.5 - oldSize.x / 2, oldSize.z / 2 - row - 0.5});
            pixels->setSolid(static_cast<int>(size.x / 2 + centre.x), static_cast<int>(size.z / 2 - centre.z),
                             old.isSolid(column, row));
        }
    }
    return {std::move(pixels), mask.pixelSize};
}

/// Moves the object's own place. A plain box goes by its corners, so flush boxes stay flush.
void mapPlace(MapObject& object, const std::function<Vec2(Vec2)>& place) {
    if (object.shapes.empty()) {
        object.bounds = Aabb::between(place(object.bounds.min), place(object.bounds.max));
    } else {
        object.position = place(object.position);
    }
}

/// A flip or a turn, which unlike a stretch also redirects motion. `angle` maps a box's or sprite's.
void reorient(MapObject& object, const std::function<Vec2(Vec2)>& linear,
              const std::function<double(double)>& angle) {
    mapOffsets(object, linear);
    for (ShapePart& part : object.shapes) {
        if (auto* box = std::get_if<Box>(&part.shape)) {
            box->angle = principalAngle(angle(box->angle));
            if (std::fmod(box->angle, 90) == 0) {
                *box = Box{std::abs(box->angle) == 90 ? Vec2{box->size.z, box->size.x} : box->size};
            }
        } else if (auto* mask = std::get_if<Mask>(&part.shape)) {
            *mask = turnedMask(*mask, linear);
        } else if (auto* wall = std::get_if<WallShape>(&part.shape)) {
            for (Vec2& point : wall->points) {
                point = settled(linear(point), point);
            }
        }
    }
    for (Vec2& point : object.path.points) {
        point = settled(linear(point), point);
    }
    if (object.isMarker()) {
        const Vec2 facing = linear(directionAt(object.angle));
        object.angle = principalAngle(std::atan2(facing.z, facing.x) * 180 / std::numbers::pi);
    }
    object.velocity = settled(linear(object.velocity), object.velocity);
    if (!object.sprite.image.empty()) {
        object.sprite.angle = principalAngle(angle(object.sprite.angle));
    }
}

/// The size of a box at an angle, once the map is scaled along its own axes.
Vec2 stretchedSize(Vec2 size, double angle, Vec2 factor) {
    const Vec2 along = directionAt(angle);
    const auto growth = [&](Vec2 side) { return length({side.x * factor.x, side.z * factor.z}); };
    return settled({size.x * growth(along), size.z * growth(perpendicular(along))}, size);
}

/// Whether a stretch keeps the proportions of what lies in `from`, but for the rounding of its edges.
bool isUniformStretch(const Aabb& from, Vec2 factor) {
    constexpr double rounding = 4e-6;
    return std::abs(factor.x - factor.z) * std::min(from.size().x, from.size().z) <= rounding &&
           std::abs(factor.x - factor.z) < 1e-3;
}

/// Unlike a stretch, this gives the same wall before a turn as after it, as the pose of an instance needs.
void enlargeWall(WallShape& wall, double factor) {
    for (Vec2& point : wall.points) {
        point = settled(point * factor, point);
    }
    for (WallOpening& opening : wall.openings) {
        opening = {settled(opening.at * factor, opening.at), settled(opening.width * factor, opening.width)};
    }
    wall.thickness = settled(wall.thickness * factor, wall.thickness);
}

} // namespace

double principalAngle(double degrees) {
    const double angle = roundEdited(std::remainder(degrees, 360));
    return angle == -180 ? 180 : angle;
}

bool hasMask(const ObjectPtr& object) {
    return std::ranges::any_of(
        object->shapes, [](const ShapePart& part) { return std::holds_alternative<Mask>(part.shape); });
}

Result<Patch> stretchObjects(const Map& map, std::span<const ObjectKey> keys, const Aabb& from,
                             const Aabb& to) {
    const Vec2 factor{from.size().x > 0 ? to.size().x / from.size().x : 1,
                      from.size().z > 0 ? to.size().z / from.size().z : 1};
    const double uniform = std::min(factor.x, factor.z);
    const double alongLongerSide = from.size().x > from.size().z ? factor.x : factor.z;
    return changeObjects(map, keys, [&](MapObject& object) {
        const bool changesPose = object.link && isUniformStretch(from, factor);
        mapPlace(object, [&](Vec2 point) { return mapBetween(point, from, to); });
        mapOffsets(object, [&](Vec2 offset) { return Vec2{offset.x * factor.x, offset.z * factor.z}; });
        for (ShapePart& part : object.shapes) {
            std::visit(
                Overloaded{
                    [&](Circle& circle) { circle.radius = settled(circle.radius * uniform, circle.radius); },
                    [&](Box& box) { box.size = stretchedSize(box.size, box.angle, factor); },
                    [](Polygon& /*polygon*/) {},
                    [&](WallShape& wall) {
                        changesPose ? enlargeWall(wall, alongLongerSide) : stretchWall(wall, factor);
                    },
                    [&](Mask& mask) { mask.pixelSize = settled(mask.pixelSize * uniform, mask.pixelSize); }},
                part.shape);
        }
        if (!object.sprite.image.empty()) {
            object.sprite.size = stretchedSize(object.sprite.size, object.sprite.angle, factor);
        }
        if (changesPose) {
            object.link.pose.enlarge(alongLongerSide);
        }
    });
}

Result<Patch> resizeBox(const Map& map, ObjectKey key, Vec2 size, Vec2 shift) {
    return changeObjects(map, std::span(&key, 1), [&](MapObject& object) {
        ShapePart& part = object.shapes.at(0);
        auto& box = std::get<Box>(part.shape);
        const Vec2 factor{size.x / box.size.x, size.z / box.size.z};
        if (Sprite& sprite = object.sprite; !sprite.image.empty()) {
            const Vec2 local = rotated(sprite.offset - part.offset, directionAt(-box.angle));
            sprite.offset = settled(
                part.offset + rotated({local.x * factor.x, local.z * factor.z}, directionAt(box.angle)),
                sprite.offset);
            sprite.size = stretchedSize(sprite.size, sprite.angle - box.angle, factor);
        }
        if (object.link && isUniformStretch({{}, box.size}, factor)) {
            object.link.pose.enlarge(box.size.x > box.size.z ? factor.x : factor.z);
        }
        box.size = settled(size, box.size);
        object.position = settled(object.position + shift, object.position);
    });
}

Result<Patch> rotateObjects(const Map& map, std::span<const ObjectKey> keys, Vec2 pivot, double degrees) {
    const bool byQuarters = std::fmod(degrees, 90) == 0;
    if (std::fmod(degrees, 360) == 0) {
        return Patch();
    }
    if (!byQuarters && std::ranges::any_of(objectsWith(map, keys), hasMask)) {
        return failure(phrases::maskTurnsByQuarters);
    }
    const Vec2 turn = directionAt(degrees);
    return changeObjects(map, keys, [&](MapObject& object) {
        if (!byQuarters) {
            giveShape(object);
        }
        mapPlace(object, [&](Vec2 point) { return settled(pivot + rotated(point - pivot, turn), point); });
        reorient(
            object, [&](Vec2 offset) { return rotated(offset, turn); },
            [&](double angle) { return angle + degrees; });
        dropNeedlessShape(object);
        if (object.link) {
            object.link.pose.turn(degrees);
        }
    });
}

Result<Patch> flipObjects(const Map& map, std::span<const ObjectKey> keys, Axis axis) {
    const auto along = axis == Axis::X ? &Vec2::x : &Vec2::z;
    const Aabb from = extentOf(map, keys);
    Aabb to = from;
    std::swap(to.min.*along, to.max.*along);
    const auto mirrored = [&](Vec2 offset) {
        offset.*along = -(offset.*along);
        return offset;
    };
    return changeObjects(map, keys, [&](MapObject& object) {
        mapPlace(object, [&](Vec2 point) { return mapBetween(point, from, to); });
        reorient(object, mirrored, std::negate());
        if (object.link) {
            axis == Axis::X ? object.link.pose.flipHorizontally() : object.link.pose.flipVertically();
        }
        if (Sprite& sprite = object.sprite; !sprite.image.empty()) {
            // A vertical flip is a horizontal flip and half a turn.
            sprite.mirrored = !sprite.mirrored;
            sprite.angle = principalAngle(sprite.angle + (axis == Axis::Z ? 180 : 0));
        }
    });
}

} // namespace carom
