#pragma once

#include "core/map/map.h"

namespace carom {

/// The oldest `carom.format` that holds the map, so that only releases that would misread it refuse it.
std::int64_t formatNeededBy(const Map& map);

} // namespace carom
