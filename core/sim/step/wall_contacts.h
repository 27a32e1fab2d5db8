#pragma once

#include "core/sim/step/movers.h"

namespace carom {

/// A wall that a mover ran into, and when.
struct WallHit {
    Wall wall;
    /// Seconds into the step; below 0 for none.
    double time = -1;
};

/// The walls that the movers have run into in this step. Impacts are resolved one at a time, and this lets
/// one take the last into account.
class WallContacts {
public:
    void begin(const Movers& movers) {
        movers_ = &movers;
        lastHits_.resize(movers.size());
        barriers_.resize(movers.size());
    }

    const WallHit& lastHitOf(MoverIndex mover) const {
        return movers_->load(mover).hasHitWall ? lastHits_[mover] : noHit;
    }
    void noteHit(MoverIndex index, const Wall& wall) {
        Mover& mover = movers_->load(index);
        mover.leans = false;
        mover.hasHitWall = true;
        lastHits_[index] = {wall, mover.since};
    }

    /// For a hit after which the body lies against the wall.
    void leanOn(MoverIndex mover, const Wall& wall) {
        noteHit(mover, wall);
        movers_->load(mover).leans = true;
    }
    /// The wall that a free body leans on, if a push this way presses it there.
    const Wall* backingOf(MoverIndex mover, Vec2 push) const {
        const Wall& wall = lastHits_[mover].wall;
        return movers_->load(mover).leans && dot(push, wall.normal) < 0 ? &wall : nullptr;
    }
    /// Whether a contact between two bodies presses either of them straight at what it leans on.
    bool isBackedInLine(Pair pair, Vec2 normal) const {
        const auto isBacked = [this](MoverIndex body, Vec2 push) {
            const Wall* wall = backingOf(body, push);
            return wall != nullptr && -dot(wall->normal, push) > tuning::inLine;
        };
        return isBacked(pair.a, normal) || isBacked(pair.b.index, -normal);
    }

    /// The fixed wall that a character or a pushed body has run into where it is now. It may be a corner that
    /// touches a corner, which findTouching leaves out as a ghost collision.
    const Wall* barrierOf(MoverIndex body, double time) const {
        const WallHit& last = barriers_[body];
        return movers_->load(body).hasHitBarrier && last.time == time ? &last.wall : nullptr;
    }
    void noteBarrier(MoverIndex body, const Wall& wall) {
        movers_->load(body).hasHitBarrier = true;
        barriers_[body] = {wall, movers_->load(body).since};
    }

private:
    static constexpr WallHit noHit{};

    const Movers* movers_ = nullptr;
    /// For each mover. An entry counts only while the mover's flag is set, so none needs clearing.
    std::vector<WallHit> lastHits_;
    std::vector<WallHit> barriers_;
};

} // namespace carom
