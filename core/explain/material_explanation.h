#pragma once

#include "core/base/message.h"
#include "core/map/map.h"
#include "core/sim/trace.h"

#include <vector>

namespace carom {

/// The restitution and the friction that a response used, and where each came from.
std::vector<Message> explainMaterial(const Map& map, const trace::Responded& responded);

} // namespace carom
