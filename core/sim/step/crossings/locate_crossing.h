#pragma once

#include "core/sim/step/step.h"

namespace carom {

/// The time and place of an event between the objects of `key`, once all have moved. The step's crossing log
/// and watched pairs must be sorted.
CrossingDetail locateCrossing(const Step& step, const PairKey& key, const SensorEvent& event);

} // namespace carom
