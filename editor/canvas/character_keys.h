#pragma once

#include "core/sim/settings.h"

#include <set>

namespace carom::editor {

/// Turns held keys into a character's input: the arrows or WASD move, and Space jumps.
class CharacterKeys {
public:
    static bool drives(int key);

    void setHeld(int key, bool held);
    void releaseAll() { held_.clear(); }
    /// Up jumps too, unless it is needed for ladders.
    Input input(bool hasLadders = false) const;

private:
    std::set<int> held_;
};

} // namespace carom::editor
