#pragma once

#include "app/server/players/player_set.h"

namespace carom::server {

/// A pool of this many threads, the caller's included.
ForEachIndex makeWorkers(std::size_t threads);

} // namespace carom::server
