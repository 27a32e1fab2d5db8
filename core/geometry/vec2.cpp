#include "core/geometry/vec2.h"

#include <numbers>

namespace carom {

Vec2 directionAt(double degrees) {
    const double withinTurn = std::fmod(degrees, 360.0);
    const double quarters = std::round(withinTurn / 90);
    const double radians = (withinTurn - quarters * 90) * (std::numbers::pi / 180);

    // Taylor series, innermost term first. Within an eighth of a turn, ten terms pass double precision.
    double cosine = 1;
    double sineOverAngle = 1;
    for (int power = 20; power > 0; power -= 2) {
        cosine = 1 - cosine * radians * radians / (power * (power - 1));
        sineOverAngle = 1 - sineOverAngle * radians * radians / (power * (power + 1));
    }

    Vec2 direction{cosine, sineOverAngle * radians};
    for (int turns = (static_cast<int>(quarters) + 4) % 4; turns > 0; --turns) {
        direction = perpendicular(direction);
    }
    return direction;
}

} // namespace carom
