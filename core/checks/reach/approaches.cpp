#include "core/checks/reach/approaches.h"

#include "core/checks/check_context.h"
#include "core/geometry/separation.h"

namespace carom {
namespace {

/// Metres.
constexpr double touchMargin = 0.001;
constexpr double anyDistance = std::numeric_limits<double>::infinity();

/// Bounds a walk along flush tiles. Tiles further away do not change a measurement.
constexpr int mostTiles = 200;

World wallsOf(const SearchWorld& scene) {
    const World& world = scene.world();
    WorldDefinition walls{.settings = world.settings()};
    walls.settings.touchingCounts = false;
    for (const FixedPiece& piece : world.pieces()) {
        const auto& [party, surface] = world.fixtures()[piece.fixture];
        if (!surface.sensor && !surface.oneWay && surface.meets(scene.character().surface)) {
            walls.addFixture(party, std::array{piece.convex});
        }
    }
    return World(std::move(walls));
}

Aabb coreOf(const Collider& collider) {
    const Aabb& bounds = collider.bounds();
    const bool isBox = collider.pieces().size() == 1 && std::holds_alternative<Aabb>(collider.pieces()[0]);
    return isBox ? bounds.grown(-std::min(touchMargin, collider.thickness() / 4))
                 : Aabb::around(bounds.centre(), bounds.size() / 4);
}

Vec2 nearestIn(const Aabb& box, Vec2 point) {
    return {std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.z, box.min.z, box.max.z)};
}

bool isInPlatform(const Aabb& box, const PlatformPose& pose) {
    const Collider& collider = pose.platform->collider;
    bool overlaps = false;
    collider.forPiecesNear(box.moved(-pose.offset), [&](ItemIndex piece) {
        overlaps = overlaps || separation(collider.pieces()[piece], pose.offset, box).gap < 0;
    });
    return overlaps;
}

Shortfall classified(Shortfall shortfall) {
    const Vec2 way = shortfall.to - shortfall.from;
    if (way.z > touchMargin && std::abs(way.x) < std::max(way.z / 2, hairline)) {
        shortfall.kind = Shortfall::Kind::TooHigh;
        shortfall.metres = way.z;
    } else if (std::abs(way.z) < touchMargin && std::abs(way.x) > touchMargin) {
        shortfall.kind = Shortfall::Kind::TooFar;
    }
    return shortfall;
}

} // namespace

Approaches::Approaches(const SearchWorld& scene, std::vector<TrailStep> trail)
    : scene_(&scene), walls_(wallsOf(scene)), core_(coreOf(scene.character().collider)),
      trail_(std::move(trail)) {
    const auto order = [](const TrailStep& step) {
        return std::array{step.to.x, step.to.z, step.from.x, step.from.z};
    };
    std::ranges::sort(trail_, {}, order);
    trail_.erase(std::ranges::unique(trail_, {}, order).begin(), trail_.end());
    for (const TrailStep& step : trail_) {
        longestStep_ = std::max(longestStep_, std::abs(step.to.x - step.from.x));
    }
}

template <class Accept>
Approaches::Nearest Approaches::nearest(const Aabb& target, bool mustStand, double within,
                                        const Accept& accept) const {
    // To stand on something the feet must get there; any part of the figure can touch it.
    const Aabb& figure = scene_->figure();
    const Aabb part = mustStand ? Aabb{figure.min, {figure.max.x, figure.min.z}} : figure;
    const Aabb wanted{target.min - part.max, target.max - part.min};
    Nearest best{{.metres = within}, {}};
    // False once the steps, which are sorted along X, lie too far off to do better.
    const auto offer = [&](const TrailStep& step) {
        Vec2 at = step.to;
        if ((step.from.z > wanted.min.z) != (at.z > wanted.min.z)) {
            at += (step.from - at) * ((wanted.min.z - at.z) / (step.from.z - at.z));
        }
        const Vec2 way = nearestIn(wanted, at) - at;
        if (lengthSquared(way) < best.shortfall.metres * best.shortfall.metres && accept(at, way)) {
            const Vec2 from = nearestIn(part.moved(at), nearestIn(target, at));
            best = {{Shortfall::Kind::Remote, length(way), from, from + way}, at};
        }
        return std::abs(way.x) <= best.shortfall.metres + longestStep_;
    };
    const auto middle = std::ranges::lower_bound(trail_, wanted.centre().x, {},
                                                 [](const TrailStep& step) { return step.to.x; });
    for (auto step = middle; step != trail_.end() && offer(*step);) {
        ++step;
    }
    for (auto step = middle; step != trail_.begin() && offer(*std::prev(step));) {
        --step;
    }
    return best;
}

std::optional<CastHit> Approaches::wallBetween(Vec2 position, Vec2 way) const {
    return Queries(walls_).castShape(core_.moved(position), way);
}

Shortfall Approaches::to(const Aabb& target, bool mustStand, double slack) const {
    const auto [direct, position] = nearest(target, mustStand, anyDistance, [](Vec2, Vec2) { return true; });
    const std::optional<CastHit> wall = wallBetween(position, direct.to - direct.from);
    if (!wall) {
        return classified(direct);
    }
    // Neighbouring places are behind the same wall, so a few of them are enough to try.
    std::unordered_set<std::uint64_t> walled;
    const auto isOpen = [&](Vec2 at, Vec2 way) {
        constexpr std::size_t mostWalled = 4096;
        const Vec2 cell = core_.size() / 8;
        const std::uint64_t key = keyWith(keyWith(1, at.x / cell.x), at.z / cell.z);
        if (walled.size() >= mostWalled || walled.contains(key)) {
            return false;
        }
        return !wallBetween(at, way) || !walled.insert(key).second;
    };
    const double within = direct.metres + slack;
    if (const Shortfall open = nearest(target, mustStand, slack > 0 ? within : 0, isOpen).shortfall;
        slack > 0 && open.metres < within) {
        return classified(open);
    }
    return {Shortfall::Kind::Walled, direct.metres, wall->point, wall->point, wall->party};
}

Aabb Approaches::surfaceAround(Vec2 point) const {
    const World& world = scene_->world();
    Aabb surface{point, point};
    std::vector<ItemIndex> near;
    for (const auto side : {&Aabb::min, &Aabb::max}) {
        for (int tile = 0; tile < mostTiles; ++tile) {
            const Vec2 edge = surface.*side;
            near.clear();
            world.pieceIndex().query(Aabb{edge, edge}.grown(touchMargin), near);
            for (const ItemIndex piece : near) {
                const auto* box = std::get_if<Aabb>(&world.pieces()[piece].convex);
                if (box && !world.fixtureOf(piece).surface.sensor &&
                    std::abs(box->max.z - point.z) < touchMargin) {
                    surface = surface.merged(Aabb{{box->min.x, point.z}, {box->max.x, point.z}});
                }
            }
            // The top ends where a wall stands on it.
            const Vec2 above{0, hairline};
            if (const auto wall = Queries(walls_).castRay(edge + above, surface.*side + above)) {
                (surface.*side).x = wall->point.x;
                break;
            }
            if (surface.*side == edge) {
                break;
            }
        }
    }
    return surface;
}

std::optional<CastHit> Approaches::groundUnder(Vec2 point, double depth) const {
    const Vec2 above = point + Vec2{0, touchMargin};
    const auto ground = Queries(scene_->world()).castRay(above, above - Vec2{0, depth});
    return ground && ground->fraction > 0 ? ground : std::nullopt;
}

std::optional<CastHit> Approaches::topOfWall(Vec2 side) const {
    std::optional<CastHit> top;
    std::vector<ItemIndex> near;
    for (int tile = 0; tile < mostTiles; ++tile) {
        const Vec2 at = top ? top->point : side;
        near.clear();
        walls_.pieceIndex().query(Aabb{at, at}.grown(touchMargin), near);
        for (const ItemIndex piece : near) {
            const Aabb box = boundsOf(walls_.pieces()[piece].convex);
            if (!top || box.max.z > top->point.z) {
                top = CastHit{walls_.fixtureOf(piece).party, 0, {at.x, box.max.z}, {0, 1}};
            }
        }
        if (!top || top->point == at) {
            return top;
        }
    }
    return std::nullopt;
}

std::optional<Party> Approaches::squeezeAt(Vec2 feet, const Aabb& shifts,
                                           std::span<const PlatformPose> platforms) const {
    constexpr int steps = 4;
    const Aabb& figure = scene_->figure();
    const Vec2 position = feet - Vec2{figure.centre().x, figure.min.z};
    std::optional<Party> wall;
    std::optional<Party> platform;
    for (int across = 0; across <= steps; ++across) {
        for (int up = 0; up <= steps; ++up) {
            const Vec2 shift = shifts.min + Vec2{shifts.size().x * across, shifts.size().z * up} / steps;
            const Aabb box = figure.grown(-touchMargin).moved(position + shift);
            if (const std::vector<Party> solids = Queries(walls_).overlapping(box); !solids.empty()) {
                wall = solids.front();
                continue;
            }
            const auto pose = std::ranges::find_if(
                platforms, [&](const PlatformPose& near) { return isInPlatform(box, near); });
            if (pose == platforms.end()) {
                return std::nullopt;
            }
            platform = pose->platform->id;
        }
    }
    return platform ? platform : wall;
}

} // namespace carom
