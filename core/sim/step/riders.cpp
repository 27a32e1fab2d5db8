#include "core/sim/step/riders.h"

#include <algorithm>

namespace carom {

void Riders::carry(Step& step, std::span<const Meeting> meetings) {
    bool anyNew = false;
    MoverIndex index = step.bodyCount();
    for (const PlatformDefinition& platform : step.world->platforms()) {
        const Vec2 wasAt = step.world->offsetOf(platform, std::max<std::int64_t>(step.state->frame - 1, 0));
        const Vec2 change =
            step.movers[index].velocity - (step.movers[index].path.start - wasAt) / step.duration;
        if (change != Vec2{}) {
            if (!std::exchange(anyNew, true)) {
                changes_.assign(step.movers.size(), std::nullopt);
            }
            changes_[index] = change;
        }
        ++index;
    }
    while (std::exchange(anyNew, false)) {
        for (const auto& [pair, part, found] : meetings) {
            if (!pair.b.isFixed && found.gap <= tuning::slop) {
                anyNew = takeAlong(step, pair.a, pair.b.index, found.normal) ||
                         takeAlong(step, pair.b.index, pair.a, -found.normal) || anyNew;
            }
        }
    }
}

bool Riders::takeAlong(Step& step, MoverIndex rider, MoverIndex carrier, Vec2 normal) {
    Mover& mover = step.movers[rider];
    if (!changes_[carrier] || changes_[rider] || normal.z < tuning::topSide) {
        return false;
    }
    const Vec2 change = *changes_[carrier];
    if (mover.inverseMass > 0) {
        const Vec2 relative = mover.velocity - (step.movers[carrier].velocity - change);
        if (std::abs(dot(relative, normal)) >= -mover.path.acceleration.z * step.duration) {
            return false;
        }
        mover.velocity += change;
        mover.path.velocity = mover.velocity;
    } else if (mover.walking && carrier < step.bodyCount()) {
        // A character was steered by its carrier's velocity, which for a body was still the old one.
        const Wall ground = step.lastWallOf(rider).wall;
        step.meetWall(rider, {ground.normal, ground.velocity + change});
        mover.path.velocity += change;
    } else {
        return false;
    }
    changes_[rider] = change;
    return true;
}

} // namespace carom
