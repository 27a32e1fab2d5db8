#pragma once

#include "core/capture/diagnosis/examination.h"

namespace carom::diagnosis {

/// Reports a mover whose latest move leads through a solid, unless a right game could have taken it round.
/// True if it did.
bool checkTunnelling(Examination& exam, Track& mover, Surroundings around);

/// The same for two movers, each as seen from the other.
void checkTunnelling(Examination& exam, Track& one, Track& other);

} // namespace carom::diagnosis
