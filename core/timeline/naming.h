#pragma once

#include "core/base/message.h"
#include "core/map/compile/compile_game.h"
#include "core/timeline/run_view.h"

/// How the debugger puts objects into words.
namespace carom {

/// The object that a run's id stands for, which for a spawned body is its spawner; null when there is none.
/// Never a marker: a run has none, and may give a marker's id to a spawned body.
const MapObject* objectBehind(const Map& map, const Party& party);

/// Such as "ball 31" or "terrain cell (3, 0)".
Message nameOf(const Map& map, const Party& party);

/// The same, for a simulation or a capture.
Message nameOf(const RunView& view, const Party& party);

/// The same, for naming many.
class Names {
public:
    /// The map must outlive it.
    explicit Names(const Map& map);

    /// As objectBehind.
    const MapObject* behind(const Party& party) const;
    Message of(const Party& party) const;

private:
    std::map<Party, const MapObject*> objects_;
    Spawners spawners_;
};

Message describeHit(const Map& map, const BreakHit& hit);
/// The view must have a hit.
Message describeHit(const RunView& view);

} // namespace carom
