#pragma once

#include "core/geometry/sweep.h"

#include <limits>

namespace carom {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// c0 + c1 t + c2 t²: a gap as it changes with time.
struct Quadratic {
    double c0 = 0;
    double c1 = 0;
    double c2 = 0;

    /// The gap to a line, from its value at time 0.
    static constexpr Quadratic gapOver(const Trajectory& path, Vec2 normal, double gap) {
        return {gap, dot(path.velocity, normal), dot(path.acceleration, normal) / 2};
    }

    /// The times at which it falls through 0 and rises through 0, past ones too; or never.
    struct Roots {
        double falling = never;
        double rising = never;
    };

    Roots roots() const {
        if (c2 == 0) {
            return {c1 < 0 ? -c0 / c1 : never, c1 > 0 ? -c0 / c1 : never};
        }
        const double discriminant = c1 * c1 - 4 * c2 * c0;
        if (discriminant < 0) {
            return {};
        }
        // This form never subtracts two nearly equal numbers.
        const double q = c1 < 0 ? (std::sqrt(discriminant) - c1) / 2 : -(std::sqrt(discriminant) + c1) / 2;
        if (q == 0) {
            return {0, 0};
        }
        return c1 < 0 ? Roots{c0 / q, q / c2} : Roots{q / c2, c0 / q};
    }

    /// The first time, from `time` on, just after which it is below 0; or never.
    double nextNegative(double time) const {
        const auto [falling, rising] = roots();
        if (falling == never && rising == never) {
            return c0 < 0 ? time : never;
        }
        if (c2 < 0 || (c2 == 0 && c1 > 0)) {
            return time < rising ? time : std::max(time, falling);
        }
        const double from = std::max(time, falling);
        return from < rising ? from : never;
    }
};

/// Narrows [low, high] onto the point where `isPast` turns true, and returns the side before it.
template <class Predicate>
double bisect(double low, double high, const Predicate& isPast) {
    for (int i = 0; i < 52; ++i) {
        const double middle = (low + high) / 2;
        (isPast(middle) ? high : low) = middle;
    }
    return low;
}

} // namespace carom
