#include "core/sim/step/drivers/platformer.h"

#include "core/sim/step/drivers/ladder.h"
#include "core/sim/step/drivers/slide.h"
#include "core/sim/step/touching.h"

namespace carom {
namespace {

class PlatformerSteering {
public:
    PlatformerSteering(Step& step, CharacterState& characterState, const Input& input)
        : step_(step), state_(characterState), input_(input), mover_(step.movers.load(characterState.body)),
          move_(step.moveOf(characterState.body)), controller_(mover_.body->controller) {}

    void steer(bool isJumpNew) {
        const Wall ground{state_.groundNormal, carrierVelocity()};
        const bool wantsJump = isJumpNew || state_.bufferFrames > 0;
        state_.bufferFrames =
            isJumpNew ? framesIn(controller_.jumpBuffer) : std::max(state_.bufferFrames - 1, 0);
        const std::optional<Ladder> ladder = ladderInReach();

        if (wantsJump && (mover_.walking || state_.coyoteFrames > 0 || state_.grip == Grip::Climbing)) {
            if (!isJumpNew) {
                step_.note({mover_.id, trace::Act::JumpsFromBuffer});
            }
            state_.coyoteFrames = state_.bufferFrames = 0;
            wantsDrop() ? drop(ground) : jump(ground, ladder);
            mover_.walking = false;
        } else if (ladder && (state_.grip == Grip::Climbing || takesHoldOf(*ladder))) {
            climb(*ladder);
        } else {
            goOn(ladder.has_value());
        }
        if (state_.grip != Grip::Climbing) {
            mover_.velocity.z += step_.movers.gravityOn(mover_).z * step_.duration;
        }
        mover_.walking = mover_.walking && mover_.velocity.z <= 0;

        move_.stride = mover_.velocity.x;
        if (mover_.walking) {
            mover_.velocity.z = 0;
            move_.ground = ground;
            move_.carried = ground.velocity.x;
        } else {
            state_.base = {};
            state_.bodyCarry = 0;
        }
    }

private:
    std::int32_t framesIn(double seconds) const {
        return static_cast<std::int32_t>(std::round(seconds / step_.duration));
    }

    double feet() const { return mover_.path.start.z + mover_.collider->bounds().min.z; }

    /// An estimate from the carrier's last or planned move. Drivers::begin corrects it.
    Vec2 carrierVelocity() const {
        const Movers& movers = step_.movers;
        const bool isCarried = mover_.walking && state_.carrier != noMover;
        if (!isCarried || state_.carrier >= movers.bodyCount()) {
            const bool moves =
                isCarried && !step_.state->platforms[state_.carrier - movers.bodyCount()].waiting;
            state_.base = moves ? movers.load(state_.carrier).velocity : Vec2{};
            state_.bodyCarry = 0;
        }
        return state_.base + Vec2{state_.bodyCarry, 0};
    }

    /// It looks only when it has a use for one.
    std::optional<Ladder> ladderInReach() const {
        const bool hasUse = state_.grip != Grip::None || std::abs(input_.move.z) >= tuning::firmTilt;
        return hasUse && step_.world->hasLadders() ? findLadder(step_, state_.body) : std::nullopt;
    }

    bool standsOnOneWaysAlone() const {
        if (!mover_.walking || !step_.world->hasOneWays()) {
            return false;
        }
        step_.broadPhase.update(0);
        bool anyOneWay = false;
        for (const Touch& touch : findTouching(step_, state_.body, 0)) {
            if (step_.movers.surfaceOf(touch.other).oneWay) {
                anyOneWay = true;
            } else if (standsOn(mover_, touch.normal)) {
                return false;
            }
        }
        return anyOneWay;
    }

    bool wantsDrop() const {
        return controller_.dropThrough && input_.move.z <= -tuning::firmTilt && standsOnOneWaysAlone();
    }

    /// Metres a second, never above 0, at which the slope that it last stood on falls away under it.
    double downhill() const {
        return std::min(-mover_.velocity.x * state_.groundNormal.x / state_.groundNormal.z, 0.0);
    }

    /// It sets off as fast as its ground falls away, or it would land on that again.
    void drop(const Wall& ground) {
        mover_.velocity.z = std::min(ground.velocity.z, 0.0) + downhill();
        state_.passesAbove = feet() + mover_.velocity.z * step_.duration - tuning::ladderReach;
        step_.note({mover_.id, trace::Act::DropsThrough});
    }

    void jump(const Wall& ground, const std::optional<Ladder>& ladder) {
        const bool isOffLadder = state_.grip == Grip::Climbing && ladder;
        mover_.velocity.z =
            controller_.jumpSpeed + std::max(isOffLadder ? ladder->velocity.z : ground.velocity.z, 0.0);
        state_.mayCutJump = controller_.jumpCut < 1;
        state_.grip = isOffLadder ? Grip::Leaping : Grip::None;
        state_.passesAbove.reset();
        if (isOffLadder) {
            step_.note({mover_.id, trace::Act::JumpsOffLadder, ladder->party});
        }
    }

    bool takesHoldOf(const Ladder& ladder) const {
        if (state_.grip == Grip::Leaping && mover_.velocity.z > 0) {
            return false;
        }
        if (input_.move.z >= tuning::firmTilt) {
            return ladder.rise > tuning::ladderReach;
        }
        return input_.move.z <= -tuning::firmTilt && ladder.bottom < feet() - 2 * tuning::ladderReach &&
               (!mover_.walking || standsOnOneWaysAlone());
    }

    /// It stops with its feet at the top.
    void climb(const Ladder& ladder) {
        const Vec2 tilt{std::clamp(input_.move.x, -1.0, 1.0), std::clamp(input_.move.z, -1.0, 1.0)};
        Vec2 own = tilt * controller_.speedOnLadders();
        own.z = std::min(own.z, ladder.rise > tuning::slop ? ladder.rise / step_.duration : 0);
        mover_.velocity = own + Vec2{0, ladder.velocity.z};
        mover_.walking = false;
        move_.carried = ladder.velocity.x;
        state_.grip = Grip::Climbing;
        state_.coyoteFrames = framesIn(controller_.coyoteTime);
        state_.bufferFrames = 0;
        state_.mayCutJump = false;
        state_.passesAbove = own.z < 0 ? std::optional(ladder.bottom + tuning::ladderReach) : std::nullopt;
        step_.note({mover_.id, trace::Act::Climbs, ladder.party, own.z});
    }

    /// It walks or flies on.
    void goOn(bool isBesideLadder) {
        if (state_.grip == Grip::Climbing) {
            // Leaving a ladder by its side is no hop.
            mover_.velocity.z = std::min(mover_.velocity.z, 0.0);
            state_.passesAbove.reset();
        } else if (state_.passesAbove) {
            // A slope that it drops through must not catch it further down.
            *state_.passesAbove += downhill() * step_.duration;
        }
        if (!isBesideLadder || mover_.velocity.z <= 0) {
            state_.grip = Grip::None;
        }
        state_.coyoteFrames =
            mover_.walking ? framesIn(controller_.coyoteTime) : std::max(state_.coyoteFrames - 1, 0);

        state_.mayCutJump = state_.mayCutJump && mover_.velocity.z > 0;
        if (state_.mayCutJump && !input_.jump) {
            const double before = std::exchange(mover_.velocity.z, mover_.velocity.z * controller_.jumpCut);
            state_.mayCutJump = false;
            step_.note({mover_.id, trace::Act::CutsJump, {}, mover_.velocity.z, before});
        }
    }

    Step& step_;
    CharacterState& state_;
    const Input& input_;
    Mover& mover_;
    CharacterMove& move_;
    const Controller& controller_;
};

} // namespace

void steerPlatformer(Step& step, CharacterState& characterState, const Input& input, bool isJumpNew) {
    PlatformerSteering(step, characterState, input).steer(isJumpNew);
}

} // namespace carom
