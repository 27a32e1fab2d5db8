#pragma once

#include "core/geometry/vec2.h"

#include <algorithm>
#include <cstdint>
#include <span>

/// A sequential impulse solver: it finds the least impulses that keep all contacts from closing. It solves
/// velocities and position corrections alike.
namespace carom::solver {

/// Metres a second, or metres, below which a motion is rounding.
inline constexpr double stillness = 1e-9;
/// A pass that changes no motion by more than this is the last.
inline constexpr double leastChange = stillness / 1000;

struct SolverBody {
    Vec2 motion;
    double inverseMass = 0;
    Vec2 lastMotion = {};
};

/// Along a constraint's normal, and a quarter turn counter-clockwise from it.
struct Impulse {
    double normal = 0;
    double tangent = 0;
};

struct ContactConstraint {
    /// Indexes of solver bodies.
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    /// From B to A.
    Vec2 normal;
    /// Kilograms: the effective mass.
    double mass = 0;
    /// The bias: the least relative motion along the normal.
    double bias = 0;
    double friction = 0;
    /// The warm start, and after the solve the accumulated impulse.
    Impulse impulse = {};
};

/// Some bodies and the constraints between them, as indexes in ascending order. The immovable bodies that
/// they touch are not listed.
struct IslandMembers {
    std::span<const std::uint32_t> bodies;
    std::span<const std::uint32_t> constraints;
};

/// Returns the size of the impulse.
inline double apply(std::span<SolverBody> bodies, const ContactConstraint& constraint, Impulse impulse) {
    const Vec2 total =
        constraint.normal * impulse.normal + perpendicular(constraint.normal) * impulse.tangent;
    bodies[constraint.a].motion += total * bodies[constraint.a].inverseMass;
    bodies[constraint.b].motion -= total * bodies[constraint.b].inverseMass;
    return std::abs(impulse.normal) + std::abs(impulse.tangent);
}

/// A few contacts are cheap to solve exactly. Many get fewer iterations, and rely on the warm start.
inline int passesFor(std::size_t constraints) {
    return static_cast<int>(std::clamp<std::size_t>(20'000 / (constraints + 1), 16, 100));
}

class ConstraintLanes;

/// Applies the impulses to the motions of an island's bodies. The last of all bodies must be immovable.
void solve(std::span<SolverBody> bodies, std::span<ContactConstraint> constraints, IslandMembers island,
           int passes, ConstraintLanes& lanes);
/// The same, constraint by constraint.
void solveInTurn(std::span<SolverBody> bodies, std::span<ContactConstraint> constraints, IslandMembers island,
                 int passes);

} // namespace carom::solver
