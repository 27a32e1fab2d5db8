#include "core/map/edit/compound.h"
#include "core/map/member_property.h"
#include "core/map/validation.h"
#include "core/map/wall_properties.h"

#include <algorithm>

namespace carom {
namespace {

constexpr std::array responseChoices{
    Choice{"bounce", CAROM_TEXT("core", "Bounce")}, Choice{"slide", CAROM_TEXT("core", "Slide")},
    Choice{"stop", CAROM_TEXT("core", "Stop")}, Choice{"sensor", CAROM_TEXT("core", "Sensor")}};
constexpr std::array controllerChoices{Choice{"none", CAROM_TEXT("core", "None")},
                                       Choice{"platformer", CAROM_TEXT("core", "Platformer")},
                                       Choice{"top-down", CAROM_TEXT("core", "Top-down")}};
constexpr std::array pathModeChoices{Choice{"ping-pong", CAROM_TEXT("core", "There and back")},
                                     Choice{"loop", CAROM_TEXT("core", "Loop")},
                                     Choice{"once", CAROM_TEXT("core", "Once")}};

constexpr std::array spawnerChoices{Choice{"none", CAROM_TEXT("core", "None")},
                                    Choice{"timed", CAROM_TEXT("core", "On a timer")},
                                    Choice{"shot", CAROM_TEXT("core", "When shooting")}};

constexpr Range speedRange{0, limits::speed};

bool anyObject(const MapObject& /*object*/) {
    return true;
}
bool anObstacle(const MapObject& object) {
    return object.isObstacle();
}
bool aZone(const MapObject& object) {
    return object.isZone();
}
bool aCollider(const MapObject& object) {
    return !object.isMarker();
}
bool aMarker(const MapObject& object) {
    return object.isMarker();
}
bool aBody(const MapObject& object) {
    return object.isBody();
}
bool aCharacter(const MapObject& object) {
    return object.isBody() && object.controller.kind != ControllerKind::None;
}
bool aFreeBody(const MapObject& object) {
    return object.isBody() && !aCharacter(object);
}
bool aPlatformer(const MapObject& object) {
    return object.isBody() && object.controller.kind == ControllerKind::Platformer;
}
bool aFallingBody(const MapObject& object) {
    return aFreeBody(object) || aPlatformer(object);
}
bool aSpawner(const MapObject& object) {
    return object.isSpawner();
}
bool aTimedSpawner(const MapObject& object) {
    return object.isSpawner() && object.spawner.kind == SpawnerKind::Timed;
}
bool aMovingPlatform(const MapObject& object) {
    return object.isObstacle() && !object.path.points.empty();
}
bool aCoveredObstacle(const MapObject& object) {
    return object.isObstacle() && !object.sensor && !object.isPlainBox();
}
bool aSpriteWearer(const MapObject& object) {
    return !object.sprite.image.empty();
}
/// A body is a sensor through its response, but a file may give it the obstacles' flag too.
bool aSensorFlagHolder(const MapObject& object) {
    return object.isObstacle() || object.sensor;
}

template <class Kind>
bool aSingle(const MapObject& object) {
    return object.shapes.size() == 1 && std::holds_alternative<Kind>(object.shapes.front().shape);
}

bool aBox(const MapObject& object) {
    return object.shapes.empty() ? !object.isMarker() : aSingle<Box>(object);
}

/// The box of an object that passes aBox.
Box boxOf(const MapObject& object) {
    return object.shapes.empty() ? Box{object.extent().size()} : std::get<Box>(object.shapes.front().shape);
}

void setSize(MapObject& object, Vec2 size) {
    if (!object.shapes.empty()) {
        std::get<Box>(object.shapes.front().shape).size = size;
        return;
    }
    // An edge lies half a size from the centre, so it is rounded to half the usual step.
    const Aabb old = object.extent();
    object.bounds = old;
    for (const auto axis : {&Vec2::x, &Vec2::z}) {
        if (size.*axis != old.size().*axis) {
            object.bounds.min.*axis = roundEdited(2 * old.centre().*axis - size.*axis) / 2;
            object.bounds.max.*axis = roundEdited(2 * old.centre().*axis + size.*axis) / 2;
        }
    }
}

bool aBareBox(const MapObject& object) {
    return object.shapes.empty() && !object.isMarker();
}

/// Moves one corner of an object that passes aBareBox. An edge that reaches the opposite one takes it along.
void setCorner(MapObject& object, Vec2 Aabb::* corner, Vec2 place) {
    const Aabb old = object.extent();
    Aabb box = old;
    box.*corner = place;
    for (const auto axis : {&Vec2::x, &Vec2::z}) {
        if (place.*axis == (old.*corner).*axis || box.size().*axis >= limits::smallestSize) {
            continue;
        }
        if (corner == &Aabb::min) {
            box.max.*axis = roundEdited(place.*axis + old.size().*axis);
        } else {
            box.min.*axis = roundEdited(place.*axis - old.size().*axis);
        }
    }
    object.bounds = box;
}

ObjectProperty cornerProperty(const PropertyInfo& info, Vec2 Aabb::* corner) {
    return {info, aBareBox, [corner](const MapObject& object) { return object.extent().*corner; },
            [corner](MapObject& object, const PropertyValue& value) {
                setCorner(object, corner, std::get<Vec2>(value));
            }};
}

void setAngle(MapObject& object, double angle) {
    if (angle != boxOf(object).angle) {
        giveShape(object);
        std::get<Box>(object.shapes.front().shape).angle = angle;
        dropNeedlessShape(object);
    }
}

template <class Kind>
ObjectProperty shapeProperty(const PropertyInfo& info, double Kind::* member) {
    return {info, aSingle<Kind>,
            [member](const MapObject& object) { return std::get<Kind>(object.shapes.front().shape).*member; },
            [member](MapObject& object, const PropertyValue& value) {
                std::get<Kind>(object.shapes.front().shape).*member = std::get<double>(value);
            }};
}

std::vector<ObjectProperty> makeObjectProperties() {
    using O = MapObject;
    // clang-format off
    return byTopic<O>({{Topic::General, {
        memberProperty({"type", CAROM_TEXT("core", "Type"), CAROM_TEXT("core", "Free text that the server sees, such as wall or tree.")},
                       anyObject, &O::type),
        cosmetic(memberProperty({"name", CAROM_TEXT("core", "Name"), CAROM_TEXT("core", "Shown in the object list. The extended and Tiled exports keep it."), Section::Own},
                                anyObject, &O::name)),
        cosmetic(memberProperty({"note", CAROM_TEXT("core", "Note"), CAROM_TEXT("core", "Your own remarks. Comments in the file are kept here. It is not exported."), Section::Own},
                                anyObject, &O::note)),
        memberProperty({"id", CAROM_TEXT("core", "Id"), CAROM_TEXT("core", "The number by which the server and scripts know it."), Section::None, Unit::None, {-0x1p63, 0x1p63}},
                       anyObject, &O::id),
    }}, {Topic::Geometry, {
        {{"position", CAROM_TEXT("core", "Position"), CAROM_TEXT("core", "The centre of a box or circle, and the origin of other shapes."), Section::None, Unit::Position, coordinateRange},
         anyObject, [](const O& object) { return object.origin(); },
         [](O& object, const PropertyValue& value) { translate(object, std::get<Vec2>(value) - object.origin()); }},
        {{"size", CAROM_TEXT("core", "Size"), CAROM_TEXT("core", "Across and up the screen, before it is turned. The centre stays where it is."), Section::None, Unit::Metres, sizeRange},
         aBox, [](const O& object) { return boxOf(object).size; },
         [](O& object, const PropertyValue& value) { setSize(object, std::get<Vec2>(value)); }},
        cornerProperty({"lowerLeft", CAROM_TEXT("core", "Lower left"), CAROM_TEXT("core", "The left and bottom edges. The opposite edges stay where they are."), Section::None, Unit::Position, coordinateRange},
                       &Aabb::min),
        cornerProperty({"upperRight", CAROM_TEXT("core", "Upper right"), CAROM_TEXT("core", "The right and top edges. The opposite edges stay where they are."), Section::None, Unit::Position, coordinateRange},
                       &Aabb::max),
        {{"angle", CAROM_TEXT("core", "Angle"), CAROM_TEXT("core", "Counter-clockwise, or clockwise in pixels. Moving bodies keep their angle."), Section::None, Unit::Angle, angleRange},
         aBox, [](const O& object) { return boxOf(object).angle; },
         [](O& object, const PropertyValue& value) { setAngle(object, std::get<double>(value)); }},
        cosmetic(memberProperty({"facing", CAROM_TEXT("core", "Facing"), CAROM_TEXT("core", "The way that it faces, from the right: counter-clockwise, or clockwise in pixels."), Section::None, Unit::Angle, angleRange},
                                aMarker, &O::angle)),
        shapeProperty({"radius", CAROM_TEXT("core", "Radius"), CAROM_TEXT("core", "From the centre to the edge."), Section::None, Unit::Metres, sizeRange},
                      &Circle::radius),
        shapeProperty({"pixelSize", CAROM_TEXT("core", "Pixel size"), CAROM_TEXT("core", "The side of one pixel of the mask."), Section::None, Unit::Metres, sizeRange},
                      &Mask::pixelSize),
        ringRadiusProperty(),
        wallThicknessProperty(),
        openingWidthProperty(),
        wallClosedProperty(),
    }}, {Topic::Height, {
        memberProperty({"minY", CAROM_TEXT("core", "Height from"), CAROM_TEXT("core", "The bottom of its height range. A player below it walks under."), Section::None, Unit::Metres, coordinateRange},
                       anObstacle, &O::height, &HeightRange::min),
        memberProperty({"maxY", CAROM_TEXT("core", "Height to"), CAROM_TEXT("core", "The top of its height range. A player above it passes over."), Section::None, Unit::Metres, coordinateRange},
                       anObstacle, &O::height, &HeightRange::max),
    }}, {Topic::Physics, {
        memberProperty({"velocity", CAROM_TEXT("core", "Velocity"), CAROM_TEXT("core", "At frame 0."), Section::Own, Unit::MetresPerSecond, {-limits::speed, limits::speed}},
                       aBody, &O::velocity),
        memberProperty({"mass", CAROM_TEXT("core", "Mass"), CAROM_TEXT("core", "A heavier body is pushed less by others."), Section::Own, Unit::Kilograms, {1e-6, 1e9}},
                       aFreeBody, &O::mass),
        memberProperty({"restitution", CAROM_TEXT("core", "Restitution"), CAROM_TEXT("core", "The share of speed kept in a bounce. A contact uses the larger of the two."), Section::Own, Unit::None, {0, 1}},
                       aCollider, &O::restitution),
        memberProperty({"friction", CAROM_TEXT("core", "Friction"), CAROM_TEXT("core", "0 is ice. A contact uses the smaller of the two."), Section::Own, Unit::None, {0, 100}},
                       aCollider, &O::friction),
        memberProperty({"gravityScale", CAROM_TEXT("core", "Gravity scale"), CAROM_TEXT("core", "Multiplies the map's gravity; 0 makes it float."), Section::Own, Unit::None, {-100, 100}},
                       aFallingBody, &O::gravityScale),
        memberProperty({"response", CAROM_TEXT("core", "Response"), CAROM_TEXT("core", "What it does when it hits something."), Section::Own, Unit::None, {}, responseChoices},
                       aFreeBody, &O::response),
    }}, {Topic::Collision, {
        memberProperty({"oneWay", CAROM_TEXT("core", "One-way"), CAROM_TEXT("core", "Solid only from above. The server makes it solid from every side."), Section::Own},
                       anObstacle, &O::oneWay),
        memberProperty({"sensor", CAROM_TEXT("core", "Sensor"), CAROM_TEXT("core", "Reports what enters and leaves, and stops nothing. The extended and Tiled exports keep it as a zone."), Section::Own},
                       aSensorFlagHolder, &O::sensor),
        memberProperty({"ladder", CAROM_TEXT("core", "Ladder"), CAROM_TEXT("core", "A platformer climbs it with up and down."), Section::Own},
                       aZone, &O::ladder),
    }}, {Topic::Height, {
        cosmetic(memberProperty({"overhead", CAROM_TEXT("core", "Overhead"), CAROM_TEXT("core", "The player is meant to pass under or over it, so that is no problem."), Section::Own},
                                anObstacle, &O::overhead)),
        cosmetic(memberProperty({"exportTolerance", CAROM_TEXT("core", "Export tolerance"), CAROM_TEXT("core", "How far its exported boxes may reach beyond it; 0 takes the map's."), Section::Own, Unit::Metres, {0, 1000}},
                                aCoveredObstacle, &O::exportTolerance)),
    }}, {Topic::Collision, {
        memberProperty({"layer", CAROM_TEXT("core", "Layer"), CAROM_TEXT("core", "The collision layer that it is on."), Section::Own},
                       aCollider, &O::layer),
        memberProperty({"collidesWith", CAROM_TEXT("core", "Collides with"), CAROM_TEXT("core", "Two objects meet only if each collides with the other's layer."), Section::Own},
                       aCollider, &O::collidesWith),
    }}, {Topic::Character, {
        memberProperty({"kind", CAROM_TEXT("core", "Controller"), CAROM_TEXT("core", "Makes it a character that follows the keyboard."), Section::Controller, Unit::None, {}, controllerChoices},
                       aBody, &O::controller, &Controller::kind),
        memberProperty({"speed", CAROM_TEXT("core", "Speed"), CAROM_TEXT("core", "How fast it walks."), Section::Controller, Unit::MetresPerSecond, speedRange},
                       aCharacter, &O::controller, &Controller::speed),
        memberProperty({"jumpSpeed", CAROM_TEXT("core", "Jump speed"), CAROM_TEXT("core", "Its upward speed as it leaves the ground."), Section::Controller, Unit::MetresPerSecond, speedRange},
                       aPlatformer, &O::controller, &Controller::jumpSpeed),
        memberProperty({"jumpCut", CAROM_TEXT("core", "Jump cut"), CAROM_TEXT("core", "The share of upward speed that is kept when jump is let go. With 1, a tap jumps as high as a long press."), Section::Controller, Unit::None, {0, 1}},
                       aPlatformer, &O::controller, &Controller::jumpCut),
        memberProperty({"stepHeight", CAROM_TEXT("core", "Step height"), CAROM_TEXT("core", "The highest step that it walks up or down without a jump or a fall."), Section::Controller, Unit::Metres, {0, 1000}},
                       aPlatformer, &O::controller, &Controller::stepHeight),
        memberProperty({"dropThrough", CAROM_TEXT("core", "Drop through"), CAROM_TEXT("core", "Down and jump falls through a one-way platform."), Section::Controller},
                       aPlatformer, &O::controller, &Controller::dropThrough),
        memberProperty({"climbSpeed", CAROM_TEXT("core", "Climb speed"), CAROM_TEXT("core", "How fast it moves on a ladder; 0 takes its speed."), Section::Controller, Unit::MetresPerSecond, speedRange},
                       aPlatformer, &O::controller, &Controller::climbSpeed),
        memberProperty({"jumpBuffer", CAROM_TEXT("core", "Jump buffer"), CAROM_TEXT("core", "How long before landing a jump may be pressed and still fire."), Section::Controller, Unit::Seconds, {0, 10}},
                       aPlatformer, &O::controller, &Controller::jumpBuffer),
        memberProperty({"acceleration", CAROM_TEXT("core", "Acceleration"), CAROM_TEXT("core", "0 reaches full speed at once."), Section::Controller, Unit::MetresPerSecondSquared, speedRange},
                       aCharacter, &O::controller, &Controller::acceleration),
        memberProperty({"maxSlope", CAROM_TEXT("core", "Steepest slope"), CAROM_TEXT("core", "Anything steeper is a wall."), Section::Controller, Unit::Degrees, {0, 85}},
                       aPlatformer, &O::controller, &Controller::maxSlope),
        memberProperty({"coyoteTime", CAROM_TEXT("core", "Coyote time"), CAROM_TEXT("core", "How long after leaving the ground it may still jump."), Section::Controller, Unit::Seconds, {0, 10}},
                       aPlatformer, &O::controller, &Controller::coyoteTime),
    }}, {Topic::Movement, {
        memberProperty({"speed", CAROM_TEXT("core", "Path speed"), CAROM_TEXT("core", "How fast it follows its path."), Section::Path, Unit::MetresPerSecond, speedRange},
                       aMovingPlatform, &O::path, &Path::speed),
        memberProperty({"mode", CAROM_TEXT("core", "Path mode"), CAROM_TEXT("core", "What it does at the end of its path."), Section::Path, Unit::None, {}, pathModeChoices},
                       aMovingPlatform, &O::path, &Path::mode),
    }}, {Topic::General, {
        memberProperty({"hitPoints", CAROM_TEXT("core", "Hit points"), CAROM_TEXT("core", "It is removed when rules have taken them all. With 0, damage does nothing to it."), Section::Own, Unit::None, {0, limits::points}},
                       aBody, &O::hitPoints),
    }}, {Topic::Spawning, {
        memberProperty({"kind", CAROM_TEXT("core", "Spawner"), CAROM_TEXT("core", "Makes it the pattern for bodies that are born in a run, on a timer or as a character's shots."), Section::Spawner, Unit::None, {}, spawnerChoices},
                       aFreeBody, &O::spawner, &Spawner::kind),
        memberProperty({"area", CAROM_TEXT("core", "Spawn area"), CAROM_TEXT("core", "Its bodies are born wholly inside this width and height, centred on it."), Section::Spawner, Unit::Metres, {0, limits::coordinate}},
                       aTimedSpawner, &O::spawner, &Spawner::area),
        memberProperty({"interval", CAROM_TEXT("core", "Interval"), CAROM_TEXT("core", "The time between births, or between shots. With 0, a timer makes none."), Section::Spawner, Unit::Seconds, {0, 1e6}},
                       aSpawner, &O::spawner, &Spawner::interval),
        memberProperty({"atStart", CAROM_TEXT("core", "At the start"), CAROM_TEXT("core", "How many are there at frame 0, spread over the area."), Section::Spawner, Unit::None, {0, limits::bodiesAlive}},
                       aTimedSpawner, &O::spawner, &Spawner::atStart),
        memberProperty({"minScale", CAROM_TEXT("core", "Scale from"), CAROM_TEXT("core", "The smallest size, as a multiple of this one's."), Section::Spawner, Unit::None, {0.1, 100}},
                       aSpawner, &O::spawner, &Spawner::minScale),
        memberProperty({"maxScale", CAROM_TEXT("core", "Scale to"), CAROM_TEXT("core", "The largest size, as a multiple of this one's."), Section::Spawner, Unit::None, {0.1, 100}},
                       aSpawner, &O::spawner, &Spawner::maxScale),
        memberProperty({"minSpeed", CAROM_TEXT("core", "Speed from"), CAROM_TEXT("core", "The least speed, along its velocity or else downward. With both at 0, its velocity is used."), Section::Spawner, Unit::MetresPerSecond, speedRange},
                       aSpawner, &O::spawner, &Spawner::minSpeed),
        memberProperty({"maxSpeed", CAROM_TEXT("core", "Speed to"), CAROM_TEXT("core", "The greatest speed."), Section::Spawner, Unit::MetresPerSecond, speedRange},
                       aSpawner, &O::spawner, &Spawner::maxSpeed),
        memberProperty({"spread", CAROM_TEXT("core", "Spread"), CAROM_TEXT("core", "The width of the fan of directions; 360 is any way."), Section::Spawner, Unit::Degrees, {0, 360}},
                       aSpawner, &O::spawner, &Spawner::spread),
        memberProperty({"hueRange", CAROM_TEXT("core", "Hue range"), CAROM_TEXT("core", "The width of the range of hues about its colour; 360 is any hue."), Section::Spawner, Unit::Degrees, {0, 360}},
                       aSpawner, &O::spawner, &Spawner::hueRange),
        memberProperty({"rateGrowth", CAROM_TEXT("core", "Rate growth"), CAROM_TEXT("core", "What each minute adds to the rate of births: 1 doubles it in the first minute."), Section::Spawner, Unit::None, {0, 100}},
                       aSpawner, &O::spawner, &Spawner::rateGrowth),
        memberProperty({"speedGrowth", CAROM_TEXT("core", "Speed growth"), CAROM_TEXT("core", "What each minute adds to the speed: 1 doubles it in the first minute."), Section::Spawner, Unit::None, {0, 100}},
                       aSpawner, &O::spawner, &Spawner::speedGrowth),
    }}, {Topic::General, {
        cosmetic(memberProperty({"group", CAROM_TEXT("core", "Group"), CAROM_TEXT("core", "Objects of one group are listed, hidden and locked together."), Section::Own},
                                anyObject, &O::group)),
    }}, {Topic::Look, {
        cosmetic(memberProperty({"colour", CAROM_TEXT("core", "Colour"), CAROM_TEXT("core", "Without one, the colour follows the type."), Section::Own},
                                anyObject, &O::colour)),
        cosmetic(memberProperty({"hitbox", CAROM_TEXT("core", "Show hitbox"), CAROM_TEXT("core", "Whether the hitboxes switch shows this one."), Section::Own},
                                aCollider, &O::showsHitbox)),
        cosmetic(memberProperty({"sprite", CAROM_TEXT("core", "Sprite"), CAROM_TEXT("core", "A picture drawn in place of its shape. Hitboxes show how the two differ."), Section::Own, Unit::None, {}, {}, true},
                                anyObject, &O::sprite, &Sprite::image)),
        cosmetic(memberProperty({"spriteSize", CAROM_TEXT("core", "Sprite size"), CAROM_TEXT("core", "The picture's width and height."), Section::Own, Unit::Metres, sizeRange},
                                aSpriteWearer, &O::sprite, &Sprite::size)),
        cosmetic(memberProperty({"spriteOffset", CAROM_TEXT("core", "Sprite offset"), CAROM_TEXT("core", "From the object's position to the picture's centre."), Section::Own, Unit::Offset, coordinateRange},
                                aSpriteWearer, &O::sprite, &Sprite::offset)),
        cosmetic(memberProperty({"spriteAngle", CAROM_TEXT("core", "Sprite angle"), CAROM_TEXT("core", "Counter-clockwise, or clockwise in pixels."), Section::Own, Unit::Angle, angleRange},
                                aSpriteWearer, &O::sprite, &Sprite::angle)),
        cosmetic(memberProperty({"spriteMirrored", CAROM_TEXT("core", "Sprite mirrored"), CAROM_TEXT("core", "Left to right, before it is turned."), Section::Own},
                                aSpriteWearer, &O::sprite, &Sprite::mirrored)),
    }}});
    // clang-format on
}

} // namespace

std::span<const ObjectProperty> objectProperties() {
    static const std::vector<ObjectProperty> table = makeObjectProperties();
    return table;
}

const ObjectProperty& objectProperty(std::string_view key, Section section) {
    return *std::ranges::find_if(objectProperties(), [&](const ObjectProperty& property) {
        return property.key == key && property.section == section;
    });
}

} // namespace carom
