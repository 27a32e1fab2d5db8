#pragma once

#include "core/base/limits.h"
#include "core/sim/step/mover.h"
#include "core/sim/trace.h"

namespace carom {

/// The movers of one step: the state's bodies, then the world's platforms.
///
/// Most free bodies hit nothing in a step. Those stay idle: they get no Mover, and are moved where they lie
/// in the state. Whether a body is idle or loaded never changes a result.
class Movers {
public:
    /// Puts each on the path that it would take if it met nothing.
    void begin(State& state, const World& world);
    /// Writes them back, once all have reached the end of the step. Returns whether any is ready to sleep.
    bool end(bool maySleep);

    MoverIndex size() const { return static_cast<MoverIndex>(placeOf_.size()); }
    MoverIndex bodyCount() const { return static_cast<MoverIndex>(bodies_.size()); }
    const World& world() const { return *world_; }
    /// Makes an idle body's Mover on first use. That is a cache, so it counts as const.
    Mover& load(MoverIndex mover) const { return isIdle(mover) ? loadIdle(mover) : loaded(mover); }

    Party partyOf(ColliderRef other) const {
        return other.isFixed ? world_->fixtureOf(other.index).party : Party(load(other.index).id);
    }
    bool isInPile(Pair pair) const {
        return !pair.b.isFixed && load(pair.a).piled && load(pair.b.index).piled;
    }
    trace::Pose poseOf(ColliderRef other) const {
        return other.isFixed ? trace::Pose{}
                             : trace::Pose{load(other.index).path.start, load(other.index).velocity};
    }
    /// Null unless the mover is a character.
    const CharacterState* findCharacter(MoverIndex mover) const {
        const auto found = std::ranges::lower_bound(characters_, mover, {}, &CharacterState::body);
        return found != characters_.end() && found->body == mover ? &*found : nullptr;
    }
    Vec2 gravityOn(const Mover& mover) const { return gravity_ * mover.gravityScale; }
    /// The same, but none on a character, whose controller applies it.
    Vec2 pullOn(const Mover& mover) const { return mover.isFree() ? gravityOn(mover) : Vec2{}; }

    // These load no body.

    bool isBody(ColliderRef other) const { return !other.isFixed && other.index < bodyCount(); }
    bool isSensor(Pair pair) const {
        return hasSensors_ && (surfaceOf(pair.a).sensor || surfaceOf(pair.b).sensor);
    }
    /// Whether their layers collide, and neither is switched off.
    bool meet(Pair pair) const {
        return surfaceOf(pair.a).meets(surfaceOf(pair.b)) &&
               (switchedOff_.empty() || !pair.b.isFixed || !isOff(world_->fixtureOf(pair.b.index)));
    }
    /// When the first is false, isSensor never holds. When the second is, meet always does.
    bool mayBeSensors() const { return hasSensors_; }
    bool mayBeFiltered() const { return hasFilters_; }
    const Surface& surfaceOf(ColliderRef other) const {
        return other.isFixed ? world_->fixtureOf(other.index).surface : surfaceOf(other.index);
    }
    /// A fixed piece rests at the origin of its frame.
    Trajectory pathOf(ColliderRef other, double time) const {
        return other.isFixed ? Trajectory{} : pathOf(other.index, time);
    }
    bool isIdle(MoverIndex mover) const { return placeOf_[mover] == noMover; }
    const BodyBrief& briefOf(const Body& body) const { return briefs_[briefOfDefinition_[body.definition]]; }
    bool areIdle(Pair pair) const { return !pair.b.isFixed && allOf(isIdle(pair.a), isIdle(pair.b.index)); }
    Trajectory idlePathOf(const Body& body) const {
        return {body.position, body.velocity, gravity_ * briefOf(body).gravityScale};
    }
    /// Its bounds where it is now, with the contact skin.
    Aabb fatBoundsAt(MoverIndex mover) const {
        if (!isIdle(mover)) {
            return loaded(mover).sweptBoundsUntil(loaded(mover).since);
        }
        const Body& body = bodies_[mover];
        return fatBoundsOf(body, {body.position, body.position});
    }
    Trajectory pathOf(MoverIndex mover, double time) const {
        if (!isIdle(mover)) {
            return loaded(mover).pathFrom(time);
        }
        const Trajectory path = idlePathOf(bodies_[mover]);
        return time == idleSince_ ? path : path.from(time - idleSince_);
    }
    Vec2 positionOf(MoverIndex mover) const {
        return !isIdle(mover) ? loaded(mover).path.start : bodies_[mover].position;
    }
    double ballRadiusOf(MoverIndex mover) const {
        return mover < bodies_.size() ? briefOf(bodies_[mover]).ballRadius : 0;
    }
    const Surface& surfaceOf(MoverIndex mover) const {
        return mover < bodies_.size() ? *briefOf(bodies_[mover]).surface : *loaded(mover).surface;
    }

    /// Changes the velocity of an idle body.
    void nudge(Body& body, Vec2 change) {
        body.velocity += change;
        anyToCleanUp_ |= isTooFast(body.velocity);
    }

    /// Sets each mover's bounds, swept from where it is until `time`.
    void findSweptBounds(double time, std::span<FloatAabb> sweptBounds) const;
    /// Takes all along their paths.
    void advanceTo(double time);
    /// Moves all in a straight line for `seconds`, along the axes that are 1 in `axes`, and sets their time
    /// to `time`. It stores each one's new bounds, and its move unless `moves` is empty.
    void leapTo(double time, double seconds, Vec2 axes, std::span<FloatAabb> sweptBounds,
                std::span<Vec2> moves);

private:
    static bool isTooFast(Vec2 velocity) { return lengthSquared(velocity) > limits::speed * limits::speed; }
    static bool needsCleanUp(const Body& body) {
        return anyOf(body.piled || body.grounded || body.atCeiling || body.stuck, body.settledFrames != 0,
                     body.restFrames != 0, lengthSquared(body.velocity) == 0, isTooFast(body.velocity));
    }

    bool isOff(const Fixture& fixture) const;
    Aabb fatBoundsOf(const Body& body, const Aabb& positions) const {
        return fatBoundsOver(briefOf(body).ballRadius, *briefOf(body).collider, positions);
    }
    Mover& loaded(MoverIndex mover) const { return movers_[placeOf_[mover]]; }
    Mover& makeRoomFor(MoverIndex index) const;
    Mover& loadIdle(MoverIndex index) const;
    template <class OnIdle, class OnLoaded>
    void forEach(const OnIdle& onIdle, const OnLoaded& onLoaded) const;

    const World* world_ = nullptr;
    std::span<Body> bodies_;
    std::span<const CharacterState> characters_;
    std::span<const BodyDefinition> definitions_;
    std::span<const BodyBrief> briefs_;
    std::span<const std::uint32_t> briefOfDefinition_;
    std::span<const ObjectId> switchedOff_;
    bool hasSensors_ = false;
    bool hasFilters_ = false;
    Vec2 gravity_;
    /// Seconds into the step at which the idle bodies lie.
    double idleSince_ = 0;

    /// Whether any idle body has flags to clear, lies still, or is past the speed limit.
    bool anyToCleanUp_ = false;

    /// The loaded ones come first, in the order of loading, so that they lie close together.
    mutable std::vector<Mover> movers_;
    mutable std::vector<MoverIndex> loaded_;
    /// Each mover's place in the two lists above; noMover while it is idle.
    mutable std::vector<std::uint32_t> placeOf_;
};

} // namespace carom
