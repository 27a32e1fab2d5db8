#include "core/sim/step/substate.h"

#include <hwy/cache_control.h>

namespace carom {

void Substate::load(const State& whole) {
    wholeBodies_ = static_cast<MoverIndex>(whole.bodies.size());
    cut_.clear();
    state.frame = whole.frame;
    state.platforms = whole.platforms;
    state.switchedOff = whole.switchedOff;
    state.made = whole.made;
    state.bodies.resize(places.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        // The bodies lie scattered in memory.
        constexpr std::size_t ahead = 16;
        hwy::Prefetch(&whole.bodies[places[std::min(i + ahead, places.size() - 1)]]);
        state.bodies[i] = whole.bodies[places[i]];
    }
    state.characters.clear();
    for (CharacterState character : whole.characters) {
        if (character.body = find(character.body); character.body == noMover) {
            continue;
        }
        if (character.carrier != noMover) {
            character.carrier = find(character.carrier);
            if (character.carrier == noMover) {
                cut_.push_back(character.body);
            }
        }
        state.characters.push_back(character);
    }
    select(whole.warmStart, state.warmStart);
    select(whole.insideSensors, state.insideSensors);
}

void Substate::storeCharacter(const CharacterState& character, State& whole) const {
    CharacterState renumbered = character;
    renumbered.body = inWhole(character.body);
    renumbered.carrier = character.carrier == noMover ? noMover : inWhole(character.carrier);
    *std::ranges::lower_bound(whole.characters, renumbered.body, {}, &CharacterState::body) = renumbered;
}

MoverIndex Substate::find(MoverIndex mover, MoverIndex from) const {
    if (mover >= wholeBodies_) {
        return mover - wholeBodies_ + static_cast<MoverIndex>(places.size());
    }
    if (from >= places.size() || mover < places[from]) {
        return noMover;
    }
    // It lies no further on than it does in the whole, and mostly just as far.
    const auto last =
        places.begin() +
        static_cast<std::ptrdiff_t>(std::min<std::size_t>(from + mover - places[from], places.size() - 1));
    const auto found = *last == mover ? last : std::lower_bound(places.begin() + from, last, mover);
    return *found == mover ? static_cast<MoverIndex>(found - places.begin()) : noMover;
}

bool Substate::renumber(PairKey& key, MoverIndex owner) {
    key.mover = owner;
    key.other = key.otherIsFixed ? key.other : find(key.other, owner);
    if (key.other == noMover) {
        cut_.push_back(owner);
    }
    return key.other != noMover;
}

bool Substate::renumber(WarmStartImpulse& load, MoverIndex owner) const {
    load.key.mover = owner;
    load.key.other = load.key.otherIsFixed ? load.key.other : find(load.key.other, owner);
    return load.key.other != noMover;
}

bool Substate::renumber(Sleeper& sleeper, MoverIndex owner) {
    sleeper.body = owner;
    return true;
}

} // namespace carom
