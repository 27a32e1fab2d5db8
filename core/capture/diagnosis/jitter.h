#pragma once

#include "core/capture/diagnosis/examination.h"

namespace carom::diagnosis {

/// Reports a mover that keeps going to and fro by a little, and does not settle.
void checkJitter(Examination& exam, Track& mover);

} // namespace carom::diagnosis
