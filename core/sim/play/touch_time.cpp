#include "core/sim/play/touch_time.h"

#include "core/base/scratch.h"
#include "core/geometry/sweep.h"

namespace carom {
namespace {

/// Metres: the sweep needs some tolerance for pieces that start in overlap.
constexpr double entryDepth = 1e-9;

Trajectory retraced(const Body& body, const World& world) {
    const BodyDefinition& made = world.bodies()[body.definition];
    const bool falls = made.controller.kind == ControllerKind::None && !body.grounded;
    const Trajectory onward{body.position, body.velocity,
                            world.settings().gravity * (falls ? made.gravityScale : 0)};
    return onward.from(-world.settings().secondsPerFrame());
}

/// What a body entered: null for something fixed, and the way that it went.
std::pair<const Collider*, Trajectory> moverBehind(const State& state, const World& world,
                                                   const Party& party) {
    const auto* id = std::get_if<ObjectId>(&party);
    if (const Body* body = id ? state.find(*id) : nullptr) {
        return {&world.bodies()[body->definition].collider, retraced(*body, world)};
    }
    const std::span platforms = world.platforms();
    const auto platform =
        id ? std::ranges::lower_bound(platforms, *id, {}, &PlatformDefinition::id) : platforms.end();
    if (platform == platforms.end() || platform->id != *id) {
        return {};
    }
    const Vec2 start = world.offsetOf(*platform, state.frame - 1);
    return {&platform->collider,
            {start, (world.offsetOf(*platform, state.frame) - start) / world.settings().secondsPerFrame()}};
}

Scratch<Convex> fixedPiecesOf(const World& world, const Party& party, const Aabb& area) {
    Scratch<ItemIndex> near;
    world.pieceIndex().query(area, near);
    Scratch<Convex> pieces;
    for (const ItemIndex piece : near) {
        if (world.fixtureOf(piece).party == party) {
            pieces.push_back(world.pieces()[piece].convex);
        }
    }
    return pieces;
}

} // namespace

double timeOfEntry(const State& state, const World& world, std::span<const ObjectId> turned,
                   const SensorEvent& entry) {
    const auto* otherId = std::get_if<ObjectId>(&entry.other);
    const Body* body = state.find(entry.body);
    if (!body || std::ranges::binary_search(turned, entry.body) ||
        (otherId != nullptr && std::ranges::binary_search(turned, *otherId))) {
        return 0;
    }
    const double duration = world.settings().secondsPerFrame();
    const Collider& collider = world.bodies()[body->definition].collider;
    const auto [other, otherPath] = moverBehind(state, world, entry.other);
    const Trajectory path = retraced(*body, world).relativeTo(otherPath);
    const Aabb reach = collider.bounds().movedOver(path.bounds(duration));

    std::optional<double> first;
    const auto offer = [&](const Convex& target) {
        const Aabb way = path.bounds(duration);
        collider.forPiecesNear(boundsOf(target).movedOver({-way.max, -way.min}), [&](ItemIndex index) {
            const Convex& piece = collider.pieces()[index];
            if (overlaps(piece, path.start, target)) {
                first = 0;
            } else if (const auto impact = sweep(piece, path, target, duration, entryDepth)) {
                first = std::min(first.value_or(1), impact->time / duration);
            }
        });
    };
    if (other) {
        other->forPiecesNear(reach, [&, &shape = *other](ItemIndex piece) { offer(shape.pieces()[piece]); });
    } else {
        std::ranges::for_each(fixedPiecesOf(world, entry.other, reach), offer);
    }
    // What the retraced way misses was touched at its very end.
    return first.value_or(1);
}

} // namespace carom
