#include "core/geometry/polygon.h"
#include "core/geometry/polynomial.h"

namespace carom {
namespace {

/// When a point moving in a straight line enters a circle about the origin; or never.
double lineEntersCircle(Vec2 start, Vec2 velocity, double radius) {
    const double approach = -dot(start, velocity);
    const double aside = cross(start, velocity);
    const double discriminant = lengthSquared(velocity) * radius * radius - aside * aside;
    if (approach <= 0 || discriminant <= 0) {
        return never;
    }
    return std::max(0.0, (lengthSquared(start) - radius * radius) / (approach + std::sqrt(discriminant)));
}

/// The distance along a parabola is a quartic. This walks the spans in which it only falls or only
/// rises, to the first that ends within `deep`, and finds where that span passes `touch`.
std::optional<double> parabolaEntersCircle(const Trajectory& path, double touch, double deep,
                                           double duration) {
    const double sag = length(path.acceleration) * duration * duration / 8;
    if (length(nearestOnSegment({}, path.start, path.at(duration))) - sag >= deep) {
        return std::nullopt;
    }

    const auto recedes = [&](double time) { return dot(path.at(time), path.velocityAt(time)) > 0; };
    const auto isWithin = [&](double time, double radius) {
        return lengthSquared(path.at(time)) < radius * radius;
    };
    // Between the roots of the quartic's second derivative, `recedes` changes at most once.
    const auto [first, second] =
        Quadratic{lengthSquared(path.velocity) + dot(path.start, path.acceleration),
                  3 * dot(path.velocity, path.acceleration), 1.5 * lengthSquared(path.acceleration)}
            .roots();
    double from = 0;
    double fallingSince = 0;
    for (const double limit : {first, second, duration}) {
        const double to = std::clamp(limit, from, duration);
        const bool recededFirst = recedes(from);
        double lowest = to;
        if (recededFirst != recedes(to)) {
            const double turn = bisect(from, to, [&](double time) { return recedes(time) != recededFirst; });
            (recededFirst ? fallingSince : lowest) = turn;
        }
        if (isWithin(lowest, deep)) {
            return bisect(fallingSince, lowest, [&](double time) { return isWithin(time, touch); });
        }
        from = to;
    }
    return std::nullopt;
}

} // namespace

std::optional<double> sweepCircles(const Trajectory& path, double reach, double duration, double tolerance) {
    const double touch = lengthSquared(path.start) < reach * reach ? length(path.start) : reach;
    const double deep = touch - tolerance;
    if (deep <= 0) {
        return std::nullopt;
    }
    if (path.acceleration != Vec2{}) {
        return parabolaEntersCircle(path, touch, deep, duration);
    }
    if (lineEntersCircle(path.start, path.velocity, deep) >= duration) {
        return std::nullopt;
    }
    return lineEntersCircle(path.start, path.velocity, touch);
}

} // namespace carom
