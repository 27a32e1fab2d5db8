#include "core/sim/step/drivers/riders.h"

#include "core/sim/step/touching.h"

namespace carom {
namespace {

/// `normal` points from the carrier, which moved at `carrierVelocity` before the change, to the rider.
bool rides(const Step& step, const Mover& rider, Vec2 normal, Vec2 carrierVelocity, double time) {
    if (rider.isCarried || rider.held || normal.z < tuning::topSide) {
        return false;
    }
    const Vec2 velocity = rider.velocity + rider.path.acceleration * (time - rider.since);
    return rider.isFree() ? std::abs(dot(velocity - carrierVelocity, normal)) <
                                -step.movers.gravityOn(rider).z * step.duration
                          : rider.walking;
}

} // namespace

Scratch<MoverIndex> carryRiders(Step& step, MoverIndex platform, Vec2 change, double time) {
    Scratch<MoverIndex> carriers;
    Scratch<MoverIndex> characters;
    carriers.push_back(platform);
    for (std::size_t i = 0; i < carriers.size(); ++i) {
        const Mover& carrier = step.movers.load(carriers[i]);
        const Vec2 before =
            (carrier.drive == Drive::Character ? step.movers.load(platform) : carrier).velocity - change;
        for (const Touch& touch : findTouching(step, carriers[i], time)) {
            if (!step.movers.isBody(touch.other) ||
                !rides(step, step.movers.load(touch.other.index), -touch.normal, before, time)) {
                continue;
            }
            Mover& rider = step.movers.load(touch.other.index);
            rider.isCarried = true;
            carriers.push_back(touch.other.index);
            if (rider.isFree()) {
                rider.advanceTo(time);
                rider.velocity += change;
                rider.path.velocity += change;
                rider.leans = false;
                step.redirect(touch.other.index);
            } else {
                characters.push_back(touch.other.index);
            }
        }
    }
    for (const MoverIndex carrier : carriers) {
        step.movers.load(carrier).isCarried = false;
    }
    return characters;
}

} // namespace carom
