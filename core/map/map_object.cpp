#include "core/map/map_object.h"

namespace carom {
namespace {

constexpr double stepsPerUnit = 1e6;

double roundUp(double value) {
    const double nearest = roundEdited(value);
    return nearest >= value ? nearest : roundEdited(nearest + 1 / stepsPerUnit);
}

MapObject shapedObject(Role role, std::string type, Vec2 position, Shape shape) {
    MapObject object = blankObject(role);
    object.type = std::move(type);
    object.position = position;
    object.shapes = {{std::move(shape)}};
    fitBounds(object);
    return object;
}

Vec2 shifted(Vec2 point, Vec2 by) {
    return {by.x == 0 ? point.x : roundEdited(point.x + by.x),
            by.z == 0 ? point.z : roundEdited(point.z + by.z)};
}

} // namespace

bool MapObject::isPlainBox() const {
    const Box* box = shapes.size() == 1 ? std::get_if<Box>(&shapes.front().shape) : nullptr;
    return shapes.empty() || (box != nullptr && box->angle == 0);
}

std::string MapObject::label() const {
    const std::string& word = name.empty() ? type : name;
    return (word.empty() ? "#" : word + " ") + std::to_string(toInteger(id));
}

MapObject blankObject(Role role) {
    MapObject object;
    object.role = role;
    object.friction = role == Role::Body ? 0 : 1;
    object.layer = role == Role::Body ? bodyLayer : worldLayer;
    return object;
}

MapObject makeObstacle(std::string type, const Aabb& bounds) {
    MapObject object = blankObject(Role::Obstacle);
    object.type = std::move(type);
    object.bounds = bounds;
    return object;
}

MapObject makeObstacle(std::string type, Vec2 position, Shape shape) {
    return shapedObject(Role::Obstacle, std::move(type), position, std::move(shape));
}

MapObject makeBody(std::string type, Vec2 position, Shape shape) {
    return shapedObject(Role::Body, std::move(type), position, std::move(shape));
}

MapObject makeMarker(std::string type, Vec2 position) {
    MapObject object = blankObject(Role::Marker);
    object.type = std::move(type);
    object.bounds = {position, position};
    return object;
}

double roundEdited(double value) {
    return std::round(value * stepsPerUnit) / stepsPerUnit + 0.0;
}

Vec2 roundEdited(Vec2 value) {
    return {roundEdited(value.x), roundEdited(value.z)};
}

Aabb roundOutward(const Aabb& box) {
    return {{-roundUp(-box.min.x), -roundUp(-box.min.z)}, {roundUp(box.max.x), roundUp(box.max.z)}};
}

void fitBounds(MapObject& object) {
    if (object.shapes.empty()) {
        return;
    }
    Aabb bounds = Aabb::none();
    for (const ShapePart& part : object.shapes) {
        bounds = bounds.merged(boundsOf(part.shape, object.position + part.offset));
    }
    object.bounds = roundOutward(bounds);
}

void setCustom(std::vector<CustomProperty>& custom, std::string_view name,
               const std::optional<CustomValue>& value) {
    const auto found = std::ranges::find(custom, name, &CustomProperty::name);
    if (value && found == custom.end()) {
        custom.push_back({std::string(name), *value});
    } else if (value) {
        found->value = *value;
    } else if (found != custom.end()) {
        custom.erase(found);
    }
}

void setCustom(MapObject& object, std::string_view name, const std::optional<CustomValue>& value) {
    setCustom(object.custom, name, value);
}

void translate(MapObject& object, Vec2 by) {
    if (object.shapes.empty()) {
        object.bounds = {shifted(object.bounds.min, by), shifted(object.bounds.max, by)};
    } else if (by != Vec2{}) {
        object.position = shifted(object.position, by);
        fitBounds(object);
    }
}

std::vector<Convex> piecesAt(const MapObject& object, Vec2 origin) {
    std::vector<Convex> pieces;
    if (object.shapes.empty() && !object.isMarker()) {
        pieces.emplace_back(object.extent().moved(origin - object.origin()));
    }
    for (const ShapePart& part : object.shapes) {
        appendConvexPieces(part.shape, origin + part.offset, pieces);
    }
    return pieces;
}

std::vector<Convex> piecesOf(const MapObject& object) {
    return piecesAt(object, object.origin());
}

} // namespace carom
