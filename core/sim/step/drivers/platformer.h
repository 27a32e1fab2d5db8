#pragma once

#include "core/sim/step/step.h"

namespace carom {

/// Makes a platformer jump, drop, climb or fall. Its velocity along X is already that of its walk.
/// `isJumpNew` is true in the frame in which jump is pressed.
void steerPlatformer(Step& step, CharacterState& characterState, const Input& input, bool isJumpNew);

} // namespace carom
