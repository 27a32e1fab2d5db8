#include "core/import/play/surroundings.h"

#include "core/base/disjoint_sets.h"
#include "core/base/limits.h"
#include "core/geometry/sweep.h"

#include <algorithm>

namespace carom {
namespace {

constexpr std::size_t mostFootings = 1200;
constexpr std::size_t mostPiecesMeasured = 6000;

Aabb windowAround(Vec2 start, const Athlete& athlete) {
    return Aabb{start, start}.grown(32 * athlete.highestJump);
}

/// Calls `visit(piece, object)` for each piece of the map's obstacles in the window, and with null for a
/// cell.
template <class Visit>
void forPiecesIn(const Map& map, const Aabb& window, const Visit& visit) {
    if (map.terrain->hasArea()) {
        map.terrain->forBlockedCells([&](Cell cell) {
            if (const Aabb box = map.terrain->boundsOf(cell); box.meets(window)) {
                visit(Convex{box}, nullptr);
            }
        });
    }
    for (const ObjectPtr& object : map.objects) {
        if (object->isObstacle() && map.isAtPlayerHeight(*object) && object->extent().meets(window)) {
            for (const Convex& piece : piecesOf(*object)) {
                visit(piece, object.get());
            }
        }
    }
}

World wallsIn(const Map& map, const Aabb& window) {
    WorldDefinition walls{.settings = map.settings.world};
    forPiecesIn(map, window, [&](const Convex& piece, const MapObject* object) {
        if (object == nullptr || (!object->sensor && !object->oneWay)) {
            walls.addFixture(ObjectId{}, std::array{piece});
        }
    });
    return World(std::move(walls));
}

/// A little smaller than the character, so that touching is no overlap.
Aabb probeAt(Vec2 centre, Vec2 size) {
    return Aabb::around(centre, size * 0.499);
}

/// Metres that a jump must be able to rise, to gain a height across a gap.
double jumpToCover(const Athlete& athlete, double across, double rise) {
    const double flight = std::max(across - athlete.size.x / 2, 0.0) / athlete.speed;
    if (athlete.gravity * flight * flight <= 2 * rise) {
        return rise;
    }
    const double launch = rise / flight + athlete.gravity * flight / 2;
    return launch * launch / (2 * athlete.gravity);
}

std::size_t firstOfLargestSet(DisjointSets& sets, std::size_t members) {
    std::vector<std::size_t> sizes(members);
    for (std::uint32_t member = 0; member < members; ++member) {
        ++sizes[sets.rootOf(member)];
    }
    return static_cast<std::size_t>(std::ranges::max_element(sizes) - sizes.begin());
}

} // namespace

StartSurroundings::StartSurroundings(const Map& map, const Aabb& area, Vec2 start, const Athlete& athlete)
    : area_(area), window_(windowAround(start, athlete)), start_(start), walls_(wallsIn(map, window_)) {
    forPiecesIn(map, window_, [&](const Convex& piece, const MapObject* object) {
        if (object == nullptr || !object->sensor) {
            floors_.push_back(piece);
        } else if (object->ladder && ladders_.size() < mostFootings) {
            ladders_.push_back(boundsOf(piece));
        }
    });
    std::ranges::stable_sort(floors_, {}, [start](const Convex& piece) {
        const Aabb box = boundsOf(piece);
        return lengthSquared(Vec2{std::clamp(start.x, box.min.x, box.max.x), box.max.z} - start);
    });
    floors_.resize(std::min(floors_.size(), mostPiecesMeasured));
}

bool StartSurroundings::isFree(Vec2 centre, Vec2 size) const {
    return Queries(walls_).overlapping(probeAt(centre, size)).empty();
}

double StartSurroundings::narrowestShaft(double least) const {
    constexpr double mostLevels = 64;
    const Queries queries(walls_);
    const double reach = 16 * least;
    double narrowest = 0;
    for (const Aabb& ladder : ladders_) {
        const auto levels = static_cast<int>(std::clamp(std::ceil(ladder.size().z / least), 1.0, mostLevels));
        for (int level = 0; level < levels; ++level) {
            const Vec2 from{ladder.centre().x, ladder.min.z + ladder.size().z * (level + 0.5) / levels};
            const std::optional<CastHit> left = queries.castRay(from, from - Vec2{reach, 0});
            const std::optional<CastHit> right = queries.castRay(from, from + Vec2{reach, 0});
            const double width = left && right ? roundEdited(right->point.x - left->point.x) : 0;
            narrowest = width > least && (narrowest == 0 || width < narrowest) ? width : narrowest;
        }
    }
    return narrowest;
}

std::optional<Vec2> StartSurroundings::footingOn(const Convex& piece, double x, Vec2 size) const {
    const Aabb box = boundsOf(piece);
    const Vec2 above{x, box.max.z + size.z};
    const std::optional<Impact> landing =
        sweep(Aabb::around({}, size / 2), {above, {0, -1}}, piece, box.size().z + size.z);
    const Vec2 centre = above - Vec2{0, landing ? landing->time : 0};
    // A level of objects alone may lie off its own grid.
    const bool isOnRoof = centre.z > area_.max.z && area_.grown(limits::smallestSize).contains(box);
    return landing && !isOnRoof && isFree(centre, size) ? std::optional(centre) : std::nullopt;
}

std::vector<Vec2> StartSurroundings::footings(Vec2 size) const {
    constexpr double mostAlongAPiece = 200;
    std::vector<Vec2> found;
    std::size_t tried = 0;
    for (const Convex& piece : floors_) {
        const double left = std::max(boundsOf(piece).min.x, window_.min.x);
        const double width = std::min(boundsOf(piece).max.x, window_.max.x) - left;
        const auto steps =
            static_cast<int>(std::clamp(std::round(width / size.z * 1.25), 1.0, mostAlongAPiece));
        for (int step = 0; step < steps && found.size() < mostFootings && ++tried < 4 * mostPiecesMeasured;
             ++step) {
            std::optional<Vec2> place = footingOn(piece, left + width * (step + 0.5) / steps, size);
            // A ledge under something low can still be stood on at its very end.
            if (!place && step == 0) {
                place = footingOn(piece, left - size.x / 4, size);
            }
            if (!place && step == steps - 1) {
                place = footingOn(piece, left + width + size.x / 4, size);
            }
            if (place) {
                found.push_back(*place);
            }
        }
    }
    return found;
}

bool StartSurroundings::hasWayBetween(Vec2 lower, Vec2 higher, Vec2 size) const {
    const Queries queries(walls_);
    const auto isClear = [&](Vec2 from, Vec2 to) {
        return from == to || !queries.castShape(probeAt(from, size), to - from);
    };
    // Straight up, or out from under a low ceiling.
    return std::ranges::any_of(std::array{0.0, 0.6}, [&](double share) {
        const Vec2 corner{lower.x + (higher.x - lower.x) * share, higher.z};
        return isClear(lower, corner) && isClear(corner, higher);
    });
}

Ledges StartSurroundings::ledgesFor(const Athlete& athlete) const {
    const std::vector<Vec2> places = footings(athlete.size);
    if (places.empty()) {
        return {};
    }
    // The jump, the lower place and the higher.
    std::vector<std::tuple<double, std::uint32_t, std::uint32_t>> hops;
    for (std::uint32_t a = 0; a < places.size(); ++a) {
        for (std::uint32_t b = 0; b < a; ++b) {
            const Vec2 way = places[b] - places[a];
            if (const double jump = jumpToCover(athlete, std::abs(way.x), std::abs(way.z));
                jump <= athlete.highestJump) {
                hops.emplace_back(jump, way.z > 0 ? a : b, way.z > 0 ? b : a);
            }
        }
    }
    // The highest hop in a minimum spanning forest is the lowest jump that joins the same places.
    std::ranges::sort(hops);
    DisjointSets joined;
    joined.reset(places.size());
    Ledges ledges;
    std::size_t tried = 0;
    for (const auto& [jump, lower, higher] : hops) {
        if (joined.rootOf(lower) != joined.rootOf(higher) && ++tried < 40 * mostFootings &&
            hasWayBetween(places[lower], places[higher], athlete.size)) {
            joined.join(lower, higher);
            ledges.jumpNeeded = jump;
        }
    }
    ledges.bestFooting = places[firstOfLargestSet(joined, places.size())];
    return ledges;
}

Vec2 StartSurroundings::freePlaceNear(Vec2 wanted, Vec2 size) const {
    constexpr int reach = 16;
    std::vector<Vec2> offsets;
    offsets.reserve(std::size_t{2 * reach + 1} * (2 * reach + 1));
    // Upwards first, since a hero that is in the way of something has usually sunk into its floor.
    for (int up = reach; up >= -reach; --up) {
        for (int across = -reach; across <= reach; ++across) {
            offsets.push_back(Vec2{size.x * across, size.z * up} / 8);
        }
    }
    std::ranges::stable_sort(offsets, {}, lengthSquared);
    const auto found =
        std::ranges::find_if(offsets, [&](Vec2 offset) { return isFree(wanted + offset, size); });
    return found != offsets.end() ? wanted + *found : wanted;
}

} // namespace carom
