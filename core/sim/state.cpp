#include "core/sim/state.h"

#include "core/base/random.h"

#include <algorithm>
#include <bit>

namespace carom {
namespace {

std::uint64_t mixedWith(std::uint64_t hash, std::uint64_t bits) {
    return Random(hash ^ bits).next();
}

std::uint64_t mixedWith(std::uint64_t hash, Vec2 vector) {
    // Adding zero turns -0 into 0.
    return mixedWith(mixedWith(hash, std::bit_cast<std::uint64_t>(vector.x + 0.0)),
                     std::bit_cast<std::uint64_t>(vector.z + 0.0));
}

std::uint64_t mixedWith(std::uint64_t hash, const Party& party) {
    // The rules know all the terrain as one cell.
    const auto* id = std::get_if<ObjectId>(&party);
    return mixedWith(mixedWith(hash, std::uint64_t{party.index()}), id ? static_cast<std::uint64_t>(*id) : 0);
}

std::uint64_t mixedWith(std::uint64_t hash, const GameState& game) {
    const auto mix = [&hash](auto... values) {
        ((hash = mixedWith(hash, static_cast<std::uint64_t>(values))), ...);
    };
    mix(game.score, game.ending, game.lastFrame, game.born, game.touching.size());
    for (const RuleMatch& match : game.touching) {
        hash = mixedWith(mixedWith(mixedWith(hash, std::uint64_t{match.rule}), match.a), match.b);
    }
    for (const SpawnerClock& clock : game.clocks) {
        mix(std::bit_cast<std::uint64_t>(clock.frames + 0.0), clock.made);
    }
    for (const Vitals& vitals : game.vitals) {
        mix(vitals.body, vitals.hitPoints, vitals.safeUntil);
    }
    for (const GunClock& gun : game.guns) {
        mix(gun.spawner, gun.character, std::bit_cast<std::uint64_t>(gun.frames + 0.0));
    }
    return hash;
}

} // namespace

const Body* State::find(ObjectId id) const {
    const auto found = std::ranges::lower_bound(bodies, id, {}, &Body::id);
    return found != bodies.end() && found->id == id ? &*found : nullptr;
}

std::size_t State::bytes() const {
    return sizeof(State) + std::span(bodies).size_bytes() + std::span(characters).size_bytes() +
           std::span(platforms).size_bytes() + std::span(warmStart).size_bytes() +
           std::span(insideSensors).size_bytes() + std::span(game.clocks).size_bytes() +
           std::span(game.vitals).size_bytes() + std::span(game.touching).size_bytes() +
           std::span(game.guns).size_bytes() + std::span(switchedOff).size_bytes() +
           std::span(sleep.sleepers).size_bytes() + std::span(sleep.warmStart).size_bytes();
}

std::pair<Party, Party> partiesOf(const PairKey& inside, const State& state, const World& world) {
    const auto idOf = [&](MoverIndex mover) {
        const std::size_t bodies = state.bodies.size();
        return mover < bodies ? state.bodies[mover].id : world.platforms()[mover - bodies].id;
    };
    return {idOf(inside.mover),
            inside.otherIsFixed ? world.fixtures()[inside.other].party : Party(idOf(inside.other))};
}

const PlatformState& stateOf(const PlatformDefinition& platform, const State& state, const World& world) {
    return state.platforms[&platform - world.platforms().data()];
}

Vec2 offsetOf(const PlatformDefinition& platform, const State& state, const World& world) {
    const PlatformState& lag = stateOf(platform, state, world);
    return world.offsetAfter(platform, state.frame - lag.framesWaited) + lag.headStart;
}

std::uint64_t hashOf(const Body& body) {
    const std::uint64_t flagged =
        mixedWith(static_cast<std::uint64_t>(body.id), body.grounded ? ~std::uint64_t{0} : 0);
    return mixedWith(mixedWith(flagged, body.position), body.velocity);
}

std::uint64_t hashOf(const State& state, const World& world) {
    std::uint64_t hash = 0;
    for (const Body& body : state.bodies) {
        hash = mixedWith(hash, hashOf(body));
    }
    for (const PlatformDefinition& platform : world.platforms()) {
        hash = mixedWith(hash, offsetOf(platform, state, world));
    }
    for (const ObjectId obstacle : state.switchedOff) {
        hash = mixedWith(hash, Party(obstacle));
    }
    hash = state.made > 0 ? mixedWith(hash, static_cast<std::uint64_t>(state.made)) : hash;
    return world.game() ? mixedWith(hash, state.game) : hash;
}

} // namespace carom
