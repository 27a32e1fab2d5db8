#include "core/capture/diagnosis/stays.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase foundEmbedded{"embedded", CAROM_TEXT("core", "The %1 went %2 deep into the %3, and stayed there. After each move, push it out by the depth of the overlap. If the %3 is not solid, give it \"sensor\": true.")};
constexpr Phrase foundStartingInside{"embedded", CAROM_TEXT("core", "The %1 appeared %2 deep in the %3, and nothing pushed it out. Put it where there is room, or push it out by the depth of the overlap. If it is not solid, give it \"sensor\": true.")};
constexpr Phrase foundSinking{"embedded", CAROM_TEXT("core", "The %1 stood on the %3, and then sank %2 into it. Gravity probably kept adding to its speed. When it lands, set its vertical speed to 0 and push it all the way out.")};
constexpr Phrase foundSinkingRider{"embedded", CAROM_TEXT("core", "The %1 rode on the %3, and then sank %2 into it. Move what carries it first, add that move to the rider, and then push the rider out.")};
constexpr Phrase foundPassingThrough{"tunnelling", CAROM_TEXT("core", "The %1 overlapped the %2 by %3, and came out on the far side. Nothing stopped it, or it was pushed out the nearer way. Push it out on the side that it came from, or sweep it.")};
// clang-format on
} // namespace phrases

namespace diagnosis {
namespace {

/// The frames for which something must have stood, to have been standing.
constexpr int standingFrames = 5;

struct Overlap {
    const SolidPiece* piece = nullptr;
    double depth = 0;
    Vec2 normal = {};
};

Overlap deepestOverlap(const Track& mover, Surroundings around) {
    Overlap deepest{.depth = mover.slack};
    for (const SolidPiece* piece : around) {
        if (!piece->solid->oneWay && boxOverlap(mover.bounds, piece->bounds) > deepest.depth) {
            const Separation contact = leastSeparation(mover.pieces(), {}, piece->pieces());
            deepest = -contact.gap > deepest.depth ? Overlap{piece, -contact.gap, contact.normal} : deepest;
        }
    }
    return deepest;
}

Stay stayIn(const Examination& exam, const Track& mover, const SolidPiece& piece) {
    Stay stay{.solid = piece.solid,
              .piece = piece.convex,
              .enteredAt = mover.bounds,
              .restedFrames = mover.restedFrames};
    if (mover.knownMoves > 0 && piece.solid->placedIn != exam.now.index) {
        const std::optional<Impact> impact =
            firstImpact(mover.pieces(), -mover.move(), {}, piece.pieces(), 1e-3 * mover.slack);
        stay.entry = impact ? impact->contact.normal
                            : leastSeparation(mover.pieces(), -mover.move(), piece.pieces()).normal;
    }
    return stay;
}

/// The way back to the face that it came in by.
Vec2 wayBack(const Track& mover, const Stay& stay, Vec2 offset = {}) {
    return *stay.entry * -gapAlong(mover.pieces(), offset, {&stay.piece, 1}, *stay.entry);
}

void reportEmbedded(Examination& exam, Track& mover, Stay& stay) {
    const bool sank = stay.restedFrames >= standingFrames && stay.entry && dot(*stay.entry, exam.up) > 0.5;
    const Phrase& entered = sank ? phrases::foundSinking : phrases::foundEmbedded;
    const Message message(stay.entry || mover.age > exam.now.index - stay.deepSince.index
                              ? entered
                              : phrases::foundStartingInside,
                          mover.label, exam.distance(stay.mostDepth), stay.solid->label);
    stay.finding =
        exam.reportMotion(FindingKind::Embedded, stay.deepSince, mover, stay.solid, message, stay.wayOut);
}

void deepen(Examination& exam, Track& mover, Stay& stay, const Overlap& overlap) {
    const bool isComingOut =
        overlap.depth < stay.lastDepth - 0.01 * mover.slack && overlap.depth < 0.9 * stay.mostDepth;
    stay.lastDepth = overlap.depth;
    stay.mostDepth = std::max(stay.mostDepth, overlap.depth);
    if (stay.entry && !stay.crossed &&
        dot(leastSeparation(mover.pieces(), {}, {&stay.piece, 1}).normal, *stay.entry) < -0.7) {
        stay.crossed = exam.now;
        stay.crossedAt = mover.bounds;
    }
    if (overlap.depth <= mover.deep) {
        stay.deepFrames = 0;
        return;
    }
    if (stay.deepFrames++ == 0) {
        stay.deepSince = exam.now;
        stay.wayOut = stay.entry ? wayBack(mover, stay) : overlap.normal * overlap.depth;
    }
    if (stay.finding) {
        exam.prolong(mover, *stay.finding);
    } else if (!stay.isMissed && stay.deepFrames >= embeddedFrames && (!isComingOut || stay.crossed)) {
        reportEmbedded(exam, mover, stay);
    }
}

/// Reports a mover that has come out opposite to where it went in.
void leave(Examination& exam, Track& mover, const Stay& stay) {
    const Pieces piece(&stay.piece, 1);
    if (stay.finding || stay.isMissed || !stay.entry || mover.wasThrown || stay.solid->goneIn ||
        gapAlong(mover.pieces(), {}, piece, -*stay.entry) < -mover.slack) {
        return;
    }
    // It went through, and not past a corner, if the way between its two ends leads deep.
    const Vec2 from = stay.enteredAt.centre() - mover.bounds.centre();
    const double tolerance = std::min(mover.deep, (mover.thickness() + thicknessOf(stay.piece)) / 4);
    if (nearestMoment(mover.pieces(), from, {}, piece).gap > -tolerance) {
        return;
    }
    const Vec2 offset = stay.crossed ? stay.crossedAt.centre() - mover.bounds.centre() : Vec2{};
    const Message message(phrases::foundPassingThrough, mover.label, stay.solid->label,
                          exam.distance(stay.mostDepth));
    exam.reportMotion(FindingKind::Tunnelling, stay.crossed.value_or(exam.now), mover, stay.solid, message,
                      wayBack(mover, stay, offset));
}

} // namespace

bool standsOn(const Examination& exam, const Track& mover, const Aabb& box, double tolerance) {
    const double gap = exam.up.z > 0 ? mover.bounds.min.z - box.max.z : box.min.z - mover.bounds.max.z;
    return std::abs(gap) <= tolerance && mover.bounds.max.x > box.min.x && box.max.x > mover.bounds.min.x;
}

bool isPlantedOnSlope(const Examination& exam, const Track& mover, Surroundings around) {
    const auto isSlope = [&](const SolidPiece* piece) {
        return kindOf(piece->convex) != ConvexKind::Box &&
               piece->bounds.meets(mover.bounds.grown(mover.slack));
    };
    if (mover.hitbox().kind != HitboxKind::Rect || std::ranges::none_of(around, isSlope)) {
        return false;
    }
    const std::array spine{Convex(mover.spine())};
    bool isOnSlope = false;
    for (const SolidPiece* piece : around) {
        if (!piece->solid->oneWay && leastSeparation(spine, {}, piece->pieces()).gap < -mover.deep) {
            return false;
        }
        // Lifted by its width, it is clear of any slope that one can walk on.
        const Vec2 lift = exam.up * mover.bounds.size().x;
        isOnSlope = isOnSlope || (isSlope(piece) &&
                                  leastSeparation(mover.pieces(), {}, piece->pieces()).gap <= mover.slack &&
                                  leastSeparation(mover.pieces(), lift, piece->pieces()).gap >= -mover.slack);
    }
    return isOnSlope;
}

void noteSlopes(const Examination& exam, Track& mover, Surroundings around) {
    if (std::ranges::any_of(
            around, [](const SolidPiece* piece) { return kindOf(piece->convex) != ConvexKind::Box; })) {
        const bool isPlanted = isPlantedOnSlope(exam, mover, around);
        mover.standsOnItsMiddle =
            mover.standsOnItsMiddle || (isPlanted && deepestOverlap(mover, around).piece != nullptr);
        mover.isSpineOnly = isPlanted || mover.standsOnItsMiddle;
    }
}

void checkStay(Examination& exam, Track& mover, Surroundings around, bool isMissed) {
    std::optional<Stay>& stay = mover.stay;
    if (stay && (mover.knownMoves == 0 || stay->solid->placedIn == exam.now.index)) {
        stay->entry.reset();
    }
    const Overlap overlap = deepestOverlap(mover, around);
    if (overlap.piece == nullptr || isPlantedOnSlope(exam, mover, around)) {
        if (stay) {
            leave(exam, mover, *stay);
            stay.reset();
        }
        return;
    }
    if (!stay) {
        stay = stayIn(exam, mover, *overlap.piece);
    }
    stay->isMissed = isMissed;
    deepen(exam, mover, *stay, overlap);
}

void RiderWatch::check(Examination& exam, Track& rider, Track& carrier) {
    if (carrier.bounds.size().x < 1.5 * rider.bounds.size().x ||
        !rider.bounds.grown(rider.slack).meets(carrier.bounds)) {
        return;
    }
    const std::uint64_t key = std::uint64_t{rider.key} << 32U | carrier.key;
    rider.rests = rider.rests || standsOn(exam, rider, carrier.bounds, rider.slack);
    // Only a game that keeps the two apart leaves them exactly flush.
    if (!carrier.oneWay && standsOn(exam, rider, carrier.bounds, 1e-3 * rider.slack)) {
        Ride& ride = rides_[key];
        ride = {
            .last = exam.now.index, .frames = ride.frames + 1, .deepSince = {}, .wayOut = {}, .finding = {}};
        carrier.isLift = carrier.isLift || (ride.frames >= standingFrames &&
                                            dot(carrier.move(), exam.up) > 0 && !carrier.swerved());
        return;
    }
    const auto found = rides_.find(key);
    if (found == rides_.end() || found->second.frames < 2 * standingFrames) {
        return;
    }
    Ride& ride = found->second;
    ride.last = exam.now.index;
    const Separation contact = leastSeparation(rider.pieces(), {}, carrier.pieces());
    if (-contact.gap <= rider.deep) {
        ride.deepFrames = 0;
    } else if (ride.deepFrames++ == 0) {
        ride.deepSince = exam.now;
        ride.wayOut = exam.up * -gapAlong(rider.pieces(), {}, carrier.pieces(), exam.up);
    } else if (ride.finding) {
        exam.prolong(rider, *ride.finding);
    } else if (ride.deepFrames >= embeddedFrames) {
        const Message message(phrases::foundSinkingRider, rider.label, exam.distance(-contact.gap),
                              carrier.label);
        ride.finding =
            exam.reportMotion(FindingKind::Embedded, ride.deepSince, rider, &carrier, message, ride.wayOut);
    }
}

void RiderWatch::endFrame(FrameIndex frame) {
    std::erase_if(rides_, [&](const auto& entry) { return entry.second.last != frame; });
}

} // namespace diagnosis
} // namespace carom
