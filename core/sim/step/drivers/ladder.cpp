#include "core/sim/step/drivers/ladder.h"

#include "core/base/scratch.h"

namespace carom {
namespace {

/// A piece of an obstacle that a character overlaps.
struct NearPiece {
    ColliderRef of;
    const Convex* convex = nullptr;
    Trajectory path;

    Aabb bounds() const { return boundsOf(*convex).moved(path.start); }
};

/// The pieces of the obstacles that have a flag and overlap an area, in order.
Scratch<NearPiece> flaggedPiecesIn(const Step& step, MoverIndex character, bool Surface::* flag,
                                   const Aabb& area) {
    Scratch<NearPiece> found;
    const auto counts = [&](ColliderRef other) {
        return step.movers.surfaceOf(other).*flag && step.movers.meet({character, other});
    };
    const auto offer = [&](ColliderRef other, const Convex& piece) {
        if (const Trajectory path = step.movers.pathOf(other, 0); overlaps(area, -path.start, piece)) {
            found.push_back({other, &piece, path});
        }
    };
    Scratch<ItemIndex> fixed;
    step.world->pieceIndex().query(area, fixed);
    std::ranges::sort(fixed);
    for (const ItemIndex piece : fixed) {
        if (counts(ColliderRef::fixed(piece))) {
            offer(ColliderRef::fixed(piece), step.world->pieces()[piece].convex);
        }
    }
    for (MoverIndex platform = step.movers.bodyCount(); platform < step.movers.size(); ++platform) {
        if (counts(ColliderRef::mover(platform))) {
            const Mover& mover = step.movers.load(platform);
            mover.collider->forPiecesNear(area.moved(-mover.path.start), [&](ItemIndex piece) {
                offer(ColliderRef::mover(platform), mover.collider->pieces()[piece]);
            });
        }
    }
    return found;
}

/// Metres that a box must rise to be on top of a piece that it overlaps.
double riseOver(const Aabb& figure, const NearPiece& piece) {
    const double toTop = piece.bounds().max.z - figure.min.z;
    if (std::holds_alternative<Aabb>(*piece.convex)) {
        return toTop;
    }
    const double above = toTop + 1;
    const auto landing = sweep(figure, {Vec2{0, above} - piece.path.start, {0, -1}}, *piece.convex,
                               above + tuning::ladderReach);
    return landing ? above - landing->time : 0;
}

} // namespace

std::optional<Ladder> findLadder(const Step& step, MoverIndex character) {
    const Mover& mover = step.movers.load(character);
    const Aabb figure = mover.boundsOver({mover.path.start, mover.path.start});
    // One that only brushes the side of a ladder is not on it.
    const Vec2 margin{-tuning::touchGap, tuning::ladderReach};
    const Aabb reach{figure.min - margin, figure.max + margin};

    std::optional<Ladder> ladder;
    const auto add = [&](const NearPiece& piece, double rise) {
        const double bottom = std::min(piece.bounds().min.z, ladder ? ladder->bottom : limits::coordinate);
        if (!ladder || rise > ladder->rise) {
            ladder = Ladder{step.movers.partyOf(piece.of), piece.path.velocity, rise};
        }
        ladder->bottom = bottom;
    };
    for (const NearPiece& piece : flaggedPiecesIn(step, character, &Surface::ladder, reach)) {
        add(piece, riseOver(figure, piece));
    }
    for (const NearPiece& ledge : flaggedPiecesIn(step, character, &Surface::oneWay, reach)) {
        // A lift that passes the top of a ladder must not take the climber on.
        if (!ledge.of.isFixed || !std::holds_alternative<Aabb>(*ledge.convex)) {
            continue;
        }
        const Aabb box = ledge.bounds();
        const Aabb under{{reach.min.x, box.min.z - 2 * tuning::ladderReach},
                         {reach.max.x, box.max.z - tuning::ladderReach}};
        for (const NearPiece& piece : flaggedPiecesIn(step, character, &Surface::ladder, under)) {
            add(piece, box.max.z - figure.min.z);
        }
    }
    return ladder;
}

} // namespace carom
