#include "core/sim/sleep/waking.h"

#include "core/sim/sleep/sleeper_index.h"

namespace carom {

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
    const Body* found = state.find(body);
    if (found == nullptr || !found->asleep) {
        return std::nullopt;
    }
    const auto index = static_cast<MoverIndex>(found - state.bodies.data());
    return std::ranges::lower_bound(state.sleep.sleepers, index, {}, &Sleeper::body)->since;
}

} // namespace carom
