#include "core/sim/snapshot/state_check.h"

#include "core/base/limits.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace carom {
namespace {

/// Each bound is far beyond what a run reaches, and far below what would overflow in a step.
class StateCheck {
public:
    StateCheck(const State& state, const World& world) : state_(state), world_(world) {}

    bool counts() const {
        // Over 500 years at 60 frames a second.
        constexpr std::int64_t mostFrames = std::int64_t{1} << 40U;
        const std::int64_t spawners = world_.game() ? world_.game()->ids.spawners : 0;
        return isUpTo(state_.frame, mostFrames) && isUpTo(state_.made, world_.madeIds().most()) &&
               isUpTo(state_.game.born, spawners > 0 ? MadeIds::gap / spawners : 0);
    }

    bool bodies() const {
        // Metres. A game can place a body a tenth as far out.
        constexpr double furthest = 1e13;
        const auto isOutOfOrder = [](const Body& one, const Body& next) {
            return std::pair(one.id, one.definition) >= std::pair(next.id, next.definition);
        };
        return std::ranges::adjacent_find(state_.bodies, isOutOfOrder) == state_.bodies.end() &&
               std::ranges::all_of(state_.bodies, [this](const Body& body) {
                   return hasItsId(body) && isWithin(body.position, furthest) &&
                          isWithin(body.velocity, 2 * limits::speed);
               });
    }

    bool characters() const {
        auto next = state_.characters.begin();
        for (MoverIndex index = 0; index < state_.bodies.size(); ++index) {
            if (world_.bodies()[state_.bodies[index].definition].controller.kind == ControllerKind::None) {
                continue;
            }
            if (next == state_.characters.end() || next->body != index || !isSound(*next)) {
                return false;
            }
            ++next;
        }
        return next == state_.characters.end();
    }

    bool platforms() const {
        const auto fits = [this](const PlatformState& lag, const PlatformDefinition& platform) {
            // The 1 m allows for the rounding of a late frame's place on the path.
            const double longestMove = 1 + 2 * platform.path.speed * world_.settings().secondsPerFrame();
            return isUpTo(lag.framesWaited, state_.frame) && isWithin(lag.headStart, longestMove) &&
                   isWithin(lag.velocity, fastestCarry);
        };
        return std::ranges::equal(state_.platforms, world_.platforms(), fits);
    }

    bool contacts() const {
        // Metres a second. The impulse under a tall pile adds up those of all the bodies in it.
        constexpr double mostSpeedChange = 1e12;
        double heaviest = 0;
        for (const BodyDefinition& body : world_.bodies()) {
            heaviest = std::max(heaviest, body.mass);
        }
        const auto isPossible = [&](const WarmStartImpulse& load) {
            return isInRange(load.key, world_.pieces().size()) && load.normal >= 0 &&
                   isWithin({load.normal, load.tangent}, heaviest * mostSpeedChange);
        };
        return std::ranges::all_of(std::array{&state_.warmStart, &state_.sleep.warmStart},
                                   [&](const auto* loads) {
                                       return std::ranges::is_sorted(*loads, {}, &WarmStartImpulse::key) &&
                                              std::ranges::all_of(*loads, isPossible);
                                   });
    }

    bool sleepers() const {
        const std::vector<Sleeper>& listed = state_.sleep.sleepers;
        const auto isListed = [&](MoverIndex body) {
            return std::ranges::binary_search(listed, body, {}, &Sleeper::body);
        };
        for (MoverIndex index = 0; index < state_.bodies.size(); ++index) {
            const Body& body = state_.bodies[index];
            if (body.asleep && (!isListed(index) || body.velocity != Vec2{} ||
                                world_.bodies()[body.definition].controller.kind != ControllerKind::None)) {
                return false;
            }
        }
        return ascends(listed, &Sleeper::body) &&
               std::ranges::all_of(listed,
                                   [this](const Sleeper& sleeper) {
                                       return sleeper.body < state_.bodies.size() &&
                                              isUpTo(sleeper.since, state_.frame);
                                   }) &&
               std::ranges::all_of(state_.sleep.warmStart, [&](const WarmStartImpulse& load) {
                   const PairKey& key = load.key;
                   return isListed(key.mover) && (key.otherIsFixed || isListed(key.other)) &&
                          key.part < piecesOf(key.mover) * (key.otherIsFixed ? 1 : piecesOf(key.other));
               });
    }

    bool sensors() const {
        return ascends(state_.insideSensors, std::identity()) &&
               std::ranges::all_of(state_.insideSensors, [this](const PairKey& key) {
                   return isInRange(key, world_.fixtures().size());
               });
    }

    bool switches() const { return ascends(state_.switchedOff, std::identity()); }

    bool game() const {
        const GameState& played = state_.game;
        // A clock far past its interval would fill the run with bodies in one step.
        const auto fits = [this](const SpawnerClock& clock, const SpawnerDefinition& spawner) {
            return clock.made >= 0 && clock.frames >= 0 &&
                   clock.frames <= 1 + spawner.settings.interval * world_.settings().tickRate;
        };
        const auto spawners =
            world_.game() ? std::span(world_.game()->spawners) : std::span<const SpawnerDefinition>();
        return std::ranges::equal(played.clocks, spawners, fits) &&
               std::ranges::is_sorted(played.guns, {}, &GunClock::key) &&
               ascends(played.vitals, &Vitals::body) && std::ranges::is_sorted(played.touching) &&
               (world_.game() != nullptr || !played.isOver());
    }

private:
    /// Metres a second.
    static constexpr double fastestCarry = 100 * limits::speed;

    static bool isUpTo(std::int64_t count, std::int64_t most) { return count >= 0 && count <= most; }
    static bool isWithin(Vec2 vector, double most) {
        return std::abs(vector.x) <= most && std::abs(vector.z) <= most;
    }

    template <class Item, class KeyOf>
    static bool ascends(const std::vector<Item>& items, KeyOf keyOf) {
        return std::ranges::adjacent_find(items, std::greater_equal(), keyOf) == items.end();
    }

    std::size_t movers() const { return state_.bodies.size() + world_.platforms().size(); }

    std::size_t piecesOf(MoverIndex body) const {
        return world_.bodies()[state_.bodies[body].definition].collider.pieces().size();
    }

    bool isInRange(const PairKey& key, std::size_t fixed) const {
        return key.mover < state_.bodies.size() &&
               (key.otherIsFixed ? key.other < fixed : key.other > key.mover && key.other < movers());
    }

    /// Whether it was drawn, made or spawned with this id and definition. No later birth then takes the id.
    bool hasItsId(const Body& body) const {
        const std::size_t drawn = world_.drawnBodies().size();
        if (body.definition < drawn && world_.bodies()[body.definition].id == body.id) {
            return true;
        }
        if (const auto definition = world_.madeIds().definitionOf(body.id)) {
            return body.definition == *definition && body.id < world_.madeIds().of(state_.made, 0);
        }
        const SpawnerDefinition* spawner = world_.spawnerOf(body.id);
        return spawner != nullptr && body.id < world_.game()->ids.of(state_.game.born, 0) &&
               body.definition >= drawn + spawner->firstSize &&
               body.definition < drawn + spawner->firstSize + spawner->sizes;
    }

    bool isSound(const CharacterState& character) const {
        // The steepest ground is 85°, and the step divides by this part of its normal.
        constexpr double leastUpward = 0.05;
        return (character.carrier == noMover ||
                (character.carrier < movers() && character.carrier != character.body)) &&
               character.groundNormal.z >= leastUpward &&
               std::abs(length(character.groundNormal) - 1) < 0.01 &&
               isWithin(character.base, fastestCarry) && std::abs(character.bodyCarry) <= fastestCarry;
    }

    const State& state_;
    const World& world_;
};

} // namespace

std::string_view impossiblePartOf(const State& state, const World& world) {
    using NamedTest = std::pair<std::string_view, bool (StateCheck::*)() const>;
    // Each relies on those before it.
    constexpr std::array parts{NamedTest{"counts", &StateCheck::counts},
                               NamedTest{"bodies", &StateCheck::bodies},
                               NamedTest{"characters", &StateCheck::characters},
                               NamedTest{"platforms", &StateCheck::platforms},
                               NamedTest{"resting contacts", &StateCheck::contacts},
                               NamedTest{"sleeping bodies", &StateCheck::sleepers},
                               NamedTest{"bodies in sensors", &StateCheck::sensors},
                               NamedTest{"switched obstacles", &StateCheck::switches},
                               NamedTest{"game", &StateCheck::game}};
    const StateCheck check(state, world);
    for (const auto& [name, isPossible] : parts) {
        if (!(check.*isPossible)()) {
            return name;
        }
    }
    return {};
}

} // namespace carom
