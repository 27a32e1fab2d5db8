#include "core/sim/step/one_way.h"

#include "core/base/scratch.h"
#include "core/geometry/segment.h"
#include "core/sim/step/narrow_phase.h"

namespace carom {
namespace {

/// Finds whether a contact lies wholly on a seam: a side of a piece that is inside its own object.
class SeamTest {
public:
    /// `a` lies at `offset` in the frame of `b`.
    SeamTest(const Convex& a, Vec2 offset, const Convex& b, Vec2 normal)
        : a_(a), b_(b), offset_(offset), contact_(contactSegment(a, offset, b, normal)) {}

    /// In B's frame.
    Aabb area() const { return Aabb::between(contact_.from, contact_.to).grown(tuning::touchGap); }

    void addPieceOfB(const Convex& piece) {
        if (separation(a_, offset_, piece).gap < -tuning::touchGap) {
            cover(piece, contact_);
        }
    }

    void addPieceOfA(const Convex& piece) {
        if (separation(piece, offset_, b_).gap < -tuning::touchGap) {
            cover(piece, {contact_.from - offset_, contact_.to - offset_});
        }
    }

    bool isSeam() {
        std::ranges::sort(covered_, {}, &Interval::low);
        double reached = 0;
        for (const Interval& share : covered_) {
            reached = share.low <= reached ? std::max(reached, share.high) : reached;
        }
        return reached >= 1;
    }

private:
    void cover(const Convex& piece, const LineSegment& segment) {
        if (const auto share = clip(segment, piece, tuning::touchGap)) {
            covered_.push_back(*share);
        }
    }

    const Convex& a_;
    const Convex& b_;
    Vec2 offset_;
    LineSegment contact_;
    /// Shares of the contact.
    Scratch<Interval> covered_;
};

bool isOnSeam(const Movers& movers, const Landing& landing) {
    const ColliderRef other = landing.pair.b;
    const Collider& own = *movers.load(landing.pair.a).collider;
    const Collider* platform = other.isFixed ? nullptr : movers.load(other.index).collider;
    const std::span fixed = movers.world().pieces();
    const auto [a, b] = piecePairOf(movers, landing.pair, landing.part);
    SeamTest test(*a, landing.offset, *b, landing.normal);

    own.forPiecesNear(test.area().moved(-landing.offset),
                      [&](ItemIndex piece) { test.addPieceOfA(own.pieces()[piece]); });
    if (platform) {
        platform->forPiecesNear(test.area(),
                                [&](ItemIndex piece) { test.addPieceOfB(platform->pieces()[piece]); });
        return test.isSeam();
    }
    Scratch<ItemIndex> near;
    movers.world().pieceIndex().query(test.area(), near);
    for (const ItemIndex piece : near) {
        if (fixed[piece].fixture == fixed[other.index].fixture) {
            test.addPieceOfB(fixed[piece].convex);
        }
    }
    return test.isSeam();
}

/// Whether A is a character that drops or climbs down past the place where the two meet.
bool isPassedOnPurpose(const Movers& movers, const Landing& landing) {
    const CharacterState* character = movers.findCharacter(landing.pair.a);
    if (character == nullptr || !character->passesAbove) {
        return false;
    }
    const auto [a, b] = piecePairOf(movers, landing.pair, landing.part);
    const LineSegment contact = contactSegment(*a, landing.offset, *b, landing.normal);
    const double origin = movers.pathOf(landing.pair.b, movers.load(landing.pair.a).since).start.z;
    return origin + std::min(contact.from.z, contact.to.z) > *character->passesAbove;
}

trace::FilterReason whyLetThrough(const CharacterState* character) {
    if (character != nullptr && character->grip == Grip::Climbing) {
        return trace::FilterReason::Climbing;
    }
    return character != nullptr && character->passesAbove ? trace::FilterReason::Dropping
                                                          : trace::FilterReason::OneWay;
}

} // namespace

bool holds(const Movers& movers, const Landing& landing) {
    return !movers.surfaceOf(landing.pair.b).oneWay || movers.isSensor(landing.pair) ||
           (landing.gapBefore >= -tuning::touchGap && landing.normal.z >= tuning::topSide &&
            !isPassedOnPurpose(movers, landing) && !isOnSeam(movers, landing));
}

bool holdsTraced(const Step& step, const Landing& landing) {
    const bool isHeld = holds(step.movers, landing);
    if (!isHeld && step.trace != nullptr) {
        step.trace->emplace_back(trace::Filtered{step.movers.load(landing.pair.a).id,
                                                 step.movers.partyOf(landing.pair.b),
                                                 whyLetThrough(step.movers.findCharacter(landing.pair.a))});
    }
    return isHeld;
}

Landing landingOf(const Movers& movers, const Manifold& manifold) {
    const Mover& a = movers.load(manifold.pair.a);
    return {manifold.pair, manifold.part, a.path.start - movers.pathOf(manifold.pair.b, a.since).start,
            manifold.separation.normal, manifold.separation.gap};
}

} // namespace carom
