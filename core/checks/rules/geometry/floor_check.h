#pragma once

#include "core/checks/check_context.h"

namespace carom {

/// True for an obstacle that is meant as a floor, but which the player's cube reaches into.
bool isFloorInTheWay(const CheckContext& context, const MapObject& object);

} // namespace carom
