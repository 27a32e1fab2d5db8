#pragma once

#include "core/geometry/sweep.h"
#include "core/sim/state.h"
#include "core/sim/step/tuning.h"

namespace carom {

/// What decides a mover's velocity. Only a free body is moved by impacts.
enum class Drive : std::uint8_t { Free, Character, Platform };

/// A surface that a mover cannot push.
struct Wall {
    Vec2 normal;
    Vec2 velocity;
};

/// The bounds of a collider over some positions, grown by the contact skin. For a ball, the collider is not
/// read.
inline Aabb fatBoundsOver(double ballRadius, const Collider& collider, const Aabb& positions) {
    if (ballRadius > 0) {
        return positions.grown(ballRadius * (1 + tuning::skin) + tuning::slop);
    }
    return collider.bounds().movedOver(positions).grown(tuning::skin * collider.thickness() / 2 +
                                                        tuning::slop);
}

/// A body or a platform while a step works on it.
struct Mover {
    /// Where it goes from `since` on. Its velocity may differ from the true one, to carry a rider,
    /// follow a slope or ease an overlap.
    Trajectory path;
    /// The true velocity at `since`.
    Vec2 velocity;
    /// Seconds into the step.
    double since = 0;
    /// Metres; see Collider::ballRadius.
    double ballRadius = 0;
    double inverseMass = 0;
    double gravityScale = 0;
    const Collider* collider = nullptr;
    const Surface* surface = nullptr;
    /// Null for a platform.
    const BodyDefinition* body = nullptr;
    ObjectId id{};
    /// The platform or character that is pushing it in this step.
    MoverIndex driver = noMover;
    /// Counts changes of path, which void the impacts predicted for it.
    std::uint16_t revision = 0;
    std::uint8_t effort = 0;
    /// As the body had them when the step began.
    std::uint8_t calmFrames = 0;
    std::uint8_t settledFrames = 0;
    Drive drive = Drive::Free;
    Response response = Response::Bounce;
    bool hasHitWall = false;
    bool hasHitBarrier = false;
    /// It stays where it is for the rest of the step.
    bool held = false;
    /// A platformer that is following the ground.
    bool walking = false;
    /// As the body was when the step began.
    bool piled = false;
    /// It is one of a group that is being pushed out of a deep overlap.
    bool isTangled = false;
    /// Set only while the riders of a platform are being listed.
    bool isCarried = false;
    /// It lies against the wall that it last met, so a push towards that wall does not move it.
    bool leans = false;
    /// Something has happened to it in this step that keeps it awake, even if it does not move.
    bool isStirred = false;

    bool isFree() const { return drive == Drive::Free; }
    double halfThickness() const { return ballRadius > 0 ? ballRadius : collider->thickness() / 2; }
    /// Whether it has lain in one place all through the step.
    bool hasRested() const {
        return isFree() && !held && !isStirred && revision == 0 && velocity == Vec2{} &&
               path.velocity == Vec2{} && path.acceleration == Vec2{};
    }
    Trajectory pathFrom(double time) const { return time == since ? path : path.from(time - since); }

    Aabb boundsOver(const Aabb& positions) const {
        return ballRadius > 0 ? positions.grown(ballRadius) : collider->bounds().movedOver(positions);
    }

    Aabb sweptBoundsUntil(double time) const {
        return fatBoundsOver(ballRadius, *collider, path.bounds(time - since));
    }

    void advanceTo(double time) {
        velocity += path.acceleration * (time - since);
        path = pathFrom(time);
        since = time;
    }

    void hold() {
        path = {path.start, {}};
        held = true;
    }
};

/// Which ways the things that a body has settled against bear it.
struct Bearing {
    bool grounded = false;
    bool atCeiling = false;

    /// `pull` is the body's acceleration by gravity.
    void add(Vec2 normal, Vec2 pull) {
        const double upward = -dot(normal, pull);
        // Any slope short of a wall can hold a body up: two of them make a groove.
        constexpr double leastShareSquared = 0.01;
        const bool bears = upward * upward > leastShareSquared * lengthSquared(pull);
        grounded |= allOf(bears, upward > 0);
        atCeiling |= allOf(bears, upward < 0);
    }

    void mark(Body& body) const {
        body.grounded |= grounded;
        body.atCeiling |= atCeiling;
    }
};

/// What a character is trying to do in a step.
struct CharacterMove {
    /// Where it was when the step began.
    Vec2 origin;
    /// Its own velocity, and along X what its ground adds.
    Vec2 wanted;
    /// Metres a second along X: what its ground adds.
    double carried = 0;
    /// What it walks on.
    Wall ground = {};
    bool isCornered = false;
    /// Metres a second along X that a platformer set out with, before any wall slowed it.
    double stride = 0;
};

/// What a mover collides with: another mover, or else a fixed piece.
struct ColliderRef {
    bool isFixed = false;
    std::uint32_t index = 0;

    static constexpr ColliderRef mover(MoverIndex index) { return {false, index}; }
    static constexpr ColliderRef fixed(ItemIndex piece) { return {true, piece}; }

    friend auto operator<=>(ColliderRef, ColliderRef) = default;
};

/// A body and what it collides with. Between two movers, `a` is the one with the lower index.
struct Pair {
    MoverIndex a = 0;
    ColliderRef b;

    static constexpr Pair ofMovers(MoverIndex one, MoverIndex other) {
        return {std::min(one, other), ColliderRef::mover(std::max(one, other))};
    }

    /// One number that orders pairs by `a` and then by `b`, with no branch. Indexes stay below 2³¹.
    constexpr std::uint64_t rank() const {
        return std::uint64_t{a} << 32U | static_cast<std::uint64_t>(b.isFixed) << 31U | b.index;
    }

    static constexpr Pair ofRank(std::uint64_t rank) {
        return {static_cast<MoverIndex>(rank >> 32U),
                {(rank >> 31U & 1U) != 0, static_cast<std::uint32_t>(rank) & ~(1U << 31U)}};
    }

    friend bool operator==(Pair, Pair) = default;
    friend auto operator<=>(Pair one, Pair other) { return one.rank() <=> other.rank(); }
};

/// The contact between two convex pieces of a pair, in map coordinates. Bodies never spin, so one point is
/// enough.
struct Manifold {
    Pair pair;
    /// Tells apart the pairs of pieces.
    std::uint32_t part = 0;
    Separation separation;

    PairKey key() const { return {pair.a, pair.b.isFixed, pair.b.index, part}; }
};

} // namespace carom
