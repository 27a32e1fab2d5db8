#pragma once

#include "carom/values.h"

#include <string_view>

namespace carom {

/// What a number or a vector measures, which decides how it is shown in pixels.
enum class Unit {
    None,
    /// A length, a height or a size. It keeps its sign.
    Metres,
    /// A place on the map, in metres. In pixels it counts from their origin.
    Position,
    /// The way from one place to another, in metres.
    Offset,
    /// A place that is shown in metres whatever the units.
    AlwaysMetres,
    /// A speed or a velocity.
    MetresPerSecond,
    MetresPerSecondSquared,
    /// A unit vector, such as a normal.
    Direction,
    /// The width of an angle. It keeps its sign.
    Degrees,
    /// A turn in degrees, from the first axis towards the second. So with Y down it is shown clockwise.
    Angle,
    Seconds,
    Kilograms,
    Hertz,
    Frames
};

/// A number on its own, or one axis of a vector.
enum class Component { Scalar, X, Z };

/// The units that people read and type. Maps and runs are always in metres, with Z up the screen.
struct Units {
    bool inPixels = false;
    double perMetre = 1;
    /// Metres: where the shown (0, 0) lies.
    Vec2 origin = {};
    /// The second axis runs down the screen.
    bool yDown = false;

    double toShown(double value, Unit unit, Component component = Component::Scalar) const;
    Vec2 toShown(Vec2 vector, Unit unit) const;
    double fromShown(double shown, Unit unit, Component component = Component::Scalar) const;
    Vec2 fromShown(Vec2 shown, Unit unit) const;

    /// As toShown, without the error of a map's rounding to 1e-6 m, so that a typed 16 shows as 16 again.
    double toTyped(double value, Unit unit, Component component = Component::Scalar) const;

    /// Whether a value that grows is shown as one that shrinks.
    bool reverses(Unit unit, Component component) const;
    /// Such as "m" or "px/s". It is empty for a unit with no length in it.
    std::string_view symbolOf(Unit unit) const;
    /// "z" or "y".
    std::string_view secondAxisOf(Unit unit) const;

    friend bool operator==(const Units&, const Units&) = default;
};

} // namespace carom
