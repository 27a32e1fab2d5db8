#pragma once

#include "core/sim/state.h"

#include <optional>

namespace carom {

struct QueryFilter {
    /// Finds only what is on one of these layers.
    LayerMask layers = allLayers;
    bool sensors = false;
    std::optional<Party> ignored = {};
};

struct CastHit {
    Party party;
    /// From 0 to 1 along the way; 0 when the cast starts inside.
    double fraction = 0;
    Vec2 point;
    /// Points away from what was hit.
    Vec2 normal;
};

/// Questions about one frame. It keeps the world, which must outlive it, and not the state. One-way
/// platforms count from every side.
class Queries {
public:
    /// Sees only what never moves.
    explicit Queries(const World& world);
    Queries(const World& world, const State& state);

    /// Each party once: fixed ones in file order, then bodies and platforms by id.
    std::vector<Party> atPoint(Vec2 point, QueryFilter filter = {}) const;
    std::vector<Party> overlapping(const Convex& shape, QueryFilter filter = {}) const;

    /// A ray is stopped by an edge that it runs along, so that it cannot slip through a seam.
    std::optional<CastHit> castRay(Vec2 from, Vec2 to, QueryFilter filter = {}) const;
    /// A shape that only grazes something passes it.
    std::optional<CastHit> castShape(const Convex& shape, Vec2 move, QueryFilter filter = {}) const;

private:
    struct Placed {
        Party party;
        Vec2 position;
        const Collider* collider = nullptr;
        const Surface* surface = nullptr;
    };

    /// Calls `visit(party, piece, origin)` for the pieces near `area`, in a set order.
    template <class Visit>
    void forPieces(const Aabb& area, QueryFilter filter, const Visit& visit) const;
    std::optional<CastHit> cast(const Convex& shape, Vec2 move, double startDepth, QueryFilter filter) const;

    const World* world_;
    std::vector<Placed> moving_;
    std::unique_ptr<SpatialIndex> movingIndex_;
    /// In order.
    std::vector<Party> switchedOff_;
};

} // namespace carom
