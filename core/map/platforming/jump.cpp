#include "core/map/platforming/jump.h"

#include "core/map/edit/edits.h"

#include <array>
#include <cmath>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase jumpTooBrief{"jump-too-brief", CAROM_TEXT("core", "A jump needs at least two frames to reach its apex.")};
constexpr Phrase jumpPastLimits{"jump-past-limits", CAROM_TEXT("core", "That jump would need a jump speed of %1 and a gravity scale of %2, which is out of range.")};
// clang-format on
} // namespace phrases

namespace {

/// Metres a second squared.
double fallOf(const MapObject& object, const WorldSettings& world) {
    return -world.gravity.z * object.gravityScale;
}

/// The height of a jump, for each m/s² of fall. The step adds gravity before it moves, so frame n rises at
/// the speed that is left after n frames.
double risePerFall(double secondsToApex, const WorldSettings& world) {
    const double frames = secondsToApex * world.tickRate;
    const double whole = std::floor(frames);
    return whole * (frames - (whole + 1) / 2) / (world.tickRate * world.tickRate);
}

Result<void> setJump(MapObject& object, const WorldSettings& world, const Jump& jump) {
    constexpr double leastFrames = 1.999;
    if (jump.time * world.tickRate < leastFrames) {
        return failure(phrases::jumpTooBrief);
    }
    const double fall = jump.height / risePerFall(jump.time, world);
    const double speed = roundEdited(fall * jump.time);
    const double scale = roundEdited(fall / -world.gravity.z);
    if (scale == 0 || !checkValue(objectProperty("jumpSpeed", Section::Controller), speed) ||
        !checkValue(objectProperty("gravityScale", Section::Own), scale)) {
        return failure(phrases::jumpPastLimits, asSpeed(speed), asNumber(scale));
    }
    object.controller.jumpSpeed = speed;
    object.gravityScale = scale;
    return {};
}

} // namespace

std::span<const JumpProperty> jumpProperties() {
    // clang-format off
    static constexpr std::array table{
        JumpProperty{{"jumpHeight", CAROM_TEXT("core", "Jump height"), CAROM_TEXT("core", "How high a full jump rises. Typing it sets the jump speed and the gravity scale."), Section::None, Unit::Metres, {0.001, 10000}},
                     &Jump::height},
        JumpProperty{{"jumpTime", CAROM_TEXT("core", "Time to apex"), CAROM_TEXT("core", "How long a full jump rises. Typing it sets the jump speed and the gravity scale."), Section::None, Unit::Seconds, {0.001, 60}},
                     &Jump::time}};
    // clang-format on
    return table;
}

std::optional<Jump> jumpOf(const MapObject& object, const WorldSettings& world) {
    const double fall = fallOf(object, world);
    if (!object.isBody() || object.controller.kind != ControllerKind::Platformer || fall <= 0) {
        return std::nullopt;
    }
    // The stored values are rounded, so a typed 3 must not come back as 2.999999.
    const auto shown = [](double value) { return std::round(value * 1e4) / 1e4; };
    const double time = object.controller.jumpSpeed / fall;
    return Jump{shown(fall * risePerFall(time, world)), shown(time)};
}

Result<Patch> changeJump(const Map& map, std::span<const ObjectKey> keys, const JumpProperty& property,
                         const std::function<double(double)>& change) {
    const WorldSettings& world = map.settings.world;
    Result<void> checked;
    Result<Patch> patch = changeObjects(map, keys, [&](MapObject& object) {
        const std::optional<Jump> old = jumpOf(object, world);
        if (!checked || !old) {
            return;
        }
        const double value = change(*old.*property.member);
        if (checked = checkValue(property, value); !checked || value == *old.*property.member) {
            return;
        }
        Jump jump{old->height, object.controller.jumpSpeed / fallOf(object, world)};
        if (old->height == 0) {
            // It had no jump to keep a part of, so it keeps its gravity.
            jump = {fallOf(object, world) * risePerFall(value, world),
                    std::sqrt(2 * value / fallOf(object, world))};
        }
        jump.*property.member = value;
        checked = setJump(object, world, jump);
    });
    return checked.and_then([&] { return std::move(patch); });
}

std::vector<Vec2> jumpArcOf(const MapObject& object, const WorldSettings& world, bool isTapped) {
    const Controller& controller = object.controller;
    const double frame = world.secondsPerFrame();
    const double fall = fallOf(object, world);
    // After the first frame it is one parabola, through the points that the step visits.
    const double firstSpeed = controller.jumpSpeed - fall * frame;
    if (firstSpeed <= 0) {
        return {Vec2{}};
    }
    const double start = firstSpeed * frame;
    const double speed = firstSpeed * (isTapped ? controller.jumpCut : 1) - fall * frame / 2;
    const double seconds = (speed + std::sqrt(speed * speed + 2 * fall * start)) / fall;
    constexpr int segments = 48;
    std::vector<Vec2> arc(1);
    arc.reserve(segments + 2);
    for (int i = 0; i <= segments; ++i) {
        const double time = seconds * i / segments;
        arc.push_back({controller.speed * (frame + time), start + (speed - fall * time / 2) * time});
    }
    return arc;
}

} // namespace carom
