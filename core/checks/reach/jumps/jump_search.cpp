#include "core/checks/reach/jumps/jump_search.h"

#include "core/base/random.h"
#include "core/checks/reach/jumps/jump_frontier.h"
#include "core/checks/reach/openings.h"

#include <unordered_set>

namespace carom {
namespace {

/// Chooses the inputs to try. It holds one for a short burst of frames, and goes on from each state that is
/// unlike those it has seen. That alone would lose the last centimetres of a jump, so every jump with one
/// direction held is run to its landing, and edges are jumped from their very brink.
class JumpSearch {
public:
    JumpSearch(const SearchWorld& scene, const JumpTargets& targets, const JumpOptions& options)
        : scene_(scene), world_(scene.world()), character_(scene.character()), scale_(scene),
          frontier_(scene, scale_, targets, options) {}

    Result<JumpFindings> run(const Progress& progress) {
        for (std::size_t done = 0; frontier_.isWorthGoingOn(); ++done) {
            if (done % 16 == 0 && !progress.reach(frontier_.shareSpent())) {
                return failure(phrases::cancelled);
            }
            const Attempt next = frontier_.takeNext();
            expand(next.state, next.link.parent);
        }
        return frontier_.finish();
    }

private:
    using Attempt = JumpFrontier::Attempt;
    using LinkIndex = InputTree::Node;

    const Body& bodyOf(const Attempt& attempt) const { return scene_.bodyIn(attempt.state); }

    /// Holds the input until the character lands.
    void fly(Attempt attempt) {
        while (frontier_.advance(attempt)) {
            if (bodyOf(attempt).grounded || attempt.link.frames % scale_.burstFrames == 0) {
                frontier_.offer(attempt);
            }
            if (bodyOf(attempt).grounded) {
                return;
            }
        }
    }

    /// Whether a walk has gone over an edge, into the air or down a step.
    bool hasLeftEdge(const State& before, const State& after) const {
        const Body& body = scene_.bodyIn(after);
        if (!body.grounded || character_.controller.stepHeight == 0) {
            return !body.grounded;
        }
        const Vec2 move = body.position - scene_.bodyIn(before).position;
        const Vec2 slope = directionAt(character_.controller.maxSlope);
        return scene_.characterStateIn(before).carrier == noMover &&
               -move.z > std::abs(move.x) * slope.z / slope.x + openingMargin;
    }

    /// `attempt` is one frame short of walking off an edge.
    void leaveEdge(Attempt attempt, double direction) {
        // The last step is shortened so that it ends on the very edge.
        double holds = 0;
        double falls = direction;
        constexpr int halvings = 10;
        for (int i = 0; i < halvings && character_.controller.acceleration == 0; ++i) {
            State tried = attempt.state;
            const double middle = (holds + falls) / 2;
            frontier_.step(tried, {{middle, 0}});
            (hasLeftEdge(attempt.state, tried) ? falls : holds) = middle;
        }
        if (holds != 0) {
            frontier_.branch(attempt, {{holds, 0}});
            frontier_.advance(attempt);
        }
        // It may jump there, or in any frame of its coyote time.
        do {
            Attempt jump = attempt;
            frontier_.branch(jump, {{direction, 0}, true});
            fly(std::move(jump));
            frontier_.branch(attempt, {{direction, 0}});
        } while (frontier_.advance(attempt) && !bodyOf(attempt).grounded &&
                 scene_.characterStateIn(attempt.state).coyoteFrames > 0);
        frontier_.offer(attempt);
        fly(std::move(attempt));
    }

    /// Holds a direction, or none, until the state is unlike the one it started from.
    void walk(Attempt attempt, double direction) {
        const std::uint64_t startKey = frontier_.keyOf(attempt.state);
        const Vec2 start = bodyOf(attempt).position;
        const SearchWorld::Arrangement bodies = frontier_.arrangementIn(attempt.state);
        const bool isNearPlatform =
            std::ranges::any_of(scale_.platformZones, [&](const Aabb& zone) { return zone.contains(start); });
        const bool isWorthWaiting =
            (bodies.isMoving || isNearPlatform) && frontier_.isTimingWanted(attempt.state);
        const int patience = scale_.burstFrames * (direction == 0 && isWorthWaiting ? 150 : 8);
        for (Attempt before; attempt.link.frames < patience;) {
            before = attempt;
            if (!frontier_.advance(attempt)) {
                return;
            }
            if (direction != 0 && hasLeftEdge(before.state, attempt.state)) {
                leaveEdge(std::move(before), direction);
                return;
            }
            // Beside a platform it waits for that, whatever the bodies do meanwhile.
            if (frontier_.keyOf(attempt.state) != startKey ||
                (direction == 0 && !isNearPlatform &&
                 frontier_.arrangementIn(attempt.state).all != bodies.all)) {
                frontier_.offer(attempt);
                return;
            }
            if (bodyOf(attempt) == bodyOf(before) && (direction != 0 || !isWorthWaiting)) {
                break;
            }
        }
        // A push may have moved a body, though the character got nowhere.
        if (frontier_.arrangementIn(attempt.state).all != bodies.all) {
            frontier_.offer(attempt);
        }
        // At a wall it may stand higher or nearer than where it set out.
        if (bodyOf(attempt).position != start &&
            triedWalls_.insert(mixBits(startKey + 1) + bodies.all).second) {
            frontier_.branch(attempt, {{direction, 0}, true});
            fly(std::move(attempt));
        }
    }

    /// Comes to a halt at an X, and then jumps straight up, or falls if the ground ends there.
    void lineUp(Attempt attempt, double x) {
        const Controller& controller = character_.controller;
        const double tickRate = world_.settings().tickRate;
        for (int frame = 0; frame < 15 * scale_.burstFrames && bodyOf(attempt).grounded; ++frame) {
            const double left = x - bodyOf(attempt).position.x;
            if (std::abs(left) < openingMargin / 2 && std::abs(bodyOf(attempt).velocity.x) < openingMargin) {
                break;
            }
            const double braking = controller.acceleration > 0
                                       ? std::sqrt(controller.acceleration * std::abs(left))
                                       : controller.speed;
            const double speed = std::min({controller.speed, braking, std::abs(left) * tickRate});
            frontier_.branch(attempt, {{std::copysign(speed / controller.speed, left), 0}});
            if (!frontier_.advance(attempt)) {
                return;
            }
        }
        frontier_.branch(attempt, {{}, bodyOf(attempt).grounded});
        fly(std::move(attempt));
    }

    /// A hole that is barely wider than the character lies between the places that bursts come to.
    void tryOpenings(const State& state, LinkIndex link) {
        const Aabb bounds = scene_.boundsIn(state);
        const Openings openings = openingsNear(world_, bounds, {scale_.grain, scale_.leap.z});
        frontier_.spend(openings.piecesSeen / 64);
        for (const double x : openings.places) {
            const auto place = static_cast<std::uint64_t>(std::llround(x / openingMargin));
            const auto floor = static_cast<std::uint64_t>(std::llround(bounds.min.z / scale_.grain));
            if (character_.controller.speed > 0 && !frontier_.isSpent() &&
                triedOpenings_.insert(mixBits(place) + floor + frontier_.arrangementIn(state).all).second) {
                lineUp({state, {link}}, x - character_.collider.bounds().centre().x);
            }
        }
    }

    void steer(Attempt attempt) {
        while (frontier_.advance(attempt)) {
            if (bodyOf(attempt).grounded || attempt.link.frames == scale_.burstFrames) {
                frontier_.offer(attempt);
                return;
            }
        }
    }

    /// Holds an input on a ladder until the state is unlike the one it started from.
    void climb(Attempt attempt) {
        const std::uint64_t startKey = frontier_.keyOf(attempt.state);
        for (Attempt before = attempt; frontier_.advance(attempt); before = attempt) {
            if (!scene_.hasFootingIn(attempt.state)) {
                // It may jump from the very side of the ladder.
                frontier_.branch(before, {{attempt.link.input.move.x, 0}, true});
                fly(before);
            }
            const bool isSlow = attempt.link.frames >= 150 * scale_.burstFrames;
            if (frontier_.keyOf(attempt.state) != startKey || isSlow ||
                bodyOf(attempt).position == bodyOf(before).position) {
                frontier_.offer(attempt);
                return;
            }
        }
    }

    /// Tries what up and down do: taking hold of a ladder, and dropping through a one-way platform.
    void tryUpAndDown(const State& state, LinkIndex link) {
        const bool isGrounded = scene_.bodyIn(state).grounded;
        for (const double up : {1.0, -1.0}) {
            if (world_.hasLadders() && (up > 0 || isGrounded)) {
                if (Attempt grab{state, {link, 0, {{0, up}}}};
                    frontier_.advance(grab) && scene_.isClimbingIn(grab.state)) {
                    climb(std::move(grab));
                }
            }
        }
        if (!isGrounded || !character_.controller.dropThrough || !world_.hasOneWays()) {
            return;
        }
        Attempt drop{state, {link}};
        if (releaseJump(drop)) {
            frontier_.branch(drop, {{0, -1}, true});
            if (frontier_.advance(drop) && scene_.characterStateIn(drop.state).passesAbove) {
                frontier_.branch(drop, {});
                fly(std::move(drop));
            }
        }
    }

    /// The key must be let go before it can fire another jump. False if that costs the character its footing.
    bool releaseJump(Attempt& attempt) {
        return !attempt.state.characters.front().jumpHeld ||
               (frontier_.advance(attempt) && scene_.hasFootingIn(attempt.state));
    }

    /// A full jump, which is cut short later wherever it is steered, and a tap.
    void jump(Attempt attempt, double direction) {
        frontier_.branch(attempt, {{direction, 0}, true});
        if (character_.controller.jumpCut < 1) {
            if (Attempt tap = attempt; frontier_.advance(tap)) {
                frontier_.branch(tap, {{direction, 0}});
                fly(std::move(tap));
            }
        }
        fly(std::move(attempt));
    }

    void expandInAir(const State& state, LinkIndex link) {
        for (const double direction : {1.0, -1.0, 0.0}) {
            steer({state, {link, 0, {{direction, 0}}}});
            if (scene_.characterStateIn(state).mayCutJump) {
                steer({state, {link, 0, {{direction, 0}, true}}});
            }
        }
    }

    void expandOnLadder(const State& state, LinkIndex link) {
        for (const Vec2 way : {Vec2{0, 1}, Vec2{0, -1}, Vec2{1, 0}, Vec2{-1, 0}}) {
            climb({state, {link, 0, {way}}});
        }
        walk({state, {link}}, 0);
        for (const double direction : {1.0, -1.0, 0.0}) {
            jump({state, {link}}, direction);
        }
    }

    void expandOnGround(const State& state, LinkIndex link) {
        frontier_.noteFoothold(state);
        if (scene_.characterStateIn(state).carrier == noMover) {
            tryOpenings(state, link);
        }
        for (const double direction : {1.0, -1.0, 0.0}) {
            Attempt attempt{state, {link, 0, {{direction, 0}}}};
            walk(attempt, direction);
            if (releaseJump(attempt)) {
                jump(std::move(attempt), direction);
            }
        }
    }

    void expand(const State& state, LinkIndex link) {
        if (scene_.isClimbingIn(state)) {
            expandOnLadder(state, link);
            return;
        }
        scene_.bodyIn(state).grounded ? expandOnGround(state, link) : expandInAir(state, link);
        tryUpAndDown(state, link);
    }

    const SearchWorld& scene_;
    const World& world_;
    const BodyDefinition& character_;
    JumpScale scale_;
    JumpFrontier frontier_;
    std::unordered_set<std::uint64_t> triedOpenings_;
    std::unordered_set<std::uint64_t> triedWalls_;
};

} // namespace

Result<JumpFindings> searchJumps(const SearchWorld& world, const JumpTargets& targets,
                                 const JumpOptions& options, const Progress& progress) {
    return JumpSearch(world, targets, options).run(progress);
}

} // namespace carom
