#pragma once

#include "core/sim/step/contact_material.h"

namespace carom {

/// A fast path for the discrete modes' commonest contact, which leaves both bodies idle. Its result is
/// identical to that of findManifolds, pushApart and respond.
class IdleBalls {
public:
    enum class Outcome { Apart, Parted, NeedsMovers };

    /// `time` is in seconds. Overlaps less than `leastDepth` metres deep do not count.
    IdleBalls(Step& step, double time, double leastDepth)
        : step_(step), bodies_(step.state->bodies), time_(time / step.duration), leastDepth_(leastDepth) {}

    /// Pushes the two out of an overlap, and unless that is done `again`, makes them bounce.
    Outcome resolve(Pair pair, bool again) const {
        if (!step_.movers.areIdle(pair)) {
            return Outcome::NeedsMovers;
        }
        Body& a = bodies_[pair.a];
        Body& b = bodies_[pair.b.index];
        const BodyBrief& briefA = step_.movers.briefOf(a);
        const BodyBrief& briefB = step_.movers.briefOf(b);
        if (!briefA.isPlainBall || !briefB.isPlainBall) {
            return Outcome::NeedsMovers;
        }
        const Vec2 offset = a.position - b.position;
        const double clear = briefA.ballRadius + briefB.ballRadius - leastDepth_ / 2;
        if (lengthSquared(offset) >= clear * clear) {
            return Outcome::Apart;
        }
        const Separation found = separation(Disc{{}, briefA.ballRadius}, offset, Disc{{}, briefB.ballRadius});
        if (found.gap > -leastDepth_ || offset == Vec2{} || a.piled) {
            return Outcome::NeedsMovers;
        }
        if (!again && !bounce(a, b, found)) {
            return Outcome::NeedsMovers;
        }
        const double shareOfA = briefA.inverseMass / (briefA.inverseMass + briefB.inverseMass);
        if (!again) {
            step_.reported.push_back(pair);
        }
        a.position += found.normal * (-found.gap * shareOfA);
        b.position += -found.normal * (-found.gap * (1 - shareOfA));
        return Outcome::Parted;
    }

private:
    /// False, with nothing changed, when they would come to rest instead.
    bool bounce(Body& a, Body& b, const Separation& found) const {
        const BodyBrief& briefA = step_.movers.briefOf(a);
        const BodyBrief& briefB = step_.movers.briefOf(b);
        const ContactMaterial material = ContactMaterial::of(*briefA.surface, *briefB.surface);
        const Vec2 relative = a.velocity - b.velocity;
        if (briefA.gravityScale != briefB.gravityScale ||
            !material.bounces(ContactKind::Overlap, -dot(relative, found.normal),
                              material.pullBetweenBodies(step_, 0), step_.duration)) {
            return false;
        }
        const Vec2 impulse =
            material.velocityChange(relative, found.normal) / (briefA.inverseMass + briefB.inverseMass);
        step_.movers.nudge(a, impulse * briefA.inverseMass);
        step_.movers.nudge(b, -impulse * briefB.inverseMass);
        step_.appendContact(a.id, b.id, ContactKind::Overlap, time_, found).point += b.position;
        return true;
    }

    Step& step_;
    std::span<Body> bodies_;
    double time_;
    double leastDepth_;
};

} // namespace carom
