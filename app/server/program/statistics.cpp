#include "app/server/program/statistics.h"

#include <fstream>

namespace carom::server {
namespace {

/// Adds nothing on a system without /proc.
void addProcessFigures(Event& event) {
    std::ifstream status("/proc/self/status");
    std::size_t figure = 0;
    for (std::string word; status >> word;) {
        if (word == "VmRSS:" && status >> figure) {
            event.with("memory_mib", static_cast<double>(figure) / 1024);
        } else if (word == "Threads:" && status >> figure) {
            event.with("threads", figure);
        }
    }
}

} // namespace

Event Statistics::summarise(Hub& hub) {
    const HubCounters counters = hub.takeCounters();
    std::ranges::sort(ticks_);
    const auto millisecondsAt = [&](std::size_t percentile) {
        return ticks_.empty() ? 0 : 1000 * ticks_[(ticks_.size() * percentile - 1) / 100];
    };
    Event event("statistics");
    addProcessFigures(event);
    event.with("players", hub.playerSet().size())
        .with("connections", hub.connections())
        .with("moves", counters.moves)
        .with("corrections", counters.corrections)
        .with("strikes", counters.strikes)
        .with("collision_us",
              1e6 * counters.judgingSeconds / std::max(static_cast<double>(counters.moves), 1.0))
        .with("ticks", ticks_.size())
        .with("tick_median_ms", millisecondsAt(50))
        .with("tick_p99_ms", millisecondsAt(99))
        .with("tick_max_ms", millisecondsAt(100))
        .with("received", counters.received)
        .with("dropped", counters.dropped)
        .with("rebuilt", counters.rebuilt)
        .with("sent", counters.sent)
        .with("resent", counters.resent);
    ticks_.clear();
    return event;
}

} // namespace carom::server
