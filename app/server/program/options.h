#pragma once

#include "app/server/game/settings.h"

namespace carom::server {

enum class Exit { Fine = 0, MapFails = 1, Unusable = 2 };

struct Options {
    std::string map;
    std::string listen = "127.0.0.1:8888";
    /// Empty for none.
    std::string moveLog;
    bool replace = false;
    /// Seconds.
    double statisticsInterval = 10;
    Settings settings;
};

/// Serves until SIGTERM or SIGINT.
Exit serve(const Options& options);

} // namespace carom::server
