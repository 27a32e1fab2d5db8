#include "core/sim/step/drivers/support.h"

#include "core/sim/step/drivers/slide.h"
#include "core/sim/step/touching.h"

namespace carom {

Support findSupport(Step& step, MoverIndex character, double time) {
    // Under a deep pile the search would spread to all of it.
    constexpr std::size_t mostBodies = 32;
    Support support;
    const auto lookUnder = [&](MoverIndex body) {
        for (const Touch& touch : findTouching(step, body, time)) {
            const bool bears = body == character ? standsOn(step.movers.load(body), touch.normal)
                                                 : touch.normal.z >= tuning::topSide;
            if (!bears || touch.other == ColliderRef::mover(character)) {
                continue;
            }
            if (!step.movers.isBody(touch.other)) {
                support.base = support.base.value_or(step.movers.pathOf(touch.other, time).velocity);
            } else if (std::ranges::find(support.bodies, touch.other.index) == support.bodies.end()) {
                support.bodies.push_back(touch.other.index);
            }
        }
    };
    lookUnder(character);
    for (std::size_t i = 0; i < std::min(support.bodies.size(), mostBodies); ++i) {
        lookUnder(support.bodies[i]);
    }
    return support;
}

void followCarrier(Step& step, CharacterState& characterState, double time) {
    const Mover& mover = step.movers.load(characterState.body);
    CharacterMove& move = step.moveOf(characterState.body);
    if (!mover.walking || characterState.carrier == noMover) {
        return;
    }
    const Mover& carrier = step.movers.load(characterState.carrier);
    const Vec2 velocity = carrier.isFree() ? carrier.velocity : carrier.path.velocity;
    Vec2 relative;
    characterState.base = velocity;
    if (carrier.drive != Drive::Platform) {
        const std::optional<Vec2> base = findSupport(step, characterState.body, time).base;
        characterState.base = base.value_or(Vec2{});
        relative = velocity - characterState.base;
        // A body never lifts a character. One that would jerk it faster than it can run slips from under it.
        relative.z = std::min(relative.z, 0.0);
        if (carrier.isFree() && (!base || std::abs(relative.x - characterState.bodyCarry) >
                                              mover.body->controller.speed + tuning::speedSlop)) {
            relative.x = 0;
        }
    }
    characterState.bodyCarry = relative.x;
    move.ground.velocity = characterState.base + relative;
    move.wanted.x += move.ground.velocity.x - move.carried;
    move.carried = move.ground.velocity.x;
}

} // namespace carom
