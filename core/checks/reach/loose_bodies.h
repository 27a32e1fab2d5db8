#pragma once

#include "core/map/map.h"

namespace carom {

/// The solid bodies that share a map with a character, and the timed spawners of such bodies.
struct LooseBodies {
    /// There are none unless one of them collides with the character.
    LooseBodies(const Map& map, const ObjectPtr& character);

    std::vector<ObjectPtr> objects;
    /// At frame 0, with what the spawners start with.
    std::size_t count = 0;
    /// False when a spawner adds or shoots bodies, so that no search can try every arrangement.
    bool canBeCovered = true;
    /// They only fall and are pushed, so they raise a character by no more than their heights.
    bool arePassive = true;
};

/// The obstacles and the character, with no game.
Map withCharacterAlone(const Map& map, const ObjectPtr& character);
/// Puts the loose bodies of `map` back into that, with what its rules do to them.
Map withLooseBodies(Map alone, const Map& map, const LooseBodies& loose, const MapObject& character);

} // namespace carom
