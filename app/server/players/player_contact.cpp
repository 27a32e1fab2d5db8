#include "app/server/players/player_contact.h"

#include "core/geometry/polynomial.h"

namespace carom::server {
namespace {

std::optional<Vec2> sampleAgainstPlayers(const ReferenceRules& rules, const Vec3& from, const Vec3& to,
                                         double radius, std::span<const Vec2> others) {
    std::vector<Vec3> samples;
    if (rules.move(from, to, radius, &samples).verdict != Verdict{}) {
        // The map is tested first.
        samples.pop_back();
    }
    const Vec2 start = from.onGround();
    for (const Vec3& sample : samples) {
        const auto isInTheWay = [&](Vec2 other) {
            return length(sample.onGround() - other) < std::min(2 * radius, length(start - other));
        };
        if (std::ranges::any_of(others, isInTheWay)) {
            return sample.onGround() - (to.onGround() - start) / rules.sampleCount(from, to);
        }
    }
    return std::nullopt;
}

std::optional<Vec2> sweepAgainstPlayers(const ReferenceRules& rules, const Vec3& from, const Vec3& to,
                                        double radius, std::span<const Vec2> others) {
    const Vec2 start = from.onGround();
    const Vec2 way = to.onGround() - start;
    double first = never;
    for (const Vec2 other : others) {
        const Vec2 apart = start - other;
        if (dot(apart, way) < 0) {
            const Quadratic gap{lengthSquared(apart) - 4 * radius * radius, 2 * dot(apart, way),
                                lengthSquared(way)};
            first = std::min(first, gap.nextNegative(0));
        }
    }
    if (first >= 1) {
        return std::nullopt;
    }
    // Metres short of the other, so that rounding leaves no overlap.
    constexpr double clearance = 1e-7;
    const Vec2 end = start + way * std::max(first - clearance / length(way), 0.0);
    if (length(end - start) >= length(sweptMove(rules, from, to, radius).position.onGround() - start)) {
        return std::nullopt;
    }
    // Rounding may also put a point of a free way inside a wall that it grazes.
    return rules.stand({end.x, from.y, end.z}, radius) == Verdict{} ? end : start;
}

} // namespace

std::optional<Vec2> stopAtPlayers(const ReferenceRules& rules, RuleSet set, const Vec3& from, const Vec3& to,
                                  double radius, std::span<const Vec2> others) {
    if (others.empty() || radius == 0) {
        return std::nullopt;
    }
    return set == RuleSet::Swept ? sweepAgainstPlayers(rules, from, to, radius, others)
                                 : sampleAgainstPlayers(rules, from, to, radius, others);
}

} // namespace carom::server
