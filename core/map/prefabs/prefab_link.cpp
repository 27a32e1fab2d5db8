#include "core/map/prefabs/prefab_link.h"

#include "core/map/edit/transforms.h"
#include "core/map/prefabs/prefab.h"

#include <algorithm>
#include <cmath>

namespace carom {

void Pose::turn(double degrees) {
    angle = principalAngle(angle + degrees);
}

void Pose::flipHorizontally() {
    mirrored = !mirrored;
    turn(-2 * angle);
}

void Pose::flipVertically() {
    flipHorizontally();
    turn(180);
}

void Pose::enlarge(double factor) {
    // Finer than other edited numbers, since its error is multiplied by the prefab's size.
    constexpr double steps = 1e9;
    scale = std::clamp(std::round(scale * factor * steps) / steps, poseScaleRange.min, poseScaleRange.max);
}

} // namespace carom
