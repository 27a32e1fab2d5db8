#pragma once

#include "core/geometry/vec2.h"

#include <cstdint>
#include <span>

/// Finds, for many contacts at once, the least pushes that keep them all from closing. It works on
/// velocities and on shifts alike.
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
    /// Nodes.
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    /// From B to A.
    Vec2 normal;
    /// Kilograms, as the contact feels it.
    double mass = 0;
    /// The least motion by which the two must part.
    double least = 0;
    double friction = 0;
    /// A first guess, and then the answer.
    Impulse impulse = {};
    Impulse lastImpulse = {};
};

class ConstraintLanes;

/// Adds the effect of the pushes to the nodes' motions. The last node must be immovable.
void solve(std::span<SolverBody> nodes, std::span<ContactConstraint> constraints, int passes,
           ConstraintLanes& lanes);
/// The same, constraint by constraint.
void solveInTurn(std::span<SolverBody> nodes, std::span<ContactConstraint> constraints, int passes);

} // namespace carom::solver
