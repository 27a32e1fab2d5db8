#pragma once

#include "core/base/message.h"
#include "core/map/map.h"

namespace carom {

/// For each of the map's rules, why it cannot do all that it says.
std::vector<std::vector<Message>> faultsOfRules(const Map& map);

} // namespace carom
