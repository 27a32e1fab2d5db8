#include "core/sim/step/solver/constraint_lanes.h"

#include <numeric>

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/step/solver/relax_bundles.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace carom::solver::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::CappedTag<double, ConstraintBundle::width>;
using Values = hn::Vec<Doubles>;

/// Reads two neighbouring fields of each lane's body, such as X and Z, into a vector for each.
template <class Tag, class FieldOf>
HWY_INLINE void loadPairs(Tag tag, const std::uint32_t* bodies, const FieldOf& fieldOf, hn::Vec<Tag>& first,
                          hn::Vec<Tag>& second) {
    if constexpr (hn::MaxLanes(Tag()) == 1) {
        first = hn::LoadU(tag, fieldOf(bodies[0]));
        second = hn::LoadU(tag, fieldOf(bodies[0]) + 1);
    } else {
        const auto rowFrom = [&](std::size_t lane) HWY_ATTR {
            if constexpr (hn::MaxLanes(Tag()) == 2) {
                return hn::LoadU(tag, fieldOf(bodies[lane]));
            } else {
                const hn::Half<Tag> half;
                return Combine(tag, hn::LoadU(half, fieldOf(bodies[lane + 2])),
                               hn::LoadU(half, fieldOf(bodies[lane])));
            }
        };
        const auto even = rowFrom(0);
        const auto odd = rowFrom(1);
        first = InterleaveLower(tag, even, odd);
        second = InterleaveUpper(tag, even, odd);
    }
}

template <class Tag, class FieldOf>
HWY_INLINE void storePairs(Tag tag, const std::uint32_t* bodies, const FieldOf& fieldOf, hn::Vec<Tag> first,
                           hn::Vec<Tag> second) {
    if constexpr (hn::MaxLanes(Tag()) == 1) {
        hn::StoreU(first, tag, fieldOf(bodies[0]));
        hn::StoreU(second, tag, fieldOf(bodies[0]) + 1);
    } else {
        const auto storeRow = [&](std::size_t lane, auto row) HWY_ATTR {
            if constexpr (hn::MaxLanes(Tag()) == 2) {
                hn::StoreU(row, tag, fieldOf(bodies[lane]));
            } else {
                const hn::Half<Tag> half;
                hn::StoreU(LowerHalf(half, row), half, fieldOf(bodies[lane]));
                hn::StoreU(UpperHalf(half, row), half, fieldOf(bodies[lane + 2]));
            }
        };
        storeRow(0, InterleaveLower(tag, first, second));
        storeRow(1, InterleaveUpper(tag, first, second));
    }
}

/// The SIMD twin of `relax` in contact_solver.cpp.
HWY_INLINE Values relaxSome(SolverBody* bodies, ConstraintBundle& bundle, std::size_t lane, Values momentum) {
    const Doubles tag;
    const auto load = [&](const ConstraintBundle::Lanes& field)
                          HWY_ATTR { return hn::Load(tag, &field[lane]); };
    const auto motionOf = [bodies](std::uint32_t body) { return &bodies[body].motion.x; };
    const auto massOf = [bodies](std::uint32_t body) { return &bodies[body].inverseMass; };
    Values aX, aZ, bX, bZ, inverseA, inverseB, unused; // NOLINT(readability-isolate-declaration)
    loadPairs(tag, &bundle.a[lane], motionOf, aX, aZ);
    loadPairs(tag, &bundle.b[lane], motionOf, bX, bZ);
    loadPairs(tag, &bundle.a[lane], massOf, inverseA, unused);
    loadPairs(tag, &bundle.b[lane], massOf, inverseB, unused);
    const Values normalX = load(bundle.normalX);
    const Values normalZ = load(bundle.normalZ);
    const Values mass = load(bundle.mass);
    const Values wasNormal = load(bundle.normalImpulse);
    const Values wasTangent = load(bundle.tangentImpulse);

    const Values aheadNormal = wasNormal + (wasNormal - load(bundle.lastNormalImpulse)) * momentum;
    const Values aheadTangent = wasTangent + (wasTangent - load(bundle.lastTangentImpulse)) * momentum;
    const Values relativeX = aX - bX;
    const Values relativeZ = aZ - bZ;
    const Values normal =
        hn::Max(aheadNormal + (load(bundle.bias) - (relativeX * normalX + relativeZ * normalZ)) * mass,
                hn::Zero(tag));
    const Values grip = load(bundle.friction) * normal;
    const Values tangent = hn::Min(
        hn::Max(aheadTangent - (normalX * relativeZ - normalZ * relativeX) * mass, hn::Neg(grip)), grip);
    hn::Store(wasNormal, tag, &bundle.lastNormalImpulse[lane]);
    hn::Store(wasTangent, tag, &bundle.lastTangentImpulse[lane]);
    hn::Store(normal, tag, &bundle.normalImpulse[lane]);
    hn::Store(tangent, tag, &bundle.tangentImpulse[lane]);

    const Values along = normal - aheadNormal;
    const Values across = tangent - aheadTangent;
    const Values impulseX = normalX * along - normalZ * across;
    const Values impulseZ = normalZ * along + normalX * across;
    storePairs(tag, &bundle.a[lane], motionOf, aX + impulseX * inverseA, aZ + impulseZ * inverseA);
    storePairs(tag, &bundle.b[lane], motionOf, bX - impulseX * inverseB, bZ - impulseZ * inverseB);
    const Values excess =
        hn::Max(hn::Abs(along) + hn::Abs(across) - mass * hn::Set(tag, leastChange), hn::Zero(tag));
    return excess * excess * (inverseA + inverseB);
}

double relaxLanes(std::span<SolverBody> bodies, std::span<ConstraintBundle> bundles, double momentum) {
    const Doubles tag;
    // A sum for each lane of a bundle, so that every SIMD width rounds alike.
    alignas(ConstraintBundle) ConstraintBundle::Lanes residuals{};
    for (ConstraintBundle& bundle : bundles) {
        for (std::size_t lane = 0; lane < ConstraintBundle::width; lane += hn::Lanes(tag)) {
            const Values residual = relaxSome(bodies.data(), bundle, lane, hn::Set(tag, momentum));
            hn::Store(hn::Load(tag, &residuals[lane]) + residual, tag, &residuals[lane]);
        }
    }
    return std::accumulate(residuals.begin(), residuals.end(), 0.0);
}

} // namespace carom::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom::solver {

HWY_EXPORT(relaxLanes);

double relaxBundles(std::span<SolverBody> bodies, std::span<ConstraintBundle> bundles, double momentum) {
    return HWY_DYNAMIC_DISPATCH(relaxLanes)(bodies, bundles, momentum);
}

} // namespace carom::solver
#endif
