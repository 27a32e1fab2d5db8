#include "editor/canvas/character_keys.h"

#include <Qt>

namespace carom::editor {

bool CharacterKeys::drives(int key) {
    CharacterKeys alone;
    alone.setHeld(key, true);
    return alone.input() != Input{};
}

void CharacterKeys::setHeld(int key, bool held) {
    if (held) {
        held_.insert(key);
    } else {
        held_.erase(key);
    }
}

Input CharacterKeys::input(bool hasLadders) const {
    const auto either = [&](Qt::Key arrow, Qt::Key letter) {
        return held_.contains(arrow) || held_.contains(letter) ? 1.0 : 0.0;
    };
    const double up = either(Qt::Key_Up, Qt::Key_W);
    return {.move = {either(Qt::Key_Right, Qt::Key_D) - either(Qt::Key_Left, Qt::Key_A),
                     up - either(Qt::Key_Down, Qt::Key_S)},
            .jump = (up > 0 && !hasLadders) || held_.contains(Qt::Key_Space)};
}

} // namespace carom::editor
