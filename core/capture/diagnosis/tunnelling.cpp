#include "core/capture/diagnosis/tunnelling.h"

#include <functional>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase foundTunnelling{"tunnelling", CAROM_TEXT("core", "The %1 moved %2 in a frame; it and the %3 are %4 thick together. Sweep it, or use %5 substeps.")};
constexpr Phrase foundClipping{"tunnelling", CAROM_TEXT("core", "The %1 moved %2 in a frame, and cut through the edge of the %3 for %4 of the way. Sweep it, or use %5 substeps.")};
constexpr Phrase foundPassing{"tunnelling", CAROM_TEXT("core", "The %1 and the %2 closed by %3 in a frame, and would have overlapped for only %4 of that. Sweep one against the other, or use %5 substeps. If they are not meant to collide, list their types under \"ignore\".")};
constexpr Phrase foundFallingThrough{"tunnelling", CAROM_TEXT("core", "The %1 stood for %2 frames, and then fell %3 in one, through the %4. Gravity probably kept adding to its speed. Set its vertical speed to 0 when it lands.")};
// clang-format on
} // namespace phrases

namespace diagnosis {
namespace {

/// A straight move that starts and ends clear of a piece, and leads through it.
struct Crossing {
    /// The share of the move at which it goes in, and the outward normal there.
    double time = 0;
    Vec2 normal;
    /// The shortest step aside that would have missed the piece.
    Vec2 aside;
    /// It leads through the middle, so that it cuts no corner.
    bool isCentral = false;
    /// It starts or ends in touch with the piece.
    bool hugs = false;
    /// It comes out opposite to where it went in.
    bool isThrough = false;
    /// The length of the part of the move for which the two overlap.
    double overlapped = 0;
};

/// The depth below which a mover only touches something. It stays small enough to tell a thin wall.
double touchingDepth(const Track& mover, double slack, const Aabb& other) {
    const double together = mover.thickness() + std::min(other.size().x, other.size().z);
    return std::max(std::min(slack, together / 4), mover.rounding * 1e-6);
}

/// `mover` lies where the move ends.
std::optional<Crossing> crossingOf(Pieces mover, Vec2 move, Pieces other, double tolerance) {
    const double endGap = leastSeparation(mover, {}, other).gap;
    const double startGap = leastSeparation(mover, -move, other).gap;
    if (std::min(startGap, endGap) < -tolerance) {
        return std::nullopt;
    }
    const std::optional<Impact> impact = firstImpact(mover, -move, {}, other, tolerance);
    if (!impact) {
        return std::nullopt;
    }
    const Vec2 side = perpendicular(move) / length(move);
    const double left = -gapAlong(mover, {}, other, side);
    const double right = -gapAlong(mover, {}, other, -side);
    const std::optional<Impact> back = firstImpact(mover, {}, -move, other, tolerance);
    constexpr double middleShare = 0.35;
    return Crossing{impact->time,
                    impact->contact.normal,
                    left < right ? side * left : -side * right,
                    std::min(left, right) >= middleShare * (left + right),
                    std::min(startGap, endGap) <= tolerance,
                    back && dot(back->contact.normal, impact->contact.normal) < -0.5,
                    length(move) * (1 - impact->time - (back ? back->time : 0))};
}

/// Searches for a way, other than the straight one, by which a right game could have made a move. Places are
/// offsets from where the move ends.
class DetourSearch {
public:
    /// `isClear` tells whether the straight way between two places is free.
    DetourSearch(Vec2 move, std::function<bool(Vec2, Vec2)> isClear)
        : start_(-move), isClear_(std::move(isClear)) {}

    bool leadsThrough(Vec2 place) const { return isClear_(start_, place) && isClear_(place, {}); }

    bool findsOneAxisAtATime() const { return leadsThrough({0, start_.z}) || leadsThrough({start_.x, 0}); }

    /// As something that slides over a bump does.
    bool findsArc(Vec2 aside, double mostHeight) const {
        for (const double factor : {1.0, 1.5, 2.5}) {
            for (const double share : {0.5, 0.25, 0.75, 0.0, 1.0}) {
                if (length(aside) * factor <= mostHeight && leadsThrough(start_ * share + aside * factor)) {
                    return true;
                }
            }
        }
        return false;
    }

    /// On at its old velocity, and then off something to where it is, within its speed.
    bool findsBounce(Vec2 velocity, double reach) const {
        constexpr int samples = 16;
        for (int i = 1; i <= samples; ++i) {
            const Vec2 turn = start_ + velocity * (static_cast<double>(i) / samples);
            if (length(turn - start_) + length(turn) <= reach && leadsThrough(turn)) {
                return true;
            }
        }
        return false;
    }

private:
    Vec2 start_;
    std::function<bool(Vec2, Vec2)> isClear_;
};

/// The solids that a mover could have met on any way that it had time for.
class Obstacles {
public:
    Obstacles(const Examination& exam, const Track& mover, const SolidPiece& crossed) : mover_(&mover) {
        const double reach =
            std::max(length(mover.velocity()), std::min(length(mover.move()), mover.thickness()));
        exam.findSolids(mover, mover.sweptBounds().grown(reach), pieces_);
        std::erase_if(pieces_,
                      [&](const SolidPiece* piece) { return piece->solid->oneWay && piece != &crossed; });
    }

    std::optional<Impact> firstBetween(Vec2 from, Vec2 to) const {
        std::optional<Impact> first;
        const Aabb swept = mover_->bounds.movedOver(Aabb::between(from, to));
        for (const SolidPiece* piece : pieces_) {
            const std::optional<Impact> impact =
                swept.meets(piece->bounds) ? firstImpact(mover_->sweptPieces(), from, to, piece->pieces(),
                                                         touchingDepth(*mover_, mover_->slack, piece->bounds))
                                           : std::nullopt;
            first = impact && (!first || impact->time < first->time) ? impact : first;
        }
        return first;
    }

    /// Whether it can get to where it is by bouncing or sliding from solid to solid, from its old velocity.
    bool allowRicochet(double restitution, double reach) const {
        constexpr int mostBounces = 6;
        Vec2 at = -mover_->move();
        Vec2 rest = mover_->velocity();
        for (int bounce = 0; bounce < mostBounces; ++bounce) {
            const std::optional<Impact> impact = firstBetween(at, at + rest);
            if (!impact) {
                return false;
            }
            at += rest * impact->time;
            reach -= length(rest) * impact->time;
            if (length(at) <= reach && !firstBetween(at, {})) {
                return true;
            }
            const Vec2 normal = impact->contact.normal;
            rest = (rest - normal * ((1 + restitution) * dot(rest, normal))) * (1 - impact->time);
        }
        return false;
    }

private:
    const Track* mover_;
    std::vector<const SolidPiece*> pieces_;
};

/// Whether no right game takes a mover round that way: through the middle, or from side to side as a shot
/// flies.
bool isPlainlyThrough(const Crossing& crossing, const Track& mover) {
    const bool isShot = mover.knownMoves > 2 && !mover.swerved() && !mover.swerved(1) &&
                        length(mover.move()) > 3 * mover.thickness();
    return crossing.isCentral || (crossing.isThrough && isShot);
}

bool couldGoRound(const DetourSearch& search, const Crossing& crossing, const Track& mover, Vec2 move) {
    return !isPlainlyThrough(crossing, mover) &&
           (search.findsOneAxisAtATime() ||
            ((crossing.hugs || mover.swerved()) &&
             search.findsArc(crossing.aside, std::min(length(move) / 2, mover.thickness()))));
}

bool hasDetour(const Examination& exam, const Track& mover, const SolidPiece& piece,
               const Crossing& crossing) {
    const Obstacles obstacles(exam, mover, piece);
    const DetourSearch search(mover.move(),
                              [&](Vec2 from, Vec2 to) { return !obstacles.firstBetween(from, to); });
    if (couldGoRound(search, crossing, mover, mover.move())) {
        return true;
    }
    const double reach = 1.25 * mover.earlierSpeed() + mover.rounding;
    if (mover.swerved() && (obstacles.allowRicochet(1, reach) || obstacles.allowRicochet(0, reach) ||
                            search.findsBounce(mover.velocity(), reach))) {
        return true;
    }
    // After a bounce in the last frame too, its velocity is not known: only that it is faster than this move.
    const double spare =
        std::sqrt(std::max(0.0, std::pow(mover.earlierSpeed(), 2) - lengthSquared(mover.move()))) / 2;
    return mover.swerved(1) && search.findsArc(crossing.aside, spare);
}

/// A one-way platform stops only what comes down on it.
bool landsOnOneWay(const Examination& exam, const Track& mover, Vec2 move, const Crossing& crossing) {
    // Where the game has not said which way is up, what slows down is taken to be rising.
    const bool slowsDown = mover.knownMoves > 1 && std::abs(mover.move().z) < std::abs(mover.velocity().z);
    return dot(crossing.normal, exam.up) > 0.5 && dot(move, exam.up) < 0 && (exam.knowsUp || !slowsDown);
}

std::int64_t substepsFor(double moved, double thickness) {
    constexpr double most = 1e9;
    return static_cast<std::int64_t>(std::clamp(moved / thickness, 1.0, most)) + 1;
}

std::optional<Message> explainFall(const Examination& exam, const Track& mover, const Thing& other) {
    constexpr int longRest = 5;
    const double fall = -dot(mover.move(), exam.up);
    if (mover.restedFrames < longRest || fall <= std::abs(mover.move().x)) {
        return std::nullopt;
    }
    return Message(phrases::foundFallingThrough, mover.label, mover.restedFrames, exam.distance(fall),
                   other.label);
}

Message explainCrossing(const Examination& exam, const Track& mover, const SolidPiece& piece,
                        const Crossing& crossing) {
    const Pieces own = mover.sweptPieces();
    const double moved = length(mover.move());
    const double together = -gapAlong(own, {}, piece.pieces(), crossing.normal) -
                            gapAlong(own, {}, piece.pieces(), -crossing.normal);
    const double overlapped = std::max(crossing.overlapped, touchingDepth(mover, mover.slack, piece.bounds));
    const bool isWhole = overlapped >= 0.9 * together;
    const double thickness = isWhole ? together : overlapped;
    return explainFall(exam, mover, *piece.solid)
        .value_or(Message(isWhole ? phrases::foundTunnelling : phrases::foundClipping, mover.label,
                          exam.distance(moved), piece.solid->label, exam.distance(thickness),
                          substepsFor(moved, thickness)));
}

/// How far a mover may have strayed from its straight move, by bouncing off something within the frame.
double strayOf(const Track& mover) {
    if (!mover.swerved() && !mover.swerved(1)) {
        return 0;
    }
    const double speed = mover.earlierSpeed() + mover.rounding;
    return std::sqrt(std::max(0.0, speed * speed - lengthSquared(mover.move()))) / 2;
}

/// The next frame may show that a mover's first known move was a wrap round the screen.
void noteFirstMove(const Examination& exam, Track& mover, FindingId finding) {
    if (mover.knownMoves == 1) {
        mover.leap.kind = Leap::Kind::FirstMove;
        mover.leap.frame = exam.now;
        mover.leap.move = mover.move();
        mover.leap.findings.push_back(finding);
    }
}

} // namespace

bool checkTunnelling(Examination& exam, Track& mover, Surroundings around) {
    const Vec2 move = mover.move();
    const Aabb swept = mover.sweptBounds();
    const SolidPiece* crossed = nullptr;
    Crossing first;
    for (const SolidPiece* piece : around) {
        const double tolerance = touchingDepth(mover, mover.slack, piece->bounds);
        if (boxOverlap(swept, piece->bounds) <= tolerance || move == Vec2{} ||
            piece->solid->placedIn == exam.now.index) {
            continue;
        }
        const std::optional<Crossing> crossing =
            crossingOf(mover.sweptPieces(), move, piece->pieces(), tolerance);
        if (!crossing || (piece->solid->oneWay && !landsOnOneWay(exam, mover, move, *crossing))) {
            continue;
        }
        // Of two tiles in one face, the one that it hits more squarely.
        const bool isSquarer = lengthSquared(crossing->aside) > lengthSquared(first.aside);
        if (crossed == nullptr || crossing->time < first.time ||
            (crossing->time == first.time && isSquarer)) {
            crossed = piece;
            first = *crossing;
        }
    }
    if (crossed == nullptr || hasDetour(exam, mover, *crossed, first)) {
        return false;
    }
    const Message message = explainCrossing(exam, mover, *crossed, first);
    noteFirstMove(exam, mover,
                  exam.reportMotion(FindingKind::Tunnelling, exam.now, mover, crossed->solid, message,
                                    move * (first.time - 1)));
    return true;
}

void checkTunnelling(Examination& exam, Track& one, Track& other) {
    const bool isOneFirst =
        one.oneWay == other.oneWay ? lengthSquared(one.move()) >= lengthSquared(other.move()) : other.oneWay;
    Track& mover = isOneFirst ? one : other;
    Track& met = isOneFirst ? other : one;
    const Vec2 move = mover.move() - met.move();
    const double tolerance = touchingDepth(mover, std::min(mover.slack, met.slack), met.bounds);
    if (mover.oneWay || length(move) <= 2 * tolerance ||
        boxOverlap(mover.bounds.merged(mover.bounds.moved(-move)), met.bounds) <= tolerance) {
        return;
    }
    const Pieces own = mover.sweptPieces();
    const Pieces others = met.sweptPieces();
    const std::optional<Crossing> crossing = crossingOf(own, move, others, tolerance);
    if (!crossing || (met.oneWay && !landsOnOneWay(exam, mover, move, *crossing)) ||
        length(crossing->aside) <= strayOf(mover) + strayOf(met)) {
        return;
    }
    const DetourSearch search(
        move, [&](Vec2 from, Vec2 to) { return !firstImpact(own, from, to, others, tolerance); });
    // Most games move one object and then the other, so the two need not have been on the way at once.
    if (couldGoRound(search, *crossing, mover, move) ||
        (!crossing->isCentral && (search.leadsThrough(-mover.move()) || search.leadsThrough(met.move())))) {
        return;
    }
    const double overlapped = std::max(crossing->overlapped, tolerance);
    const Message passing(phrases::foundPassing, mover.label, met.label, exam.distance(length(move)),
                          exam.distance(overlapped), substepsFor(length(move), overlapped));
    const FindingId finding = exam.reportMotion(FindingKind::Tunnelling, exam.now, mover, &met,
                                                explainFall(exam, mover, met).value_or(passing),
                                                mover.move() * (crossing->time - 1));
    noteFirstMove(exam, mover, finding);
}

} // namespace diagnosis
} // namespace carom
