#pragma once

#include "core/base/scratch.h"
#include "core/base/sorted_lists.h"
#include "core/sim/step/mover.h"

namespace carom {

/// The body by which each of a state's lists is ordered.
inline MoverIndex ownerOf(const PairKey& key) {
    return key.mover;
}
inline MoverIndex ownerOf(const WarmStartImpulse& load) {
    return load.key.mover;
}
inline MoverIndex ownerOf(const Sleeper& sleeper) {
    return sleeper.body;
}

/// Some of a state's bodies and all its platforms, as a state that can be stepped alone. Its movers keep
/// their order, and are numbered anew.
class Substate {
public:
    /// The bodies' indexes in the whole, in ascending order.
    std::vector<MoverIndex> places;
    /// It has no game, and its sleepers are not listed.
    State state;

    /// Fills the state from the places.
    void load(const State& whole);
    /// The bodies that lost their carrier, or a sensor that they are in, because that was left out.
    std::span<const MoverIndex> cut() const { return cut_; }

    MoverIndex inWhole(MoverIndex mover) const {
        return mover < places.size() ? places[mover]
                                     : mover - static_cast<MoverIndex>(places.size()) + wholeBodies_;
    }
    Pair inWhole(Pair pair) const {
        return {inWhole(pair.a), pair.b.isFixed ? pair.b : ColliderRef::mover(inWhole(pair.b.index))};
    }
    PairKey inWhole(const PairKey& key) const {
        return {inWhole(key.mover), key.otherIsFixed, key.otherIsFixed ? key.other : inWhole(key.other),
                key.part};
    }
    WarmStartImpulse inWhole(const WarmStartImpulse& load) const {
        return {inWhole(load.key), load.normal, load.tangent};
    }
    Sleeper inWhole(const Sleeper& sleeper) const { return {inWhole(sleeper.body), sleeper.since}; }
    void storeCharacter(const CharacterState& character, State& whole) const;

    /// Takes the items of one of the whole's lists that are about its bodies alone.
    template <class Item>
    void select(const std::vector<Item>& whole, std::vector<Item>& own) {
        own.clear();
        auto place = places.cbegin();
        for (auto item = whole.begin(); item != whole.end();) {
            if (place = gallopTo(place, places.cend(), ownerOf(*item)); place == places.cend()) {
                return;
            }
            if (*place != ownerOf(*item)) {
                item = gallopTo(item, whole.end(), *place, [](const Item& next) { return ownerOf(next); });
            } else if (!renumber(own.emplace_back(*item++),
                                 static_cast<MoverIndex>(place - places.cbegin()))) {
                own.pop_back();
            }
        }
    }

    /// The reverse: replaces the items about its bodies.
    template <class Item, class KeyOf>
    void replace(std::vector<Item>& whole, const std::vector<Item>& own, const KeyOf& keyOf) const {
        eraseKeys(whole, places, [](const Item& item) { return ownerOf(item); });
        Scratch<Item> renumbered;
        for (const Item& item : own) {
            renumbered.push_back(inWhole(item));
        }
        mergeInto(whole, renumbered, keyOf);
    }

private:
    /// A mover of the whole, which is not before the body `from` of this one; noMover if it was left out.
    MoverIndex find(MoverIndex mover, MoverIndex from = 0) const;
    /// False when the item's other mover was left out.
    bool renumber(PairKey& key, MoverIndex owner);
    bool renumber(WarmStartImpulse& load, MoverIndex owner) const;
    static bool renumber(Sleeper& sleeper, MoverIndex owner);

    MoverIndex wholeBodies_ = 0;
    std::vector<MoverIndex> cut_;
};

} // namespace carom
