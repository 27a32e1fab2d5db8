#pragma once

#include "core/capture/diagnosis/examination.h"

/// Moves that are much longer than the mover's speed explains.
namespace carom::diagnosis {

/// Whether its latest move changed enough for any rule here to apply.
bool mayHaveLeapt(const Track& mover);

/// Judges a leap of the last frame by what the mover did next.
void settleLeap(Examination& exam, Track& mover);

/// Reports a mover that a correction threw to another face of a solid.
void checkThrow(Examination& exam, Track& mover, Surroundings around);
/// The same for another mover, such as a lift.
void checkThrow(Examination& exam, Track& mover, const Track& other);

/// Whether it wrapped round the screen, or was put back where it first appeared.
bool seemsPutBack(const Examination& exam, const Track& mover);

/// Notes a leap that no solid explains.
void checkOpenLeap(Examination& exam, Track& mover, Surroundings around);

} // namespace carom::diagnosis
