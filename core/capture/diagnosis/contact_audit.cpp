#include "core/capture/diagnosis/contact_audit.h"

#include "core/capture/diagnosis/stays.h"

#include <utility>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase foundMissedContact{"missed-contact", CAROM_TEXT("core", "The %1 overlaps the %2 by %3, and the game logged no contact. It probably skips this pair, or tests a smaller shape or an old position. Test the whole shapes after they move. If they are not meant to collide, list their types under \"ignore\".")};
constexpr Phrase foundBoxContact{"false-contact", CAROM_TEXT("core", "The game logged a contact between the %1 and the %2, which are %3 apart. Only their bounding boxes overlap. After the boxes, test the shapes themselves.")};
constexpr Phrase foundFalseContact{"false-contact", CAROM_TEXT("core", "The game logged a contact between the %1 and the %2, which are %3 apart. It probably tests a larger shape, or one in another place. Check the size and the origin of each hitbox.")};
// clang-format on
} // namespace phrases

namespace diagnosis {
namespace {

std::uint64_t orderedKey(std::uint32_t first, std::uint32_t second) {
    return std::uint64_t{first} << 32U | second;
}

std::uint64_t pairKey(const Thing& a, const Thing& b) {
    return orderedKey(std::min(a.key, b.key), std::max(a.key, b.key));
}

std::array<std::uint32_t, 2> sidesOf(std::uint64_t pair) {
    return {static_cast<std::uint32_t>(pair >> 32U), static_cast<std::uint32_t>(pair)};
}

/// How one side of a logged contact moved in the frame. Places are offsets from its latest hitbox.
struct Passage {
    Vec2 start = {};
    Vec2 end = {};
    /// Where it would have got to if nothing had stopped it.
    Vec2 unhindered = {};
    double speed = 0;
    /// How far that guess may be out, as under gravity.
    double doubt = 0;
    /// Whether its velocity at the start is known, and whether that is a good guess.
    bool isKnown = true;
    bool isSteady = true;
    bool swerved = false;
    bool isExcused = false;
};

Passage passageOf(const Examination& exam, const Track* mover) {
    if (mover == nullptr) {
        return {};
    }
    // One that was removed as it hit is taken to have flown on.
    const bool isGone = mover->seenIn != exam.now.index;
    const std::size_t ago = isGone ? 0 : 1;
    const Vec2 velocity = mover->moves[ago];
    const Vec2 start = isGone ? Vec2{} : -mover->move();
    const bool isKnown = mover->knownMoves > ago;
    const bool isSteady = !mover->swerved(ago);
    return {.start = start,
            .end = isGone ? velocity : Vec2{},
            .unhindered = start + velocity,
            .speed = mover->topSpeed,
            .doubt = mover->knownMoves > ago + 1 && isSteady ? length(velocity - mover->moves[ago + 1]) : 0,
            .isKnown = isKnown,
            .isSteady = isSteady,
            .swerved = !isGone && mover->swerved(),
            .isExcused = isGone ? !isKnown || !exam.frame->follows
                                : mover->teleported || mover->wasThrown || mover->wasPutBack};
}

/// Whether the two came within `tolerance` on any way that a game tests: to where either was going or where
/// it ended, and along one axis first.
bool touchedOnTheWay(Pieces own, const Passage& a, Pieces others, const Passage& b, double tolerance) {
    const Vec2 from = a.start - b.start;
    const Vec2 unhindered = a.unhindered - b.unhindered;
    const std::array ends{unhindered,
                          a.end - b.end,
                          a.unhindered - b.end,
                          a.end - b.unhindered,
                          Vec2{unhindered.x, from.z},
                          Vec2{from.x, unhindered.z}};
    return std::ranges::any_of(
        ends, [&](Vec2 to) { return nearestMoment(own, from, to, others).gap <= tolerance; });
}

bool areBoxes(Pieces a, Pieces b) {
    return kindOf(a.front()) == ConvexKind::Box && kindOf(b.front()) == ConvexKind::Box;
}

bool isNewborn(const Track* mover) {
    return mover != nullptr && mover->wasSpawned && mover->age == 0;
}

} // namespace

void ContactAudit::beginFrame(const Examination& exam) {
    logged_.clear();
    std::swap(keys_, lastKeys_);
    keys_.clear();
    for (const auto& [first, second] : exam.frame->contacts) {
        Pair pair{trackOf_(first), trackOf_(second)};
        if (pair.mover == nullptr || pair.otherMover == nullptr) {
            pair.solid = exam.scenery.find(*exam.capture, pair.mover == nullptr ? first : second);
            pair.mover = pair.mover == nullptr ? std::exchange(pair.otherMover, nullptr) : pair.mover;
        }
        if (pair.mover == nullptr || (pair.otherMover == nullptr && pair.solid == nullptr) ||
            first == second) {
            continue;
        }
        logged_.push_back(pair);
        keys_.push_back(orderedKey(pair.mover->key, pair.other().key));
        keys_.push_back(orderedKey(pair.other().key, pair.mover->key));
        logsMapSolids_ = logsMapSolids_ || std::holds_alternative<Party>(pair.other().party);
        if (pair.mover->sensor || pair.other().sensor) {
            loggedSensorTypes_.insert(TypeTable::keyOf(pair.mover->type, pair.other().type));
        }
    }
    std::ranges::sort(keys_);
    keys_.erase(std::ranges::unique(keys_).begin(), keys_.end());
}

bool ContactAudit::isLogged(const Thing& a, const Thing& b) const {
    return std::ranges::binary_search(keys_, pairKey(a, b));
}

std::optional<double> ContactAudit::speedIfJostled(const Track* mover, const Thing& partner) const {
    if (mover == nullptr) {
        return std::nullopt;
    }
    std::optional<double> speed;
    for (const std::vector<std::uint64_t>* keys : {&keys_, &lastKeys_}) {
        for (const std::uint64_t key :
             std::span(std::ranges::lower_bound(*keys, orderedKey(mover->key, 0)),
                       std::ranges::lower_bound(*keys, orderedKey(mover->key + 1, 0)))) {
            if (key != orderedKey(mover->key, partner.key)) {
                const Track* third = trackOf_(static_cast<ActorIndex>(key));
                speed =
                    std::max(speed.value_or(0), mover->topSpeed + (third != nullptr ? third->topSpeed : 0));
            }
        }
    }
    return speed;
}

bool ContactAudit::checkMissed(Examination& exam, Track& mover) {
    exam.scenery.findNear(mover.bounds, near_);
    const auto depthIn = [&](const SolidPiece* piece) {
        return boxOverlap(mover.bounds, piece->bounds) <= mover.slack
                   ? 0
                   : -leastSeparation(mover.pieces(), {}, piece->pieces()).gap;
    };
    std::erase_if(near_, [&](const SolidPiece* piece) { return depthIn(piece) <= mover.slack; });
    if (near_.empty() || isPlantedOnSlope(exam, mover, near_)) {
        return false;
    }
    bool isMissed = false;
    for (const SolidPiece* piece : near_) {
        const Solid& solid = *piece->solid;
        // Many games stop at the first tile that they find.
        const auto standsIn = [&](const SolidPiece* tile) {
            return tile->solid != &solid && tile->solid->type == solid.type && isLogged(mover, *tile->solid);
        };
        if ((logsMapSolids_ || std::holds_alternative<ActorIndex>(solid.party)) &&
            std::ranges::none_of(near_, standsIn)) {
            isMissed = auditOverlap(exam, {&mover, nullptr, &solid}, depthIn(piece)) || isMissed;
        }
    }
    return isMissed;
}

void ContactAudit::checkMissed(Examination& exam, Track& one, Track& other) {
    const double slack = std::min(one.slack, other.slack);
    if (boxOverlap(one.bounds, other.bounds) > slack) {
        if (const double depth = -leastSeparation(one.pieces(), {}, other.pieces()).gap; depth > slack) {
            auditOverlap(exam, {&one, &other}, depth);
        }
    }
}

bool ContactAudit::auditOverlap(Examination& exam, const Pair& pair, double depth) {
    const Track& mover = *pair.mover;
    const Thing& other = pair.other();
    if (mover.oneWay || other.oneWay || !exam.types.collide(mover.type, other.type) ||
        ((mover.sensor || other.sensor) &&
         !loggedSensorTypes_.contains(TypeTable::keyOf(mover.type, other.type)))) {
        return false;
    }
    const auto [entry, isNew] = overlaps_.try_emplace(pairKey(mover, other));
    Meeting& meeting = entry->second;
    meeting.last = exam.now.index;
    if (isNew) {
        meeting.beganAtBirth =
            pair.solid == nullptr ? isNewborn(&mover) || isNewborn(pair.otherMover) : false;
        // Its start may have been logged a frame ago, or in a gap.
        const bool followsGap = !exam.frame->follows && exam.now.index > 0;
        meeting.loggedFrames = followsGap || std::ranges::binary_search(lastKeys_, entry->first) ? 1 : 0;
        meeting.loggedFrames -= isLogged(mover, other) ? meeting.loggedFrames : 0;
    }
    if (isLogged(mover, other)) {
        ++meeting.loggedFrames;
        return false;
    }
    // A game may log only the start of a contact, and may test a newborn a frame late.
    if (!meeting.finding && (meeting.loggedFrames == 1 || meeting.beganAtBirth || isNewborn(&mover))) {
        return false;
    }
    const Vec2 normal = leastSeparation(mover.pieces(), {}, pair.otherPieces()).normal;
    record(exam, pair, meeting, FindingKind::MissedContact,
           Message(phrases::foundMissedContact, mover.label, other.label, exam.distance(depth)),
           normal * depth);
    return true;
}

void ContactAudit::checkFalse(Examination& exam) {
    for (const Pair& pair : logged_) {
        const bool isStale =
            pair.solid != nullptr && (pair.solid->goneIn.value_or(exam.now.index) != exam.now.index ||
                                      (pair.solid->placedIn == exam.now.index && exam.now.index > 0));
        if (!isStale) {
            auditContact(exam, pair);
        }
    }
}

void ContactAudit::auditContact(Examination& exam, const Pair& pair) {
    const Track& mover = *pair.mover;
    const Thing& other = pair.other();
    if (const auto open = falseContacts_.find(pairKey(mover, other)); open != falseContacts_.end()) {
        open->second.last = exam.now.index;
    }
    const Pieces own = mover.pieces();
    const Pieces others = pair.otherPieces();
    if (signedDistance(own, {}, others) <= mover.rounding) {
        return;
    }
    const Passage a = passageOf(exam, &mover);
    const Passage b = passageOf(exam, pair.otherMover);
    const double gap = signedDistance(own, a.end - b.end, others);
    // Games feel for the ground a little beyond their boxes.
    const bool boxesMeet = boxOverlap(mover.bounds.moved(a.end - b.end), other.bounds) >= 0 ||
                           boxOverlap(mover.bounds.moved(a.unhindered - b.unhindered), other.bounds) >= 0;
    const double size =
        std::min(mover.thickness(), pair.solid != nullptr ? mover.thickness() : other.thickness());
    const bool isRound = boxesMeet && !areBoxes(own, others);
    const double tolerance =
        isRound ? std::max(mover.rounding, 0.03 * size) : std::max(2 * mover.rounding, 0.1 * size);
    if (a.isExcused || b.isExcused || gap <= tolerance ||
        touchedOnTheWay(own, a, others, b, tolerance + a.doubt + b.doubt)) {
        return;
    }
    // Where the way is not known, it is enough that they had the time to touch and part.
    const bool swerved = a.swerved || b.swerved;
    const std::optional<double> jostledA = speedIfJostled(&mover, other);
    const std::optional<double> jostledB = speedIfJostled(pair.otherMover, mover);
    const bool isWayUnknown =
        !a.isSteady || !b.isSteady || jostledA || jostledB || (swerved && areBoxes(own, others));
    const double reach = jostledA.value_or(a.speed) + jostledB.value_or(b.speed);
    const double startGap = signedDistance(own, a.start - b.start, others);
    if (isWayUnknown && startGap + gap <= 1.25 * reach + 2 * tolerance) {
        return;
    }
    Meeting& meeting = falseContacts_[pairKey(mover, other)];
    meeting.last = exam.now.index;
    const bool isSure = (a.isKnown && b.isKnown) || (isRound && exam.now.index == 0);
    meeting.unsureGap = isSure ? std::nullopt : std::optional(gap);
    record(exam, pair, meeting, FindingKind::FalseContact,
           Message(isRound ? phrases::foundBoxContact : phrases::foundFalseContact, mover.label, other.label,
                   exam.distance(gap)),
           swerved ? std::optional(a.unhindered) : std::nullopt);
}

void ContactAudit::record(Examination& exam, const Pair& pair, Meeting& meeting, FindingKind kind,
                          const Message& message, std::optional<Vec2> ghost) {
    Track& mover = *pair.mover;
    std::optional<Episode>& episode =
        kind == FindingKind::MissedContact ? mover.missedEpisode : mover.falseEpisode;
    // The next tile of a wall is the same wall.
    if (!meeting.finding && pair.solid != nullptr && episode && exam.now.index <= episode->last + 2 &&
        episode->otherBounds.meets(pair.solid->bounds)) {
        meeting.finding = episode->finding;
    }
    if (!meeting.finding) {
        // A mover that is gone has no hitbox in this frame for a ghost to start from.
        meeting.finding = exam.report(kind, exam.now, mover, &pair.other(), message,
                                      mover.seenIn == exam.now.index ? ghost : std::nullopt);
        meeting.foundIn = exam.now.index;
    }
    exam.log.extend(*meeting.finding);
    if (pair.solid != nullptr) {
        episode = Episode{*meeting.finding, kind, exam.now.index, pair.solid->key,
                          pair.solid->bounds.grown(mover.rounding)};
    }
}

const Track* ContactAudit::moverWithKey(const Examination& exam, std::uint32_t key) const {
    const Track* mover = trackOf_(ActorIndex{key});
    return mover != nullptr && mover->seenIn == exam.now.index ? mover : nullptr;
}

bool ContactAudit::wasActedOn(const Examination& exam, std::uint64_t pair) const {
    const auto isGone = [&](std::uint32_t key) {
        if (key >= exam.capture->actors.size()) {
            return false;
        }
        const Solid* solid = exam.scenery.find(*exam.capture, ActorIndex{key});
        return solid != nullptr ? solid->goneIn.has_value() : moverWithKey(exam, key) == nullptr;
    };
    return !exam.frame->follows || std::ranges::any_of(sidesOf(pair), isGone);
}

bool ContactAudit::mayHaveBounced(const Examination& exam, std::uint64_t pair, double gap) const {
    double speed = 0;
    bool isSteady = true;
    for (const std::uint32_t key : sidesOf(pair)) {
        if (const Track* mover = moverWithKey(exam, key)) {
            speed += length(mover->move());
            isSteady = isSteady && mover->knownMoves > 1 && !mover->swerved();
        }
    }
    return !exam.frame->follows || (!isSteady && 1.25 * speed >= gap);
}

void ContactAudit::endFrame(Examination& exam) {
    const FrameIndex now = exam.now.index;
    // A game may act on an overlap, or log it, a frame late.
    for (auto& [key, meeting] : overlaps_) {
        if (!meeting.finding || meeting.foundIn + 1 != now) {
            continue;
        }
        if (std::ranges::binary_search(keys_, key)) {
            exam.log.doubt(*std::exchange(meeting.finding, std::nullopt));
        } else if (wasActedOn(exam, key)) {
            exam.log.doubt(*meeting.finding);
        }
    }
    for (const auto& [key, meeting] : falseContacts_) {
        if (meeting.unsureGap && meeting.foundIn + 1 == now &&
            mayHaveBounced(exam, key, *meeting.unsureGap)) {
            exam.log.doubt(*meeting.finding);
        }
    }
    const auto isOver = [&](const auto& entry) { return entry.second.last + 2 < now; };
    std::erase_if(overlaps_, isOver);
    std::erase_if(falseContacts_, isOver);
}

} // namespace diagnosis
} // namespace carom
