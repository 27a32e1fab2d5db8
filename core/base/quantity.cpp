#include "core/base/quantity.h"

#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

std::string withDecimals(double number, int decimals) {
    constexpr double tooLongInFull = 1e15;
    if (!(std::abs(number) < tooLongInFull)) {
        return formatNumber(number);
    }
    // A half rounds away from zero, where fmt alone would round it to even.
    const double steps = std::pow(10, decimals);
    const double rounded =
        std::abs(number) * steps < tooLongInFull ? std::round(number * steps) / steps : number;
    std::string text = fmt::format("{:.{}f}", rounded + 0.0, decimals);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text;
}

int usualDecimals(double shown, Unit unit, const Units& units) {
    if (unit == Unit::Angle || unit == Unit::Degrees) {
        return 1;
    }
    if (units.symbolOf(unit).empty()) {
        return 3;
    }
    // A centimetre, or a tenth of a pixel. A number that ends one place later, such as 0.125, stays whole.
    const int decimals = units.inPixels ? 1 : 2;
    const bool endsNext = withDecimals(shown, decimals + 1) == withDecimals(shown, decimals + 3);
    return endsNext ? decimals + 1 : decimals;
}

std::string figureOf(const Quantity& quantity, Component component, const Units& units) {
    constexpr double arithmeticNoise = 1e-9;
    constexpr int mostDecimals = 17;
    const auto axis = component == Component::Z ? &Vec2::z : &Vec2::x;
    const double shown = units.toShown(quantity.value.*axis, quantity.unit, component);
    int decimals = usualDecimals(shown, quantity.unit, units);
    // A gap of any size can decide a verdict, so a small one keeps two digits.
    if (!quantity.isVector && quantity.unit != Unit::Angle && std::abs(quantity.value.x) > arithmeticNoise) {
        decimals = std::max(decimals, 1 - static_cast<int>(std::floor(std::log10(std::abs(shown)))));
    }
    if (quantity.rival) {
        const double rival = units.toShown((*quantity.rival).*axis, quantity.unit, component);
        while (rival != shown && decimals < mostDecimals &&
               withDecimals(rival, decimals) == withDecimals(shown, decimals)) {
            ++decimals;
        }
    }
    return withDecimals(shown, decimals);
}

} // namespace

Quantity asNumber(double number) {
    return {Unit::None, {number, 0}};
}

Quantity asLength(double metres) {
    return {Unit::Metres, {metres, 0}};
}

Quantity asLength(double metres, double rival) {
    constexpr double halfStoredStep = 5e-7;
    return std::abs(metres - rival) < halfStoredStep ? asLength(metres)
                                                     : asLength(metres).unlike(asLength(rival));
}

Quantity asSpeed(double metresPerSecond) {
    return {Unit::MetresPerSecond, {metresPerSecond, 0}};
}

Quantity asAngle(double degrees) {
    return {Unit::Angle, {degrees, 0}};
}

Quantity asPoint(Vec2 place) {
    return {Unit::Position, place, true};
}

Quantity asOffset(Vec2 offset) {
    return {Unit::Offset, offset, true};
}

Quantity asSize(Vec2 size) {
    return {Unit::Metres, size, true};
}

Quantity asVelocity(Vec2 velocity) {
    return {Unit::MetresPerSecond, velocity, true};
}

Quantity asDirection(Vec2 unitVector) {
    return {Unit::Direction, unitVector, true};
}

std::array<std::string, 2> figuresOf(const Quantity& quantity, const Units& units) {
    if (!quantity.isVector) {
        return {figureOf(quantity, Component::Scalar, units), {}};
    }
    return {figureOf(quantity, Component::X, units), figureOf(quantity, Component::Z, units)};
}

std::string spell(const Quantity& quantity, const Units& units) {
    const auto [first, second] = figuresOf(quantity, units);
    const std::string_view symbol = units.symbolOf(quantity.unit);
    if (quantity.unit == Unit::Angle || quantity.unit == Unit::Degrees) {
        return fmt::format("{}°", first);
    }
    if (!quantity.isVector) {
        return symbol.empty() ? first : fmt::format("{} {}", first, symbol);
    }
    if (quantity.unit == Unit::Metres) {
        return fmt::format("{} × {} {}", first, second, symbol);
    }
    // A bare pair is always what the map's file would hold.
    return units.inPixels && !symbol.empty() ? fmt::format("({}, {}) {}", first, second, symbol)
                                             : fmt::format("({}, {})", first, second);
}

std::string spell(const FieldValue& number, const Units& units) {
    const double value = units.reverses(number.unit, number.component) ? number.ifReversed : number.value;
    const double shown = units.toShown(value, number.unit, number.component);
    // Twelve digits drop the error of converting there and back.
    return formatNumber(shown == value ? value : parseNumber(fmt::format("{:.12g}", shown)).value_or(shown));
}

} // namespace carom
