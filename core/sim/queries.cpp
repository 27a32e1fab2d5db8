#include "core/sim/queries.h"

#include "core/geometry/sweep.h"

#include <hwy/cache_control.h>

namespace carom {
namespace {

/// Metres. A body at rest may be this deep in the floor by rounding, and a cast from there must not hit.
constexpr double castTolerance = 2.5e-10;
constexpr double rayRadius = 4 * castTolerance;

std::span<const ItemIndex> sortedItems(const SpatialIndex& index, const Aabb& area) {
    // One list for each thread spares an allocation for each query.
    thread_local std::vector<ItemIndex> found;
    found.clear();
    index.query(area, found);
    std::ranges::sort(found);
    return found;
}

std::optional<Impact> firstImpact(const Convex& shape, const Trajectory& path, const Convex& piece,
                                  double startDepth) {
    if (const Aabb bounds = boundsOf(shape).moved(path.start); bounds.meets(boundsOf(piece))) {
        if (const Separation start = separation(shape, path.start, piece); start.gap < -startDepth) {
            return Impact{0, start};
        }
    }
    return sweep(shape, path, piece, 1, castTolerance);
}

} // namespace

Queries::Queries(const World& world) : world_(&world) {}

Queries::Queries(const World& world, const State& state)
    : world_(&world), movingIndex_(makeIndex(world.settings().broadphase, world.settings().gridCellSize)),
      switchedOff_(state.switchedOff.begin(), state.switchedOff.end()) {
    for (const Body& body : state.bodies) {
        const BodyDefinition& definition = world.bodies()[body.definition];
        moving_.push_back({body.id, body.position, &definition.collider, &definition.surface});
    }
    for (const PlatformDefinition& platform : world.platforms()) {
        if (!state.isOff(platform.id)) {
            moving_.push_back(
                {platform.id, offsetOf(platform, state, world), &platform.collider, &platform.surface});
        }
    }
    std::vector<Aabb> boxes;
    boxes.reserve(moving_.size());
    for (const Placed& placed : moving_) {
        boxes.push_back(placed.collider->bounds().moved(placed.position));
    }
    movingIndex_->build(boxes);
}

template <class Visit>
void Queries::forPieces(const Aabb& area, QueryFilter filter, const Visit& visit) const {
    const auto passes = [&](const Party& party, const Surface& surface) {
        return (surface.layer & filter.layers) != 0 && (filter.sensors || !surface.sensor) &&
               filter.ignored != party;
    };
    const Aabb padded = area.grown(rayRadius);
    // Without a layer filter, a fixture is not fetched until its piece is hit.
    const bool allPass = filter.layers == allLayers && !filter.ignored && !world_->hasLayers() &&
                         !world_->hasSensors() && switchedOff_.empty();
    const std::span<const ItemIndex> near = sortedItems(world_->pieceIndex(), padded);
    for (const ItemIndex piece : near) {
        hwy::Prefetch(&world_->pieces()[piece].convex);
        hwy::Prefetch(&world_->pieces()[piece].fixture);
    }
    for (const ItemIndex piece : near) {
        if (const Fixture& fixture = world_->fixtureOf(piece);
            allPass || (passes(fixture.party, fixture.surface) &&
                        !std::ranges::binary_search(switchedOff_, fixture.party))) {
            visit(fixture.party, world_->pieces()[piece].convex, Vec2{});
        }
    }
    if (!movingIndex_) {
        return;
    }
    for (const ItemIndex item : sortedItems(*movingIndex_, padded)) {
        if (const Placed& placed = moving_[item]; passes(placed.party, *placed.surface)) {
            placed.collider->forPiecesNear(padded.moved(-placed.position), [&](ItemIndex piece) {
                visit(placed.party, placed.collider->pieces()[piece], placed.position);
            });
        }
    }
}

std::vector<Party> Queries::atPoint(Vec2 point, QueryFilter filter) const {
    // A point on the cut between two pieces of one object is inside it, though it only touches both.
    // So it is inside where specks on all four sides of it are.
    std::vector<Party> parties = overlapping(Disc{point, castTolerance}, filter);
    if (world_->touching() == Touching::IsApart) {
        for (const Vec2 side : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
            const std::vector<Party> beside =
                overlapping(Disc{point + side * (2 * castTolerance), castTolerance}, filter);
            std::erase_if(parties, [&](const Party& party) {
                return std::ranges::find(beside, party) == beside.end();
            });
        }
    }
    return parties;
}

std::vector<Party> Queries::overlapping(const Convex& shape, QueryFilter filter) const {
    std::vector<Party> parties;
    forPieces(boundsOf(shape), filter, [&](const Party& party, const Convex& piece, Vec2 origin) {
        if ((parties.empty() || parties.back() != party) &&
            overlaps(shape, -origin, piece, world_->touching())) {
            parties.push_back(party);
        }
    });
    return parties;
}

std::optional<CastHit> Queries::cast(const Convex& shape, Vec2 move, double startDepth,
                                     QueryFilter filter) const {
    const Aabb bounds = boundsOf(shape);
    const double window = castTolerance / std::max(length(move), castTolerance);
    const Party* hit = nullptr;
    Impact first;
    forPieces(
        bounds.merged(bounds.moved(move)), filter, [&](const Party& party, const Convex& piece, Vec2 origin) {
            const auto impact = firstImpact(shape, {-origin, move}, piece, startDepth);
            // Of hits at one moment, a face wins over the corners in it.
            if (impact &&
                (hit == nullptr || impact->time < first.time - window ||
                 (impact->time <= first.time + window && impact->contact.footing > first.contact.footing))) {
                hit = &party;
                first = *impact;
                first.contact.point += origin;
            }
        });
    return hit ? std::optional<CastHit>({*hit, first.time, first.contact.point, first.contact.normal})
               : std::nullopt;
}

std::optional<CastHit> Queries::castRay(Vec2 from, Vec2 to, QueryFilter filter) const {
    auto hit = cast(Disc{from, rayRadius}, to - from, rayRadius + castTolerance, filter);
    if (hit && hit->fraction > 0) {
        // Take the ray's sliver of width out of the answer again.
        hit->fraction =
            std::clamp(dot(hit->point - from, hit->normal) / dot(to - from, hit->normal), hit->fraction, 1.0);
    }
    return hit;
}

std::optional<CastHit> Queries::castShape(const Convex& shape, Vec2 move, QueryFilter filter) const {
    return cast(shape, move, castTolerance, filter);
}

} // namespace carom
