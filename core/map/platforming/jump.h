#pragma once

#include "core/map/patch.h"
#include "core/map/properties.h"

#include <functional>
#include <optional>
#include <span>
#include <vector>

/// A platformer's jump as a designer thinks of it. The map stores only its jump speed and its gravity scale.
namespace carom {

struct Jump {
    /// Metres that the simulated jump rises, which is a little less than a true parabola would.
    double height = 0;
    /// Seconds to the apex.
    double time = 0;
};

struct JumpProperty : PropertyInfo {
    double Jump::* member = nullptr;
};

/// The height and the time.
std::span<const JumpProperty> jumpProperties();

/// Empty for anything but a platformer that gravity pulls down.
std::optional<Jump> jumpOf(const MapObject& object, const WorldSettings& world);

/// Changes one of the two for each object that has a jump, and keeps the other.
Result<Patch> changeJump(const Map& map, std::span<const ObjectKey> keys, const JumpProperty& property,
                         const std::function<double(double)>& change);

/// Offsets along a jump to the right at full speed, until it is back at its level, with nothing in the way.
/// With `isTapped`, jump is let go after one frame. The object must have a jump.
std::vector<Vec2> jumpArcOf(const MapObject& object, const WorldSettings& world, bool isTapped);

} // namespace carom
