#pragma once

#include "core/sim/step/step.h"

namespace carom {

/// The shortest shift that takes a body out of all fixed solids and platforms together; none when it
/// has no room. A body whose centre is in the open never leaves through a solid, nor further than its
/// own length.
std::optional<Vec2> depenetrate(Step& step, MoverIndex body);

/// Whether a body cannot be inside this: a fixed solid or a platform that is not one-way.
inline bool isImpenetrable(const Movers& movers, ColliderRef other) {
    return !movers.isBody(other) && !movers.surfaceOf(other).oneWay;
}

} // namespace carom
