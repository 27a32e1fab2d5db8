#include "core/map/edit/groups.h"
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

/// For each object to be moved: a place along the axis, and where that place goes.
using Slides = std::map<ObjectKey, Change<double>>;

void addSlide(Slides& slides, const Whole& whole, double from, double to) {
    for (const ObjectKey key : whole.keys) {
        slides.insert(slides.end(), {key, {from, to}});
    }
}

Result<Patch> slideObjects(const Map& map, std::span<const ObjectKey> keys, double Vec2::* axis,
                           const Slides& slides) {
    return changeObjects(map, keys, [&](MapObject& object) {
        if (const auto found = slides.find(object.key); found != slides.end()) {
            slide(object, axis, found->second.before, found->second.after);
        }
    });
}

/// Puts the objects of one copy in the groups that they are to have.
void regroupCopy(std::vector<MapObject>& copy, const MapSettings& settings, NewGroups& added) {
    std::map<std::string, std::vector<MapObject*>> members;
    for (MapObject& object : copy) {
        if (!object.group.empty()) {
            members[object.group].push_back(&object);
        }
    }
    for (const auto& [group, objects] : members) {
        const GroupState state = settings.stateOfGroup(group);
        std::string name = state.hidden || state.locked ? "" : group;
        if (state.asOne && objects.size() >= added.membersInMap(group)) {
            name = added.add(group);
        }
        for (MapObject* object : objects) {
            object->group = name;
        }
    }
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

Result<Patch> alignObjects(const Map& map, std::span<const ObjectKey> keys, Axis axis, Side side,
                           std::string_view entered) {
    const auto along = coordinateOn(axis);
    const double line = placeOf(extentOf(map, keys), along, side);
    Slides slides;
    for (const Whole& whole : wholesAmong(map, keys, entered)) {
        addSlide(slides, whole, placeOf(whole.extent, along, side), line);
    }
    return slideObjects(map, keys, along, slides);
}

Result<Patch> distributeObjects(const Map& map, std::span<const ObjectKey> keys, Axis axis,
                                std::string_view entered) {
    const auto along = coordinateOn(axis);
    std::vector<Whole> wholes = wholesAmong(map, keys, entered);
    if (wholes.size() < 3) {
        return Patch();
    }
    std::ranges::stable_sort(wholes, {}, [&](const Whole& whole) { return whole.extent.centre().*along; });
    const std::span inner = std::span(wholes).subspan(1, wholes.size() - 2);
    double edge = wholes.front().extent.max.*along;
    double room = wholes.back().extent.min.*along - edge;
    for (const Whole& whole : inner) {
        room -= whole.extent.size().*along;
    }
    Slides slides;
    for (const Whole& whole : inner) {
        edge += room / static_cast<double>(inner.size() + 1);
        addSlide(slides, whole, whole.extent.min.*along, roundEdited(edge));
        edge += whole.extent.size().*along;
    }
    return slideObjects(map, keys, along, slides);
}

Result<Patch> addCopies(const Map& map, std::vector<std::vector<MapObject>> copies) {
    NewGroups added(map);
    std::vector<MapObject> objects;
    for (std::vector<MapObject>& copy : copies) {
        regroupCopy(copy, map.settings, added);
        std::ranges::move(copy, std::back_inserter(objects));
    }
    return addObjects(map, std::move(objects)).map([&](Patch patch) {
        added.recordIn(patch);
        return patch;
    });
}

Result<Patch> addCopies(const Map& map, std::vector<MapObject> objects, Vec2 offset) {
    for (MapObject& object : objects) {
        translate(object, offset);
    }
    std::vector<std::vector<MapObject>> copies;
    copies.push_back(std::move(objects));
    return addCopies(map, std::move(copies));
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
