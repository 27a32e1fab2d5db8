#pragma once

#include "core/base/limits.h"
#include "core/sim/step/mover.h"

namespace carom {

/// The movers of one step: the state's bodies, then the world's platforms.
///
/// Most free bodies meet nothing in a step. Those stay idle: they get no Mover, and are moved where they
/// lie in the state. Indexing wakes one. Whether a body is idle or awake never changes a result.
class Movers {
public:
    /// Puts each on the path that it would take if it met nothing.
    void begin(State& state, const World& world);
    /// Writes them back, once all have reached the end of the step.
    void end();

    MoverIndex size() const { return static_cast<MoverIndex>(placeOf_.size()); }
    Mover& operator[](MoverIndex mover) const { return isIdle(mover) ? wake(mover) : awake(mover); }

    /// These wake nobody.
    bool isIdle(MoverIndex mover) const { return placeOf_[mover] == noMover; }
    const BodyBrief& briefOf(const Body& body) const { return briefs_[briefOfDefinition_[body.definition]]; }
    bool areIdle(Pair pair) const { return !pair.b.isFixed && allOf(isIdle(pair.a), isIdle(pair.b.index)); }
    Trajectory idlePathOf(const Body& body) const {
        return {body.position, body.velocity, gravity_ * briefOf(body).gravityScale};
    }
    /// What it may touch where it is.
    Aabb fatBoundsAt(MoverIndex mover) const {
        if (!isIdle(mover)) {
            return awake(mover).sweptBoundsUntil(awake(mover).since);
        }
        const Body& body = bodies_[mover];
        return fatBoundsOf(body, {body.position, body.position});
    }
    Trajectory pathOf(MoverIndex mover, double time) const {
        if (!isIdle(mover)) {
            return awake(mover).pathFrom(time);
        }
        const Trajectory path = idlePathOf(bodies_[mover]);
        return time == idleSince_ ? path : path.from(time - idleSince_);
    }
    Vec2 positionOf(MoverIndex mover) const {
        return !isIdle(mover) ? awake(mover).path.start : bodies_[mover].position;
    }
    double ballRadiusOf(MoverIndex mover) const {
        return mover < bodies_.size() ? briefOf(bodies_[mover]).ballRadius : 0;
    }
    const Surface& surfaceOf(MoverIndex mover) const {
        return mover < bodies_.size() ? *briefOf(bodies_[mover]).surface : *awake(mover).surface;
    }

    /// Changes the velocity of an idle body.
    void nudge(Body& body, Vec2 change) {
        body.velocity += change;
        anyUntidy_ |= isTooFast(body.velocity);
    }

    /// Sets, for each, what it may touch from where it is until `time`.
    void findSweptBounds(double time, std::span<FloatAabb> reaches) const;
    /// Takes all along their paths.
    void advanceTo(double time);
    /// Takes all through `seconds` in one straight move, along the axes that are 1 in `axes`, and
    /// counts it as `time`. Sets the reach of each where it lands, and its move unless `moves` is empty.
    void leapTo(double time, double seconds, Vec2 axes, std::span<FloatAabb> reaches, std::span<Vec2> moves);

private:
    static bool isTooFast(Vec2 velocity) { return lengthSquared(velocity) > limits::speed * limits::speed; }
    static bool isUntidy(const Body& body) {
        return anyOf(body.piled || body.grounded || body.atCeiling || body.stuck, body.settledFrames != 0,
                     isTooFast(body.velocity));
    }

    Aabb fatBoundsOf(const Body& body, const Aabb& positions) const {
        return fatBoundsOver(briefOf(body).ballRadius, definitions_[body.definition].collider, positions);
    }
    Mover& awake(MoverIndex mover) const { return movers_[placeOf_[mover]]; }
    Mover& makeRoomFor(MoverIndex index) const;
    Mover& wake(MoverIndex index) const;
    template <class OnIdle, class OnAwake>
    void forEach(const OnIdle& onIdle, const OnAwake& onAwake) const;

    std::span<Body> bodies_;
    std::span<const BodyDefinition> definitions_;
    std::span<const BodyBrief> briefs_;
    std::span<const std::uint32_t> briefOfDefinition_;
    Vec2 gravity_;
    /// Seconds into the step at which the idle bodies lie.
    double idleSince_ = 0;

    /// Whether any idle body has flags to clear, or is past the speed limit.
    bool anyUntidy_ = false;

    /// Those awake come first, in the order in which they woke, so that they lie close together.
    mutable std::vector<Mover> movers_;
    mutable std::vector<MoverIndex> awake_;
    /// Of each, in those two; noMover while it is idle.
    mutable std::vector<std::uint32_t> placeOf_;
};

} // namespace carom
