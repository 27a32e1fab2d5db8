#include "core/capture/diagnosis/jitter.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase foundJitterInSolid{"jitter", CAROM_TEXT("core", "The %1 shakes by %2, into the %3 and out again. It is probably moved in one frame and pushed out in another. Push it out in the same frame, and set its speed towards the %3 to 0.")};
constexpr Phrase foundJitterAtSolid{"jitter", CAROM_TEXT("core", "The %1 shakes by %2 against the %3. It is probably pushed out too far, or bounces without end. Push it out only until they touch, and set a small speed towards the %3 to 0.")};
constexpr Phrase foundJitter{"jitter", CAROM_TEXT("core", "The %1 shakes by %2. Two corrections probably undo each other, or it steps past its target each time. Limit each step to the distance that is left.")};
// clang-format on
} // namespace phrases

namespace diagnosis {
namespace {

void forgetLegs(Shake& shake) {
    shake = {.travel = shake.travel, .legStart = shake.legStart, .since = {}, .finding = {}};
}

/// Notes the solids that lie along the axis from where the mover is.
void lookAlong(const Examination& exam, const Track& mover, Vec2 axis, Shake& shake) {
    const Vec2 reach = axis * std::max(2 * shake.firstSpan, mover.thickness());
    std::vector<const SolidPiece*> pieces;
    exam.findSolids(mover, mover.bounds.movedOver({-reach, reach}), pieces);
    for (const SolidPiece* piece : pieces) {
        const Separation contact = leastSeparation(mover.pieces(), {}, piece->pieces());
        const double facing = dot(contact.normal, axis);
        if (std::abs(facing) < 0.5) {
            continue;
        }
        shake.isWalledIn[facing > 0 ? 0 : 1] = true;
        if (contact.gap <= mover.slack && (shake.against == nullptr || -contact.gap > shake.depth)) {
            shake.against = piece->solid;
            shake.depth = std::max(shake.depth, -contact.gap);
        }
    }
}

bool goesIntoSolid(const Track& mover, const Shake& shake) {
    return shake.depth > 0.1 * mover.slack && shake.depth > 0.4 * shake.firstSpan;
}

/// How many quick legs in a row show a fault. The less a solid has to do with them, the more it takes.
int legsNeeded(const Track& mover, const Shake& shake) {
    constexpr int never = std::numeric_limits<int>::max();
    const bool goesIn = goesIntoSolid(mover, shake);
    if (shake.firstSpan <= mover.rounding) {
        return goesIn && shake.depth >= 0.9 * shake.firstSpan ? 20 : never;
    }
    if (goesIn) {
        return 6;
    }
    // A ball may rightly rattle between two walls.
    if (shake.isWalledIn[0] && shake.isWalledIn[1]) {
        return never;
    }
    return shake.against != nullptr ? 8 : 12;
}

void reportJitter(Examination& exam, Track& mover, Shake& shake) {
    const Quantity span = exam.distance(shake.firstSpan);
    const Phrase& atSolid =
        goesIntoSolid(mover, shake) ? phrases::foundJitterInSolid : phrases::foundJitterAtSolid;
    const Message message = shake.against != nullptr
                                ? Message(atSolid, mover.label, span, shake.against->label)
                                : Message(phrases::foundJitter, mover.label, span);
    shake.finding = exam.reportMotion(FindingKind::Jitter, shake.since, mover, shake.against, message);
}

void endLeg(Examination& exam, Track& mover, Shake& shake) {
    const double span = std::abs(shake.travel);
    const std::size_t frames = exam.now.index - shake.legStart.index;
    // Sinking for a few frames before each push is slower than a shake in the open.
    const bool goesIn = goesIntoSolid(mover, shake);
    const std::size_t longestPeriod = goesIn || shake.legs < 2 ? 8 : 4;
    const double size = std::max(mover.thickness(), 4 * mover.rounding);
    const bool isQuick = frames < longestPeriod && span > 0.02 * size && span <= size;
    // What dies away is settling, and what varies in the open is being steered.
    const bool keepsUp = shake.finding || (span >= (goesIn ? 0.7 : 0.8) * shake.firstSpan &&
                                           (goesIn || span <= 1.25 * shake.firstSpan));
    if (!isQuick || !keepsUp || frames + shake.lastLegFrames > longestPeriod) {
        forgetLegs(shake);
    }
    if (!isQuick) {
        return;
    }
    if (shake.legs++ == 0) {
        shake.since = shake.legStart;
        shake.firstSpan = span;
    }
    shake.lastLegFrames = frames;
    if (shake.finding) {
        exam.prolong(mover, *shake.finding);
    } else if (shake.legs >= legsNeeded(mover, shake)) {
        reportJitter(exam, mover, shake);
    }
}

void followAxis(Examination& exam, Track& mover, Vec2 axis, Shake& shake) {
    constexpr std::size_t longestLeg = 8;
    const double move = dot(mover.move(), axis);
    if (std::abs(move) > 1e-3 * mover.slack) {
        if (move * shake.travel < 0) {
            endLeg(exam, mover, shake);
        }
        if (move * shake.travel <= 0) {
            shake.travel = 0;
            shake.legStart = exam.now;
        }
        shake.travel += move;
    }
    if (shake.legs > 0 && exam.now.index - shake.legStart.index >= longestLeg) {
        forgetLegs(shake);
    }
    if (shake.legs > 0 && !shake.finding) {
        lookAlong(exam, mover, axis, shake);
    }
}

} // namespace

void checkJitter(Examination& exam, Track& mover) {
    followAxis(exam, mover, {1, 0}, mover.shakes[0]);
    followAxis(exam, mover, {0, 1}, mover.shakes[1]);
}

} // namespace diagnosis
} // namespace carom
