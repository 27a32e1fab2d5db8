#include "core/capture/diagnosis/track.h"

#include <numeric>

namespace carom::diagnosis {

void Track::advance(const Hitbox& next, bool follows, double pixel) {
    teleported = next.teleported;
    const auto follow = [&](double old, double moved) {
        return std::abs(moved) > 1e-3 * slack ? std::copysign(1.0, moved) : 0.8 * old;
    };
    heading = {follow(heading.x, move().x), follow(heading.z, move().z)};
    restedFrames = rests ? restedFrames + 1 : 0;
    rests = false;
    isSpineOnly = false;
    wasThrown = false;
    wasPutBack = false;
    wobble_ = 0;
    if (follows && !teleported && next.kind == kind_) {
        moves = {moveBetween(hitbox(), next), moves[0], moves[1], moves[2]};
        ++knownMoves;
        topSpeed = std::max((swerved() ? 1 : 0.95) * topSpeed, length(move()));
    } else {
        forgetMoves();
    }
    if (next.points.size() != points_.size()) {
        wobble_ = length(next.bounds.size());
    } else {
        for (std::size_t i = 0; i < points_.size(); ++i) {
            wobble_ = std::max(wobble_, length(next.points[i] - points_[i] - move()));
        }
    }
    carried_ = bounds.moved(move());
    bounds = next.bounds;
    kind_ = next.kind;
    points_.assign(next.points.begin(), next.points.end());
    pieces_.clear();

    // Far from the origin a game's 32-bit floats are this coarse.
    const double noise = 1e-6 * (std::abs(bounds.max.x) + std::abs(bounds.max.z)) + 1e-9;
    rounding = pixel + noise;
    slack = std::max(rounding, 0.1 * thickness());
    deep = std::max(1.5 * rounding, 0.2 * thickness());
}

void Track::putBack() {
    forgetMoves();
    wasPutBack = true;
}

void Track::forgetMoves() {
    moves = {};
    knownMoves = 0;
    heading = {};
    topSpeed = 0;
    restedFrames = 0;
    shakes = {};
}

Pieces Track::pieces() const {
    if (pieces_.empty()) {
        appendConvexPieces(hitbox(), pieces_);
    }
    return pieces_;
}

Pieces Track::sweptPieces() const {
    if (kind_ != HitboxKind::Polygon) {
        const Aabb shared =
            Aabb::between({std::max(bounds.min.x, carried_.min.x), std::max(bounds.min.z, carried_.min.z)},
                          {std::min(bounds.max.x, carried_.max.x), std::min(bounds.max.z, carried_.max.z)});
        if (kind_ == HitboxKind::Rect) {
            core_ = isSpineOnly ? Aabb{{shared.centre().x, shared.min.z}, {shared.centre().x, shared.max.z}}
                                : shared;
        } else {
            core_ = Disc{shared.centre(), std::min(shared.size().x, shared.size().z) / 2};
        }
        return {&core_, 1};
    }
    if (wobble_ <= slack / 2) {
        return pieces();
    }
    // Of a polygon that turns, the circle that fits around its middle.
    const Vec2 middle =
        std::accumulate(points_.begin(), points_.end(), Vec2{}) / static_cast<double>(points_.size());
    const double radius = -leastSeparation(std::array{Convex(Disc{middle, 0})}, {}, pieces()).gap;
    core_ = Disc{middle, radius};
    return {&core_, radius >= 0 ? 1U : 0U};
}

double Track::earlierSpeed() const {
    return std::sqrt(std::max({lengthSquared(moves[1]), lengthSquared(moves[2]), lengthSquared(moves[3])}));
}

bool Track::swerved(std::size_t movesAgo) const {
    const Vec2 before = moves[movesAgo + 1];
    return knownMoves > movesAgo + 1 &&
           length(moves[movesAgo] - before) > 0.15 * length(before) + 1.5 * rounding;
}

} // namespace carom::diagnosis
