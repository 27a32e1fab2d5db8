#include "core/capture/diagnosis/leaps.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase foundThrownAcross{"teleport", CAROM_TEXT("core", "The %1 entered the %2 %3 %4 and was pushed out %5 %6. Resolve X and Y separately.")};
constexpr Phrase foundThrownThrough{"teleport", CAROM_TEXT("core", "The %1 entered the %2 %3 %4 and was pushed out %5 %6, on the far side. Push it out on the side that it came from.")};
constexpr Phrase foundLeap{"teleport", CAROM_TEXT("core", "The %1 was moving %2 a frame, and then jumped %3 in one. Look for code that sets its position. If the jump is meant, give it \"teleport\": true in that frame.")};
constexpr Phrase foundPlunge{"teleport", CAROM_TEXT("core", "The %1 stood for %2 frames, and then dropped %3 in its first frame off the edge. Gravity probably kept adding to its speed. Set its vertical speed to 0 when it lands.")};
constexpr Phrase enteredFromSide{"from-side", CAROM_TEXT("core", "from the side")};
constexpr Phrase enteredFromAbove{"from-above", CAROM_TEXT("core", "from above")};
constexpr Phrase enteredFromBelow{"from-below", CAROM_TEXT("core", "from below")};
constexpr Phrase thrownUpward{"upward", CAROM_TEXT("core", "upward")};
constexpr Phrase thrownDownward{"downward", CAROM_TEXT("core", "downward")};
constexpr Phrase thrownLeft{"leftward", CAROM_TEXT("core", "to the left")};
constexpr Phrase thrownRight{"rightward", CAROM_TEXT("core", "to the right")};
// clang-format on
} // namespace phrases

namespace diagnosis {
namespace {

/// The share of its own size by which a right game may lift a mover, as onto a step.
constexpr double stepShare = 0.55;

bool isSideways(Vec2 direction) {
    return std::abs(direction.x) > std::abs(direction.z);
}

Vec2 mainAxisOf(Vec2 move) {
    return isSideways(move) ? Vec2{std::copysign(1.0, move.x), 0} : Vec2{0, std::copysign(1.0, move.z)};
}

const Phrase& sideNamed(Vec2 normal, Vec2 up) {
    if (isSideways(normal)) {
        return phrases::enteredFromSide;
    }
    return dot(normal, up) > 0 ? phrases::enteredFromAbove : phrases::enteredFromBelow;
}

const Phrase& directionNamed(Vec2 normal, Vec2 up) {
    if (isSideways(normal)) {
        return normal.x > 0 ? phrases::thrownRight : phrases::thrownLeft;
    }
    return dot(normal, up) > 0 ? phrases::thrownUpward : phrases::thrownDownward;
}

/// A push that has left a mover against a face.
struct Push {
    /// Of that face, outward.
    Vec2 normal;
    double distance = 0;

    /// The way to where the mover was before it.
    Vec2 undone() const { return normal * -distance; }
};

std::optional<Push> pushAlong(const Track& mover, Vec2 normal) {
    const double moved = dot(mover.move(), normal);
    const double across = std::abs(cross(mover.move(), normal));
    const double size = mover.sizeAlong(normal);
    const double speed = mover.knownMoves > 1 ? mover.earlierSpeed() : across;
    const double pushed = moved - dot(mover.velocity(), normal);
    // A game that resolves a frame late only takes back what the mover went in.
    const double wentIn = -std::min(dot(mover.moves[1], normal), dot(mover.moves[2], normal));
    const bool isThrow = moved > std::max({stepShare * size, 1.2 * wentIn, 2 * mover.rounding}) &&
                         pushed > std::max(stepShare * size, 1.5 * speed) &&
                         across <= 1.5 * speed + mover.thickness() / 2;
    return isThrow ? std::optional(Push{normal, pushed}) : std::nullopt;
}

std::optional<Push> pushOutOf(const Track& mover, Pieces other) {
    const Separation contact = leastSeparation(mover.pieces(), {}, other);
    if (std::abs(contact.gap) > mover.slack) {
        return std::nullopt;
    }
    const Vec2 axis = mainAxisOf(mover.move());
    const bool isFlush = std::abs(gapAlong(mover.pieces(), {}, other, axis)) <= mover.slack;
    const std::optional<Push> push = pushAlong(mover, isFlush ? axis : contact.normal);
    // A short dash may end near a face by chance, where a push ends on it.
    const bool isNearOnly = contact.gap > 0.9 * std::max(mover.rounding, 0.02 * mover.thickness());
    return push && isNearOnly && push->distance < 2.5 * mover.sizeAlong(push->normal) ? std::nullopt : push;
}

/// `entry` is how the mover lay in `entered` before the push.
void reportThrow(Examination& exam, Track& mover, const Thing& entered, const Push& push,
                 const Separation& entry) {
    const double alike = dot(entry.normal, push.normal);
    const bool wasSpawnedInside = mover.wasSpawned && mover.age <= 2 && -entry.gap > mover.deep;
    // The nearest way out is a right correction, however long.
    if (alike > 0.7 || wasSpawnedInside) {
        return;
    }
    const Message message(alike < -0.7 ? phrases::foundThrownThrough : phrases::foundThrownAcross,
                          mover.label, entered.label, exam.distance(-entry.gap),
                          Message(sideNamed(entry.normal, exam.up)),
                          exam.distance(std::min(push.distance, dot(mover.move(), push.normal))),
                          Message(directionNamed(push.normal, exam.up)));
    const FindingId finding = exam.reportMotion(FindingKind::Teleport, exam.now, mover, &entered, message,
                                                push.undone() - entry.normal * entry.gap);
    mover.leap = {Leap::Kind::Thrown, exam.now, push.normal * push.distance, mover.velocity(), {finding}};
    mover.wasThrown = true;
    // The push is no part of its velocity.
    mover.moves[0] += push.undone();
}

bool isOverlapping(const Track& mover, const Separation& separation) {
    return -separation.gap > 1e-4 * mover.slack;
}

FindingId reportLeap(Examination& exam, Track& mover) {
    const Leap& leap = mover.leap;
    const Message message(phrases::foundLeap, mover.label, exam.distance(length(leap.velocity)),
                          exam.distance(length(leap.move)));
    return exam.reportMotion(FindingKind::Teleport, leap.frame, mover, nullptr, message,
                             leap.velocity - leap.move);
}

/// Whether it starts to fall at a speed that it can only have gathered while it stood.
bool plunges(const Examination& exam, const Track& mover) {
    constexpr int longRest = 10;
    const double fall = -dot(mover.move(), exam.up);
    return mover.restedFrames >= longRest && fall > mover.bounds.size().z &&
           fall > 4 * mover.earlierSpeed() && fall > 4 * std::abs(mover.move().x) &&
           (mover.move().x != 0 || mover.velocity().x != 0);
}

} // namespace

bool mayHaveLeapt(const Track& mover) {
    return lengthSquared(mover.move() - mover.velocity()) > std::pow(mover.deep, 2);
}

void settleLeap(Examination& exam, Track& mover) {
    const Leap& leap = mover.leap;
    if (leap.kind == Leap::Kind::None) {
        return;
    }
    const bool isKnown = mover.knownMoves > 0;
    // The share of the leap that the next move repeats.
    const double onward = isKnown ? dot(mover.move(), leap.move) / lengthSquared(leap.move) : 0;
    const bool keepsPace = isKnown && lengthSquared(mover.move()) > lengthSquared(leap.move) / 9;
    // With no earlier move to tell by, a wrap round the screen shows only now, or is guessed from its length.
    const bool wasWrap = isKnown ? onward < 0 && !keepsPace : length(leap.move) > 20 * mover.thickness();
    const bool isExplained = leap.kind == Leap::Kind::FirstMove ? wasWrap : onward > 0.4;
    if (isExplained) {
        for (const FindingId finding : leap.findings) {
            exam.log.doubt(finding);
        }
    } else if (leap.kind == Leap::Kind::Open && leap.findings.empty() && isKnown && !keepsPace) {
        reportLeap(exam, mover);
    }
    if (leap.kind == Leap::Kind::FirstMove && isExplained) {
        mover.moves[1] = mover.move();
        mover.topSpeed = length(mover.move());
    }
    mover.leap = {};
}

void checkThrow(Examination& exam, Track& mover, Surroundings around) {
    for (const SolidPiece* face : around) {
        const std::optional<Push> push =
            !face->solid->oneWay && boxOverlap(mover.bounds, face->bounds) >= -mover.slack
                ? pushOutOf(mover, face->pieces())
                : std::nullopt;
        if (!push) {
            continue;
        }
        // In a wall of tiles, it may have entered another tile than the one that it was put on.
        const SolidPiece* entered = face;
        Separation entry = leastSeparation(mover.pieces(), push->undone(), face->pieces());
        for (const SolidPiece* piece : isOverlapping(mover, entry) ? Surroundings() : around) {
            const Separation within = leastSeparation(mover.pieces(), push->undone(), piece->pieces());
            if (!piece->solid->oneWay && within.gap < entry.gap) {
                entered = piece;
                entry = within;
            }
        }
        if (isOverlapping(mover, entry)) {
            reportThrow(exam, mover, *entered->solid, *push, entry);
            return;
        }
    }
}

void checkThrow(Examination& exam, Track& mover, const Track& other) {
    if (other.oneWay || boxOverlap(mover.bounds, other.bounds) < -mover.slack ||
        lengthSquared(other.move()) > lengthSquared(mover.move()) / 4) {
        return;
    }
    if (const std::optional<Push> push = pushOutOf(mover, other.pieces())) {
        const Separation entry = leastSeparation(mover.pieces(), push->undone(), other.pieces());
        // Things that simply overlap may end flush by chance, but not exactly so.
        const bool isFlush =
            std::abs(gapAlong(mover.pieces(), {}, other.pieces(), push->normal)) <= mover.rounding;
        if (isFlush && isOverlapping(mover, entry) && length(mover.move()) > 2 * mover.earlierSpeed()) {
            reportThrow(exam, mover, other, *push, entry);
        }
    }
}

bool seemsPutBack(const Examination& exam, const Track& mover) {
    const Vec2 move = mover.move();
    if (mover.knownMoves == 1) {
        // With no earlier move to tell by, a wrap is one that spans all that has been seen in play.
        constexpr FrameIndex framesToSeeAll = 30;
        const double span = std::abs(dot(exam.roamed.size(), mainAxisOf(move)));
        return exam.now.index >= framesToSeeAll &&
               exam.roamed.grown(span / 10).contains(mover.bounds.centre()) &&
               length(move) > std::max(0.8 * span, 20 * mover.thickness());
    }
    const double speed = mover.earlierSpeed();
    if (length(move) <= std::max(3 * speed, 2 * mover.thickness())) {
        return false;
    }
    const auto turnsBack = [&](double moved, double heading) {
        return moved * heading < 0 && std::abs(heading) > 0.1 && std::abs(moved) > length(move) / 2;
    };
    return turnsBack(move.x, mover.heading.x) || turnsBack(move.z, mover.heading.z) ||
           (length(mover.bounds.centre() - mover.birthplace) <= speed + mover.thickness() / 2);
}

void checkOpenLeap(Examination& exam, Track& mover, Surroundings around) {
    if (mover.knownMoves < 2) {
        return;
    }
    const Vec2 move = mover.move();
    if (plunges(exam, mover)) {
        const Message message(phrases::foundPlunge, mover.label, mover.restedFrames,
                              exam.distance(std::abs(move.z)));
        exam.reportMotion(FindingKind::Teleport, exam.now, mover, nullptr, message, Vec2{0, -move.z});
        return;
    }
    const double speed = mover.earlierSpeed();
    const double size = std::max({mover.bounds.size().x, mover.bounds.size().z, 4 * mover.rounding});
    if (mover.stay || length(move) <= std::max(6 * speed, 2 * size)) {
        return;
    }
    bool endsOnFace = false;
    for (const SolidPiece* piece : around) {
        const Separation contact = leastSeparation(mover.pieces(), {}, piece->pieces());
        const double facing = contact.gap <= mover.slack ? dot(contact.normal, move) / length(move) : 0;
        // What a solid has stopped made a move of its own, and what is in a solid has its own rule.
        if (facing < -0.5 || contact.gap < -mover.deep) {
            return;
        }
        const double behind = gapAlong(mover.pieces(), {}, piece->pieces(), mainAxisOf(move));
        endsOnFace = endsOnFace || (contact.gap <= mover.slack && std::abs(behind) <= mover.slack);
    }
    // A piece on a board hops from rest, by a cell that may be a few times its size.
    if (speed == 0 && !endsOnFace && length(move) <= 4 * size) {
        return;
    }
    mover.leap = {Leap::Kind::Open, exam.now, move, mover.velocity()};
    // Anything less could be the start of a dash, and waits for the next frame.
    if (speed > 0 && length(move) > std::max(20 * speed, 4 * size)) {
        mover.leap.findings = {reportLeap(exam, mover)};
    }
}

} // namespace diagnosis
} // namespace carom
