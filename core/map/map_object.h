#pragma once

#include "core/base/ids.h"
#include "core/geometry/shape.h"
#include "core/io/unknown_keys.h"
#include "core/map/prefabs/prefab_link.h"
#include "core/sim/game_settings.h"
#include "core/sim/settings.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace carom {

struct ShapePart {
    Shape shape;
    /// From the object's position to the shape's origin.
    Vec2 offset = {};

    friend bool operator==(const ShapePart&, const ShapePart&) = default;
};

/// Metres along Y.
struct HeightRange {
    double min = 0;
    double max = 2;

    friend bool operator==(HeightRange, HeightRange) = default;
};

/// 0xRRGGBB.
enum class Colour : std::uint32_t {};

/// A picture that the editor draws in place of an object's shapes. It plays no part in collisions.
struct Sprite {
    /// A file's path; empty when there is no sprite.
    std::string image;
    /// Metres.
    Vec2 size{1, 1};
    /// From the object's origin to the picture's centre.
    Vec2 offset = {};
    /// Degrees, counter-clockwise.
    double angle = 0;
    /// Left to right, before it is turned.
    bool mirrored = false;

    friend bool operator==(const Sprite&, const Sprite&) = default;
};

using CustomValue = std::variant<bool, double, std::string>;

/// The user's own data, which Carom only keeps.
struct CustomProperty {
    std::string name;
    CustomValue value;

    friend bool operator==(const CustomProperty&, const CustomProperty&) = default;
};

/// Obstacles go to the server. Bodies move, and live in the sandbox only. Markers are points that collide
/// with nothing, such as spawn points.
enum class Role { Obstacle, Body, Marker };

/// What an object of any role has: its identity, its place and its look.
struct CommonFields {
    ObjectKey key{};
    Role role = Role::Obstacle;
    ObjectId id{};
    std::string type;
    std::string name;
    /// The author's remarks, with any comments that the file had beside it.
    std::string note;
    /// The origin of the shapes; unused by an object that has none.
    Vec2 position;
    /// Without one, the colour follows the type.
    std::optional<Colour> colour;
    /// Empty when it is in none.
    std::string group;
    Sprite sprite;
    bool showsHitbox = true;

    friend bool operator==(const CommonFields&, const CommonFields&) = default;
};

/// What an object of any role keeps for its author. None of it is in a property table, and a run reads
/// none of it.
struct Annotations {
    /// Each name once.
    std::vector<CustomProperty> custom;
    /// The codes of the warnings that the author has dismissed.
    std::vector<std::string> dismissed;
    UnknownKeys unknownKeys;
    PrefabLink link;

    friend bool operator==(const Annotations&, const Annotations&) = default;
};

/// What the roles that collide share: shapes, material and collision filter.
struct ColliderFields {
    /// Empty for an obstacle that is just its bounds, and for a marker, whose bounds are its point.
    std::vector<ShapePart> shapes;
    /// With shapes, the box that encloses them: call fitBounds after changing them or the position.
    /// Without shapes, the box as the file has it, whose min may lie above its max.
    Aabb bounds;
    double restitution = 0;
    double friction = 1;
    std::string layer;
    /// Layer names; without a list, every layer.
    std::optional<std::vector<std::string>> collidesWith;

    friend bool operator==(const ColliderFields&, const ColliderFields&) = default;
};

struct ObstacleFields {
    HeightRange height;
    bool oneWay = false;
    /// A body is a sensor through its response, but a file may give it this flag instead.
    bool sensor = false;
    /// A platformer can climb it, if it is a sensor.
    bool ladder = false;
    Path path;
    /// Meant to lie above or below the player, as a bridge is.
    bool overhead = false;
    /// Metres that its exported boxes may reach beyond it; 0 takes the map's.
    double exportTolerance = 0;

    friend bool operator==(const ObstacleFields&, const ObstacleFields&) = default;
};

struct BodyFields {
    /// Metres a second, at frame 0.
    Vec2 velocity;
    /// Kilograms.
    double mass = 1;
    double gravityScale = 1;
    Response response = Response::Bounce;
    Controller controller;
    /// With 0, damage does nothing to it.
    int hitPoints = 0;
    Spawner spawner;

    friend bool operator==(const BodyFields&, const BodyFields&) = default;
};

struct MarkerFields {
    /// Degrees, counter-clockwise from +X: the way that it faces.
    double angle = 0;

    friend bool operator==(const MarkerFields&, const MarkerFields&) = default;
};

/// An obstacle, a body or a marker, as plain values. Start one with makeObstacle, makeBody or makeMarker.
/// Each role has a base of its own, which an object of another role ignores.
struct MapObject : CommonFields, Annotations, ColliderFields, ObstacleFields, BodyFields, MarkerFields {
    bool isObstacle() const { return role == Role::Obstacle; }
    bool isBody() const { return role == Role::Body; }
    bool isMarker() const { return role == Role::Marker; }
    /// A sensor that is no body: an area that a game asks about, such as a trigger.
    bool isZone() const { return isObstacle() && sensor; }
    bool isLadder() const { return isZone() && ladder; }
    bool isSpawner() const {
        return isBody() && spawner.kind != SpawnerKind::None && controller.kind == ControllerKind::None;
    }
    /// Where a spawner's bodies are born. Shots have no area.
    Aabb spawnArea() const {
        return Aabb::around(bounds.centre(), spawner.kind == SpawnerKind::Timed ? spawner.area / 2 : Vec2{});
    }
    /// True when it fills its bounds: it has no shape, or one box that is not turned.
    bool isPlainBox() const;
    /// Its name, or else its type, and its id: "ramp 6".
    std::string label() const;
    /// The bounds with min and max in order.
    Aabb extent() const { return Aabb::between(bounds.min, bounds.max); }
    /// The position, or the centre of an obstacle that is just its bounds.
    Vec2 origin() const { return shapes.empty() ? bounds.centre() : position; }

    friend bool operator==(const MapObject&, const MapObject&) = default;
};

/// Objects never change in place, so maps, patches and other threads share them freely.
using ObjectPtr = std::shared_ptr<const MapObject>;

/// The layers that objects are on unless they name another. The terrain is on the first.
inline constexpr std::string_view worldLayer = "world";
inline constexpr std::string_view bodyLayer = "bodies";

/// An object with every default of its role, and no extent yet.
MapObject blankObject(Role role);
MapObject makeObstacle(std::string type, const Aabb& bounds);
MapObject makeObstacle(std::string type, Vec2 position, Shape shape);
MapObject makeBody(std::string type, Vec2 position, Shape shape);
MapObject makeMarker(std::string type, Vec2 position);

/// Rounds an edited number to 1e-6, so that files stay free of noise.
double roundEdited(double value);
Vec2 roundEdited(Vec2 value);
Aabb roundOutward(const Aabb& box);

/// Makes the bounds enclose the shapes, rounded outward to 1e-6. Does nothing without shapes.
void fitBounds(MapObject& object);

/// Without a value, removes the property.
void setCustom(std::vector<CustomProperty>& custom, std::string_view name,
               const std::optional<CustomValue>& value);
void setCustom(MapObject& object, std::string_view name, const std::optional<CustomValue>& value);

/// Moves an object. Coordinates that change are rounded; the others keep their exact value.
void translate(MapObject& object, Vec2 by);

/// The object's convex pieces, with its position at `origin`. A marker has none.
std::vector<Convex> piecesAt(const MapObject& object, Vec2 origin);
/// The object's convex pieces where it stands.
std::vector<Convex> piecesOf(const MapObject& object);

} // namespace carom
