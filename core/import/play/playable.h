#pragma once

#include "core/import/convert/obstacle_maker.h"

namespace carom {

/// What is known of a level that is to be played. Lengths are in metres.
struct PlayRequest {
    LevelView view = LevelView::Side;
    /// Empty if the source does not count pixels.
    std::optional<MapPixels> pixels = {};
    /// The level's own.
    Aabb area = {};
    /// The height of a cell.
    double tile = 1;
    Vec2 start = {};
    /// If not, a side view's character goes wherever it can stand.
    bool isStartMarked = false;
    /// Gives the character its id, type, name, group and properties.
    std::optional<MadeObstacle> hero = {};
    /// 0 without a hero.
    Vec2 heroSize = {};
};

/// Gives a freshly converted map its gravity and its pixels, and appends a character that suits the level. It
/// throws a ReadFailure if that is out of range at this scale.
ImportedPlay makePlayable(Map& map, const PlayRequest& request, std::vector<Message>& notes);

} // namespace carom
