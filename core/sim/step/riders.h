#pragma once

#include "core/sim/step/step.h"

#include <optional>

namespace carom {

/// What rests on a platform, or on its riders, starts, turns and stops with it, whatever the friction.
class Riders {
public:
    void carry(Step& step, std::span<const Meeting> meetings);

private:
    /// `normal` points from the carrier to the rider. Returns whether that one was taken along.
    bool takeAlong(Step& step, MoverIndex rider, MoverIndex carrier, Vec2 normal);

    /// For each mover that is a platform or rides one, how its velocity has changed since the last step.
    std::vector<std::optional<Vec2>> changes_;
};

} // namespace carom
