#include "core/capture/playback/touch_finder.h"

#include <algorithm>

namespace carom {
namespace {

/// A crowd on one spot has far more pairs than anyone could read.
constexpr std::size_t mostTouchingPairs = 20'000;

bool ignoresTypes(const CaptureHeader& header, std::string_view a, std::string_view b) {
    return std::ranges::any_of(header.ignore, [&](const std::array<std::string, 2>& pair) {
        return (pair[0] == a && pair[1] == b) || (pair[0] == b && pair[1] == a);
    });
}

/// A bullet that was removed as it hit is only in the frame before.
std::vector<Convex> piecesInOrBefore(const Capture& capture, FrameIndex frame, ActorIndex actor) {
    std::vector<Convex> pieces;
    std::optional<Hitbox> hitbox = capture.hitboxAt(frame, actor);
    if (!hitbox && frame > 0) {
        hitbox = capture.hitboxAt(frame - 1, actor);
    }
    if (hitbox) {
        appendConvexPieces(*hitbox, pieces);
    }
    return pieces;
}

} // namespace

Separation leastSeparation(std::span<const Convex> a, std::span<const Convex> b) {
    Separation least{.gap = std::numeric_limits<double>::infinity()};
    for (const Convex& one : a) {
        for (const Convex& other : b) {
            Separation between = separation(one, {}, other);
            if (between.gap > 0 && between.gap < least.gap) {
                between.gap = distance(one, {}, other);
            }
            least = between.gap < least.gap ? between : least;
        }
    }
    return least;
}

void CapturedTouchFinder::ItemSet::clear() {
    items.clear();
    pieces.clear();
    bounds.clear();
}

void CapturedTouchFinder::ItemSet::add(const Hitbox& hitbox, const Actor& actor, ObjectId id, double margin) {
    const std::size_t first = pieces.size();
    appendConvexPieces(hitbox, pieces);
    items.push_back({id, actor.type, actor.oneWay, actor.sensor, first, pieces.size() - first});
    bounds.push_back(hitbox.bounds.grown(margin));
}

// Box2D and Unity leave a skin of 0.01 to 0.02 m between resting bodies.
CapturedTouchFinder::CapturedTouchFinder(const Map* under, const Cast& cast, const Units& units)
    : units_(units), slop_(units.inPixels ? 0.05 : 0.021),
      mapSolids_(under ? solidsOf(*under, units) : std::vector<MapSolid>()) {
    for (const MapSolid& solid : mapSolids_) {
        Aabb bounds = Aabb::none();
        for (const Convex& piece : solid.pieces) {
            bounds = bounds.merged(boundsOf(piece));
        }
        if (!bounds.isNone()) {
            solids_.items.push_back({cast.partyOf(solid.party), solid.type, solid.oneWay, false,
                                     solids_.pieces.size(), solid.pieces.size()});
            solids_.pieces.insert(solids_.pieces.end(), solid.pieces.begin(), solid.pieces.end());
            solids_.bounds.push_back(bounds);
        }
    }
    solids_.index->build(solids_.bounds);
}

Contact CapturedTouchFinder::contactOf(ObjectId a, const Party& b, const Separation& between) const {
    const bool overlaps = between.gap < -slop_;
    return {.a = a,
            .b = b,
            .kind = overlaps ? ContactKind::Overlap : ContactKind::Touch,
            .time = 1,
            .point = units_.fromShown(between.point, Unit::Position),
            .normal = units_.fromShown(between.normal, Unit::Direction),
            .depth = overlaps ? units_.fromShown(-between.gap, Unit::Metres) : 0};
}

void CapturedTouchFinder::test(const Item& mover, const ItemSet& set, const Item& other,
                               const CaptureHeader& header) {
    if (found_.size() >= mostTouchingPairs || ignoresTypes(header, mover.type, other.type)) {
        return;
    }
    const Separation between = leastSeparation(movers_.piecesOf(mover), set.piecesOf(other));
    const bool isSensed = mover.sensor || other.sensor;
    const bool passesThrough = (mover.oneWay || other.oneWay) && between.gap < -slop_;
    if (isSensed ? between.gap < 0 : between.gap <= slop_ && !passesThrough) {
        found_.push_back({contactOf(std::get<ObjectId>(mover.party), other.party, between), false, isSensed});
    }
}

void CapturedTouchFinder::addLogged(const Capture& capture, FrameIndex frame, const Cast& cast) {
    const auto pairOf = [](const Found& found) { return std::pair(found.contact.a, found.contact.b); };
    std::ranges::sort(found_, {}, pairOf);
    const auto touching = std::ssize(found_);
    for (auto [a, b] : capture.frames[frame].contacts) {
        const auto moves = [&](ActorIndex actor) {
            return capture.actor(actor).hasHitbox && !capture.actor(actor).isStatic;
        };
        if (moves(b) && (!moves(a) || cast.idOf(b) < cast.idOf(a))) {
            std::swap(a, b);
        }
        const std::pair<ObjectId, Party> pair{cast.idOf(a), cast.idOf(b)};
        const auto end = found_.begin() + touching;
        if (const auto known = std::ranges::lower_bound(found_.begin(), end, pair, {}, pairOf);
            known != end && pairOf(*known) == pair) {
            known->isLogged = true;
            continue;
        }
        const std::vector<Convex> first = piecesInOrBefore(capture, frame, a);
        const std::vector<Convex> second = piecesInOrBefore(capture, frame, b);
        if (!first.empty()) {
            const Separation between = second.empty() ? Separation{.point = boundsOf(first.front()).centre()}
                                                      : leastSeparation(first, second);
            found_.push_back({contactOf(pair.first, pair.second, between), true,
                              capture.actor(a).sensor || capture.actor(b).sensor});
        }
    }
    std::ranges::sort(found_, {}, pairOf);
    const auto repeated = std::ranges::unique(found_, {}, pairOf);
    found_.erase(repeated.begin(), repeated.end());
}

FrameTouches CapturedTouchFinder::find(const Capture& capture, FrameIndex frame, const Cast& cast) {
    const CaptureFrame& now = capture.frames[frame];
    if (std::exchange(staticChanges_, now.staticChanges) != now.staticChanges) {
        statics_.clear();
        for (const Hitbox& hitbox : capture.staticsAt(frame)) {
            statics_.add(hitbox, capture.actor(hitbox.actor), cast.idOf(hitbox.actor), 0);
        }
        statics_.index->build(statics_.bounds);
    }
    movers_.clear();
    for (std::size_t place = 0; place < now.movers.size(); ++place) {
        const Hitbox hitbox = now.movers[place];
        movers_.add(hitbox, capture.actor(hitbox.actor), cast.idOf(hitbox.actor), slop_);
    }
    found_.clear();
    std::vector<Match> matches;
    for (const ItemSet* set : {&solids_, &statics_}) {
        matches.clear();
        set->index->queryEach(movers_.bounds, matches);
        for (const Match match : matches) {
            test(movers_.items[match.area], *set, set->items[match.item], *now.header);
        }
    }
    std::vector<ItemPair> pairs;
    movers_.index->build(movers_.bounds);
    movers_.index->findPairs(pairs, mostTouchingPairs);
    for (const ItemPair pair : pairs) {
        const Item& low = movers_.items[pair.low];
        const Item& high = movers_.items[pair.high];
        low.party < high.party ? test(low, movers_, high, *now.header)
                               : test(high, movers_, low, *now.header);
    }
    addLogged(capture, frame, cast);

    FrameTouches touches;
    for (const Found& found : found_) {
        if (found.isSensed) {
            touches.sensed.emplace_back(found.contact.a, found.contact.b);
        } else {
            touches.contacts.push_back(found.contact);
            touches.logged.push_back(found.isLogged);
        }
    }
    return touches;
}

} // namespace carom
