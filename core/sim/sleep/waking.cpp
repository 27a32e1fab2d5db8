#include "core/sim/sleep/waking.h"

#include "core/sim/sleep/sleeper_index.h"

namespace carom {
namespace {

const Sleeper* findSleeper(const State& state, ObjectId body) {
    const auto idOf = [&](const Sleeper& sleeper) { return state.bodies[sleeper.body].id; };
    const auto found = std::ranges::lower_bound(state.sleep.sleepers, body, {}, idOf);
    return found != state.sleep.sleepers.end() && idOf(*found) == body ? &*found : nullptr;
}

} // namespace

void wake(State& state, MoverIndex body) {
    if (state.bodies[body].asleep) {
        state.bodies[body].asleep = false;
        state.sleep.stamp = {};
    }
    state.bodies[body].restFrames = 0;
}

void wakeAround(State& state, const World& world, ObjectId obstacle) {
    if (state.sleep.sleepers.empty()) {
        return;
    }
    // A platform needs nothing here, since every step looks around it.
    Scratch<Aabb> pieces;
    Aabb all = Aabb::none();
    for (const FixedPiece& piece : world.pieces()) {
        if (world.fixtures()[piece.fixture].party == Party(obstacle)) {
            all = all.merged(pieces.emplace_back(boundsOf(piece.convex)));
        }
    }
    for (const Sleeper& sleeper : state.sleep.sleepers) {
        const Aabb bounds = idleBoundsOf(state.bodies[sleeper.body], world).exact();
        if (bounds.meets(all) &&
            std::ranges::any_of(pieces, [&](const Aabb& piece) { return bounds.meets(piece); })) {
            wake(state, sleeper.body);
        }
    }
}

std::optional<std::int64_t> asleepSince(const State& state, ObjectId body) {
    const Sleeper* sleeper = findSleeper(state, body);
    return sleeper != nullptr && state.bodies[sleeper->body].asleep ? std::optional(sleeper->since)
                                                                    : std::nullopt;
}

std::optional<std::int64_t> sleptThroughSince(const State& state, ObjectId body) {
    const Sleeper* sleeper = findSleeper(state, body);
    return sleeper != nullptr && sleeper->since < state.frame ? std::optional(sleeper->since) : std::nullopt;
}

} // namespace carom
