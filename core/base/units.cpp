#include "core/base/units.h"

#include <cmath>

namespace carom {
namespace {

bool countsPixels(const Units& units, Unit unit) {
    return units.inPixels && unit != Unit::AlwaysMetres && !units.symbolOf(unit).empty();
}

double shownPerStored(const Units& units, Unit unit, Component component) {
    return (countsPixels(units, unit) ? units.perMetre : 1) * (units.reverses(unit, component) ? -1 : 1);
}

double storedAtShownZero(const Units& units, Unit unit, Component component) {
    if (unit != Unit::Position || component == Component::Scalar) {
        return 0;
    }
    return component == Component::X ? units.origin.x : units.origin.z;
}

} // namespace

double Units::toShown(double value, Unit unit, Component component) const {
    // Adding zero turns -0 into 0.
    return (value - storedAtShownZero(*this, unit, component)) * shownPerStored(*this, unit, component) + 0.0;
}

Vec2 Units::toShown(Vec2 vector, Unit unit) const {
    return {toShown(vector.x, unit, Component::X), toShown(vector.z, unit, Component::Z)};
}

double Units::fromShown(double shown, Unit unit, Component component) const {
    return shown / shownPerStored(*this, unit, component) + storedAtShownZero(*this, unit, component);
}

Vec2 Units::fromShown(Vec2 shown, Unit unit) const {
    return {fromShown(shown.x, unit, Component::X), fromShown(shown.z, unit, Component::Z)};
}

double Units::toTyped(double value, Unit unit, Component component) const {
    // Metres. A size is the difference of two rounded edges, which a flip or a turn rounds once more.
    constexpr double roundingError = 2.1e-6;
    constexpr int mostDecimals = 6;
    const double shown = toShown(value, unit, component);
    const double slack = countsPixels(*this, unit) ? roundingError * perMetre : 0;
    double steps = 1;
    for (int decimals = 0; decimals < mostDecimals; ++decimals) {
        if (std::abs(std::round(shown * steps) / steps - shown) <= slack) {
            break;
        }
        steps *= 10;
    }
    return std::round(shown * steps) / steps + 0.0;
}

bool Units::reverses(Unit unit, Component component) const {
    const bool pointsSomewhere = unit == Unit::Position || unit == Unit::Offset || unit == Unit::Direction ||
                                 unit == Unit::MetresPerSecond || unit == Unit::MetresPerSecondSquared;
    return yDown && (unit == Unit::Angle || (pointsSomewhere && component == Component::Z));
}

std::string_view Units::symbolOf(Unit unit) const {
    switch (unit) {
    case Unit::Metres:
    case Unit::Position:
    case Unit::Offset:
        return inPixels ? "px" : "m";
    case Unit::AlwaysMetres:
        return "m";
    case Unit::MetresPerSecond:
        return inPixels ? "px/s" : "m/s";
    case Unit::MetresPerSecondSquared:
        return inPixels ? "px/s²" : "m/s²";
    default:
        return {};
    }
}

std::string_view Units::secondAxisOf(Unit unit) const {
    return inPixels && unit != Unit::AlwaysMetres ? "y" : "z";
}

} // namespace carom
