#pragma once

#include "core/sim/step/drivers/velocity_limits.h"
#include "core/sim/step/step.h"

/// Collide and slide: how a character moves along all the walls that it touches.
namespace carom {

/// Whether the mover is a platformer that takes a surface with this normal for ground.
bool standsOn(const Mover& mover, Vec2 normal);

/// The velocity that a character would have if it touched nothing but its ground.
Vec2 wantedVelocity(const Step& step, MoverIndex character);

struct Slide {
    Vec2 velocity;
    /// What a platformer walks on from here.
    std::optional<Wall> ground = {};
    bool hitsCeiling = false;
    /// It cannot slide along any one wall without running into another.
    bool isCornered = false;
};

/// None when the walls close in and leave it no room.
///
/// It starts from the wanted velocity, never from an earlier slide. A slide from one side of a corner would
/// run up the other side, and the character would shake for ever.
std::optional<Slide> findSlide(const Step& step, MoverIndex character, const VelocityLimits& limits);

void takeSlide(Step& step, MoverIndex character, const Slide& slide);

} // namespace carom
