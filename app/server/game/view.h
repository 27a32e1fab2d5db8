#pragma once

#include "app/server/game/protocol.h"
#include "app/server/game/settings.h"

namespace carom::server {

/// What one client has been told of the other players. Each delta is the difference from that, in whole
/// millimetres, so nothing drifts however many updates are left out.
class View {
public:
    /// The changes since the last call, which the client must then be sent.
    ViewChanges update(const PlayerSet& playerSet, PlayerSlot viewer, const ViewSettings& settings,
                       double now);

private:
    struct Known {
        PlayerSlot slot = 0;
        PlayerId id{};
        Millimetres position;
    };

    void chooseNearest(const PlayerSet& playerSet, PlayerSlot viewer, const ViewSettings& settings,
                       ViewChanges& changes);

    /// In order of slot.
    std::vector<Known> known_;
    double choosesAt_ = 0;
};

} // namespace carom::server
