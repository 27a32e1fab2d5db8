#include "core/sim/sleep/sleep_islands.h"

#include "core/base/keep_if.h"
#include "core/base/sorted_lists.h"
#include "core/sim/step/tuning.h"

namespace carom {
namespace {

bool sharesItsId(std::span<const Body> bodies, MoverIndex index) {
    return (index > 0 && bodies[index - 1].id == bodies[index].id) ||
           (index + 1 < bodies.size() && bodies[index + 1].id == bodies[index].id);
}

} // namespace

void SleepIslands::lendWarmStarts(State& state) {
    mergeInto(state.warmStart, state.sleep.warmStart, &WarmStartImpulse::key);
}

void SleepIslands::findFates(const State& state, Ready ready) {
    fates_.assign(state.bodies.size() + state.platforms.size(), Fate::Awake);
    islands_.reset(fates_.size());
    const auto join = [this](const PairKey& key) {
        if (!key.otherIsFixed) {
            islands_.join(key.mover, key.other);
        }
    };
    std::ranges::for_each(state.warmStart, join, &WarmStartImpulse::key);
    std::ranges::for_each(state.sleep.warmStart, join, &WarmStartImpulse::key);
    std::ranges::for_each(state.insideSensors, join);
    for (const CharacterState& character : state.characters) {
        if (character.carrier != noMover) {
            islands_.join(character.body, character.carrier);
        }
    }

    for (MoverIndex index = 0; index < state.bodies.size() && ready != Ready::None; ++index) {
        const Body& body = state.bodies[index];
        // Reports and rules know a sleeper only by its id.
        if (ready == Ready::Sleepers
                ? body.asleep
                : body.restFrames == tuning::framesToSleep && !sharesItsId(state.bodies, index)) {
            fates_[index] = body.asleep ? Fate::SleepsOn : Fate::FallsAsleep;
        }
    }
    for (MoverIndex mover = 0; mover < fates_.size(); ++mover) {
        Fate& ofIsland = fates_[islands_.rootOf(mover)];
        ofIsland = std::max(ofIsland, fates_[mover]);
    }
    for (MoverIndex mover = 0; mover < fates_.size(); ++mover) {
        fates_[mover] = fates_[islands_.rootOf(mover)];
    }
}

bool SleepIslands::decide(State& state, Ready ready) {
    findFates(state, ready);
    SleepState& sleep = state.sleep;
    const std::size_t listed = sleep.sleepers.size();
    keepIf(sleep.sleepers, 0, [this](const Sleeper& sleeper) { return sleptThrough(sleeper.body); });
    Scratch<Sleeper> newSleepers;
    for (MoverIndex body = 0; body < state.bodies.size(); ++body) {
        state.bodies[body].asleep = fates_[body] != Fate::Awake;
        if (fates_[body] == Fate::FallsAsleep) {
            newSleepers.push_back({body, state.frame + 1});
        }
    }
    const bool anyChange = sleep.sleepers.size() != listed || !newSleepers.empty();
    mergeInto(sleep.sleepers, newSleepers, &Sleeper::body);

    Scratch<WarmStartImpulse> newLoads;
    keepIf(sleep.warmStart, 0, [this](const WarmStartImpulse& load) { return sleptThrough(load.key.mover); });
    if (!sleep.sleepers.empty()) {
        keepIf(state.warmStart, 0, [&](const WarmStartImpulse& load) {
            if (fates_[load.key.mover] == Fate::FallsAsleep) {
                newLoads.push_back(load);
            }
            return fates_[load.key.mover] == Fate::Awake;
        });
    }
    mergeInto(sleep.warmStart, newLoads, &WarmStartImpulse::key);
    return anyChange;
}

} // namespace carom
