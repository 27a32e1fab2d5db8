#include "core/capture/approach.h"

#include "core/capture/moves.h"

#include <algorithm>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase nearestInFrame{"nearest", CAROM_TEXT("core", "The %1 and the %2 came within %3 of each other, in frame %4.")};
constexpr Phrase nearestBetweenFrames{"nearest", CAROM_TEXT("core", "The %1 and the %2 came within %3 of each other, between frames %4 and %5.")};
constexpr Phrase touchedInFrame{"nearest", CAROM_TEXT("core", "The %1 and the %2 touched, first in frame %4.")};
constexpr Phrase touchedBetweenFrames{"nearest", CAROM_TEXT("core", "The %1 and the %2 touched, first between frames %4 and %5.")};
constexpr Phrase deepestInFrame{"nearest", CAROM_TEXT("core", "The %1 and the %2 overlapped by up to %3, in frame %4.")};
constexpr Phrase deepestBetweenFrames{"nearest", CAROM_TEXT("core", "The %1 and the %2 would have overlapped by up to %3 on a straight way between frames %4 and %5.")};
// clang-format on
} // namespace phrases

namespace {

/// One object, followed through the frames in order.
class FollowedParty {
public:
    FollowedParty(const Capture& capture, const Map* map, const CaptureParty& party) : capture_(&capture) {
        if (const auto* actor = std::get_if<ActorIndex>(&party)) {
            actor_ = *actor;
            label = capture.actor(*actor).label();
            return;
        }
        for (MapSolid& solid :
             map != nullptr ? solidsOf(*map, unitsOf(capture, map)) : std::vector<MapSolid>()) {
            if (solid.party == std::get<Party>(party)) {
                label = solid.label;
                pieces_.insert(pieces_.end(), solid.pieces.begin(), solid.pieces.end());
            }
        }
        for (const Convex& piece : pieces_) {
            bounds = bounds.merged(boundsOf(piece));
        }
    }

    std::string label;
    /// None while it is not there.
    Aabb bounds = Aabb::none();
    /// Into this frame. It is empty if that was no motion, or is not known.
    std::optional<Vec2> move = Vec2{};

    void goTo(FrameIndex index) {
        if (!actor_) {
            return;
        }
        const CaptureFrame& frame = capture_->frames[index];
        const std::optional<Hitbox> before = hitbox_;
        if (capture_->actor(*actor_).isStatic) {
            replayChanges(frame.staticChanges);
        } else {
            place_ = frame.movers.find(*actor_, place_);
            hitbox_ = place_ < frame.movers.size() ? std::optional(frame.movers[place_]) : std::nullopt;
        }
        pieces_.clear();
        bounds = hitbox_ ? hitbox_->bounds : Aabb::none();
        const bool isMove = before && hitbox_ && frame.follows && !hitbox_->teleported;
        move = isMove ? std::optional(moveBetween(*before, *hitbox_)) : std::nullopt;
        // A wrap round the screen leads back the way that it came, and much further.
        if (move && dot(*move, velocity_) < 0 &&
            length(*move) > 3 * length(velocity_) + length(bounds.size())) {
            move.reset();
        }
        velocity_ = move.value_or(Vec2{});
    }

    Pieces pieces() {
        if (pieces_.empty()) {
            appendConvexPieces(*hitbox_, pieces_);
        }
        return pieces_;
    }

private:
    void replayChanges(std::size_t count) {
        for (; changes_ < count; ++changes_) {
            const StaticChange& change = capture_->staticChanges[changes_];
            if (const std::size_t place = change.placed.find(*actor_); place < change.placed.size()) {
                hitbox_ = change.placed[place];
            } else if (change.clears || std::ranges::find(change.removed, *actor_) != change.removed.end()) {
                hitbox_.reset();
            }
        }
    }

    const Capture* capture_;
    std::optional<ActorIndex> actor_;
    std::optional<Hitbox> hitbox_;
    std::vector<Convex> pieces_;
    Vec2 velocity_;
    std::size_t place_ = 0;
    std::size_t changes_ = 0;
};

const Phrase& phraseOfApproach(double gap, bool isBetween) {
    if (gap == 0) {
        return isBetween ? phrases::touchedBetweenFrames : phrases::touchedInFrame;
    }
    if (gap < 0) {
        return isBetween ? phrases::deepestBetweenFrames : phrases::deepestInFrame;
    }
    return isBetween ? phrases::nearestBetweenFrames : phrases::nearestInFrame;
}

} // namespace

std::optional<NearestApproach> nearestApproach(const Capture& capture, const Map* map, const CaptureParty& a,
                                               const CaptureParty& b) {
    return nearestApproach(capture, map, a, b, 0, capture.frames.size());
}

std::optional<NearestApproach> nearestApproach(const Capture& capture, const Map* map, const CaptureParty& a,
                                               const CaptureParty& b, FrameIndex first, FrameIndex last) {
    FollowedParty one(capture, map, a);
    FollowedParty other(capture, map, b);
    std::optional<FrameIndex> frame;
    NearestMoment nearest{1, std::numeric_limits<double>::infinity()};
    for (FrameIndex index = first - std::min<FrameIndex>(first, 2);
         index <= last && index < capture.frames.size(); ++index) {
        one.goTo(index);
        other.goTo(index);
        if (index < first || one.bounds.isNone() || other.bounds.isNone()) {
            continue;
        }
        const Vec2 move = one.move && other.move ? *one.move - *other.move : Vec2{};
        const double noise = 1e-7 * (length(move) + length(one.bounds.size()));
        if (-boxOverlap(one.bounds.merged(one.bounds.moved(-move)), other.bounds) >= nearest.gap - noise) {
            continue;
        }
        NearestMoment moment = nearestMoment(one.pieces(), -move, {}, other.pieces());
        // A frame that shows it is better to look at than a moment before it.
        const double atEnd = signedDistance(one.pieces(), {}, other.pieces());
        moment = atEnd <= moment.gap + noise ? NearestMoment{1, atEnd} : moment;
        if (moment.gap < nearest.gap - noise) {
            frame = index;
            nearest = {moment.share, std::abs(moment.gap) <= noise ? 0 : moment.gap};
        }
    }
    if (!frame) {
        return std::nullopt;
    }
    const bool isBetween = nearest.share < 1;
    const std::int64_t number = capture.frames[*frame].number;
    const Quantity gap = asLength(unitsOf(capture, map).fromShown(std::abs(nearest.gap), Unit::Metres));
    return NearestApproach{*frame, nearest.share, nearest.gap,
                           Message(phraseOfApproach(nearest.gap, isBetween), one.label, other.label, gap,
                                   isBetween ? number - 1 : number, number)};
}

} // namespace carom
