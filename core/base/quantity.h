#pragma once

#include "core/base/units.h"

#include <array>
#include <optional>
#include <string>

/// Measurements as values in a text. This is the one place that rounds them for reading.
namespace carom {

/// It holds metres, and is converted and rounded only when it is put into words.
struct Quantity {
    Unit unit = Unit::None;
    /// A scalar is in `x`.
    Vec2 value = {};
    bool isVector = false;
    /// What the text compares it with. It gets as many more decimals as tell the two apart.
    std::optional<Vec2> rival = {};

    Quantity unlike(const Quantity& other) const { return {unit, value, isVector, other.value}; }
};

/// A plain number, such as a share of a frame.
Quantity asNumber(double number);
/// Also for a height.
Quantity asLength(double metres);
/// A length that the text compares with another. A difference that a map cannot store does not count.
Quantity asLength(double metres, double rival);
Quantity asSpeed(double metresPerSecond);
/// Counter-clockwise.
Quantity asAngle(double degrees);
Quantity asPoint(Vec2 place);
Quantity asOffset(Vec2 offset);
Quantity asSize(Vec2 size);
Quantity asVelocity(Vec2 velocity);
Quantity asDirection(Vec2 unitVector);

/// Such as "0.5 m", "2 × 3 m", "(1, 2)" or "(32, 64) px".
std::string spell(const Quantity& quantity, const Units& units);
/// The numbers alone. The second is empty for a scalar.
std::array<std::string, 2> figuresOf(const Quantity& quantity, const Units& units);

/// A number as it is typed in a field: in full, and with no unit after it.
struct FieldValue {
    Unit unit = Unit::None;
    Component component = Component::Scalar;
    double value = 0;
    /// Shown in its place where the units reverse it, so that the ends of a range stay in order.
    double ifReversed = 0;
};

std::string spell(const FieldValue& number, const Units& units);

/// One of the server's three axes. Its letter depends on the units, since Y is height only in metres.
enum class AxisName { X, Height, Z };

} // namespace carom
