#include "core/map/edit/transforms.h"

#include <algorithm>
#include <map>

namespace carom {
namespace {

constexpr double Vec2::* coordinateOn(Axis axis) {
    return axis == Axis::X ? &Vec2::x : &Vec2::z;
}

/// Moves an object along one axis so that the place `from` comes to `to`.
void slide(MapObject& object, double Vec2::* axis, double from, double to) {
    const Aabb before = object.bounds;
    Vec2 by;
    by.*axis = to - from;
    translate(object, by);
    for (const auto end : {&Aabb::min, &Aabb::max}) {
        if (object.shapes.empty() && (before.*end).*axis == from) {
            (object.bounds.*end).*axis = to;
        }
    }
}

double placeOf(const Aabb& box, double Vec2::* axis, Side side) {
    if (side == Side::Middle) {
        return roundEdited(box.centre().*axis);
    }
    return (side == Side::Min ? box.min : box.max).*axis;
}

} // namespace

Aabb extentOf(const Map& map, std::span<const ObjectKey> keys) {
    Aabb extent = Aabb::none();
    for (const ObjectPtr& object : objectsWith(map, keys)) {
        extent = extent.merged(object->extent());
    }
    return extent;
}

Result<Patch> moveFlush(const Map& map, std::span<const ObjectKey> keys, const Aabb& from, const Aabb& to) {
    return changeObjects(map, keys, [&](MapObject& object) {
        for (const auto axis : {&Vec2::x, &Vec2::z}) {
            const bool onFarEdge = object.shapes.empty() && object.bounds.max.*axis == from.max.*axis;
            slide(object, axis, from.min.*axis, to.min.*axis);
            if (onFarEdge) {
                object.bounds.max.*axis = to.max.*axis;
                object.bounds.min.*axis = (object.isMarker() ? to.max : object.bounds.min).*axis;
            }
        }
    });
}

Result<Patch> alignObjects(const Map& map, std::span<const ObjectKey> keys, Axis axis, Side side) {
    const auto along = coordinateOn(axis);
    const double line = placeOf(extentOf(map, keys), along, side);
    return changeObjects(map, keys, [&](MapObject& object) {
        slide(object, along, placeOf(object.extent(), along, side), line);
    });
}

Result<Patch> distributeObjects(const Map& map, std::span<const ObjectKey> keys, Axis axis) {
    const auto along = coordinateOn(axis);
    std::vector<ObjectPtr> objects = objectsWith(map, keys);
    if (objects.size() < 3) {
        return Patch();
    }
    std::ranges::stable_sort(objects, {},
                             [&](const ObjectPtr& object) { return object->extent().centre().*along; });
    const std::span inner = std::span(objects).subspan(1, objects.size() - 2);
    double edge = objects.front()->extent().max.*along;
    double room = objects.back()->extent().min.*along - edge;
    for (const ObjectPtr& object : inner) {
        room -= object->extent().size().*along;
    }
    std::map<ObjectKey, double> starts;
    for (const ObjectPtr& object : inner) {
        edge += room / static_cast<double>(inner.size() + 1);
        starts[object->key] = roundEdited(edge);
        edge += object->extent().size().*along;
    }
    return changeObjects(map, keys, [&](MapObject& object) {
        if (const auto start = starts.find(object.key); start != starts.end()) {
            slide(object, along, object.extent().min.*along, start->second);
        }
    });
}

Result<Patch> addCopies(const Map& map, std::vector<MapObject> objects, Vec2 offset) {
    for (MapObject& object : objects) {
        translate(object, offset);
        if (map.settings.stateOfGroup(object.group) != GroupState{}) {
            object.group.clear();
        }
    }
    return addObjects(map, std::move(objects));
}

Result<Patch> duplicateObjects(const Map& map, std::span<const ObjectKey> keys, Vec2 offset) {
    std::vector<MapObject> copies;
    copies.reserve(keys.size());
    for (const ObjectPtr& object : objectsWith(map, keys)) {
        copies.push_back(*object);
    }
    return addCopies(map, std::move(copies), offset);
}

} // namespace carom
