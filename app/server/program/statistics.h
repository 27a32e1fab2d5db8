#pragma once

#include "app/server/game/hub.h"

namespace carom::server {

/// Sums up the time since the last summary.
class Statistics {
public:
    void addTick(double seconds) { ticks_.push_back(seconds); }
    Event summarise(Hub& hub);

private:
    std::vector<double> ticks_;
};

} // namespace carom::server
