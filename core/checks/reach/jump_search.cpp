#include "core/checks/reach/jump_search.h"

#include "core/base/random.h"
#include "core/checks/reach/jump_goals.h"
#include "core/checks/reach/openings.h"
#include "core/sim/stepper.h"

#include <queue>

#include <unordered_map>
#include <unordered_set>

namespace carom {
namespace {

/// The search holds an input for a short burst of frames, and goes on from each state that is unlike those
/// it has seen. That alone would lose the last centimetres of a jump, so every jump with one direction
/// held is run to its landing, and edges are jumped from their very brink.
///
/// Among other bodies, two states are alike only if those bodies lie alike too.
class JumpSearch {
public:
    JumpSearch(const SearchWorld& scene, const JumpTargets& targets, const JumpOptions& options)
        : scene_(scene), world_(scene.world()), targets_(targets), options_(options),
          character_(scene.character()),
          burstFrames_(std::max(1, static_cast<int>(std::lround(world_.settings().tickRate / 15)))),
          goals_(scene, targets) {
        const double burstSeconds = burstFrames_ / world_.settings().tickRate;
        const double fall = -world_.settings().gravity.z * character_.gravityScale;
        grain_ = std::max(0.9 * character_.controller.speed * burstSeconds, 0.05);
        speedGrain_ = fall * burstSeconds;
        const double airSeconds = 2 * character_.controller.jumpSpeed / fall;
        leap_ = Vec2{character_.controller.speed, character_.controller.jumpSpeed / 4} * airSeconds +
                character_.collider.bounds().size();
        for (const PlatformDefinition& platform : world_.platforms()) {
            Aabb offsets;
            for (const Vec2 point : platform.path.points) {
                offsets = offsets.merged(point);
            }
            const Aabb swept = platform.collider.bounds().movedOver(offsets);
            platformZones_.push_back(swept.movedOver({-leap_, leap_}));
            lowest_ = std::min(lowest_, swept.min.z - leap_.z);
        }
        lowest_ = std::min(lowest_, targets.extent.min.z - character_.collider.bounds().size().z - 1);
        found_.arrivals.resize(targets_.objects.size() + 1);
        missing_ = options_.isWanted.empty()
                       ? found_.arrivals.size()
                       : static_cast<std::size_t>(std::ranges::count(options_.isWanted, true));
    }

    Result<JumpFindings> run(const Progress& progress) {
        const Attempt start{startState(world_), {}};
        frames_ += goals_.findPoints(start.state, reached_);
        noteReached(start);
        found_.trail.push_back({bodyOf(start).position, bodyOf(start).position});
        wait(start.state, InputTree::root, Novelty::Ground);
        followGuide(start);
        for (std::size_t done = 0; isWorthGoingOn(); ++done) {
            if (done % 16 == 0 &&
                !progress.reach(static_cast<double>(frames_) / static_cast<double>(options_.mostFrames))) {
                return failure(phrases::cancelled);
            }
            const Waiting next = waiting_.top();
            waiting_.pop();
            expand(states_.extract(next.link).mapped(), next.link);
        }
        return finish();
    }

private:
    using LinkIndex = InputTree::Node;

    /// What is new about a state. The earlier kinds are tried first, as they cost less and find more.
    enum class Novelty { Ground, Air, BodiesNearGround, BodiesFarFromGround, BodiesInAir };

    struct Waiting {
        Novelty novelty = Novelty::Ground;
        std::int64_t frame = 0;
        LinkIndex link = 0;

        /// The queue gives its greatest first.
        bool operator<(const Waiting& other) const {
            return std::tie(novelty, frame, link) > std::tie(other.novelty, other.frame, other.link);
        }
    };

    /// A state on its way, and how it came about.
    struct Attempt {
        State state;
        InputTree::Link link;
    };

    const Body& bodyOf(const Attempt& attempt) const { return scene_.bodyIn(attempt.state); }
    bool isSpent() const { return frames_ >= options_.mostFrames; }

    /// With nothing missing, it still finds the rest of the ground.
    bool isWorthGoingOn() const {
        return !waiting_.empty() && !isSpent() &&
               (missing_ > 0 || (options_.isWanted.empty() && waiting_.top().novelty == Novelty::Ground));
    }

    void noteReached(const Attempt& attempt) {
        for (const std::uint32_t target : reached_) {
            if (!found_.arrivals[target]) {
                found_.arrivals[target] = found_.inputs.add(attempt.link);
                missing_ -= options_.isWanted.empty() || options_.isWanted[target] ? 1 : 0;
            }
        }
        reached_.clear();
    }

    bool isClimbing(const State& state) const {
        return scene_.characterStateIn(state).grip == Grip::Climbing;
    }
    /// On the ground or on a ladder, where it can wait and jump.
    bool hasFooting(const State& state) const { return scene_.bodyIn(state).grounded || isClimbing(state); }

    const StepReport& step(State& state, const Input& input) {
        const StepReport& report = stepper_.step(state, world_, input);
        frames_ += scene_.costOf(state, report);
        return report;
    }

    /// Runs one frame. False once the character is lost or stuck.
    bool advance(Attempt& attempt) {
        const Vec2 from = bodyOf(attempt).position;
        const StepReport& report = step(attempt.state, attempt.link.input);
        ++attempt.link.frames;
        if (scene_.isLostIn(attempt.state)) {
            return false;
        }
        const Body& body = bodyOf(attempt);
        if (missing_ > 0) {
            frames_ += goals_.findAll(attempt.state, report, reached_);
            noteReached(attempt);
            found_.trail.push_back({from, body.position});
            found_.bodyContacts.note(scene_, attempt.state, report);
        }
        return body.position.z > lowest_ && !body.stuck && !isSpent();
    }

    /// Where the guide's routes meet no body, they arrive at the cost of one run each.
    void followGuide(const Attempt& start) {
        for (std::size_t target = 0;
             options_.guide && target < found_.arrivals.size() && frames_ < options_.mostFrames / 2;
             ++target) {
            const std::optional<LinkIndex> arrival = options_.guide->arrivals[target];
            // Markers come last, and thousands of them must leave the other goals their frames.
            const bool isMarker = target > 0 && targets_.objects[target - 1].point;
            if (!arrival || found_.arrivals[target] || (isMarker && frames_ > options_.mostFrames / 16)) {
                continue;
            }
            Attempt attempt = start;
            for (const Input& input : options_.guide->inputs.inputsTo(*arrival)) {
                if (input != attempt.link.input) {
                    branch(attempt, input);
                }
                if (!advance(attempt)) {
                    break;
                }
            }
        }
    }

    /// Among bodies, the rest of the ground costs too much to find for each timing of the platforms.
    bool isTimingWanted(const State& state) const {
        return missing_ > 0 || !scene_.hasOtherBodies() || scene_.characterStateIn(state).carrier != noMover;
    }

    /// Of the character and the platforms, without the other bodies.
    std::uint64_t keyOf(const State& state) const {
        const Body& body = scene_.bodyIn(state);
        std::uint64_t key = body.grounded ? 1 : 2;
        const auto add = [&](double value) { key = keyWith(key, value); };
        add(body.position.x / grain_);
        add(body.position.z / (body.grounded ? grain_ / 2 : grain_));
        if (character_.controller.acceleration > 0) {
            add(2 * body.velocity.x / std::max(character_.controller.speed, grain_));
        }
        const CharacterState& character = scene_.characterStateIn(state);
        if (character.grip != Grip::None || character.mayCutJump) {
            add(2 * static_cast<int>(character.grip) + (character.mayCutJump ? 1 : 0));
        }
        if (!hasFooting(state)) {
            // A long fall is told by its height alone.
            add(std::max(body.velocity.z, -character_.controller.jumpSpeed) / speedGrain_);
            return key;
        }
        if (!isTimingWanted(state)) {
            return key;
        }
        for (std::size_t i = 0; i < platformZones_.size(); ++i) {
            if (platformZones_[i].contains(body.position)) {
                const Vec2 offset = offsetOf(world_.platforms()[i], state, world_);
                const Vec2 onward = state.platforms[i].velocity;
                add(offset.x / (2 * grain_));
                add(offset.z / (2 * grain_));
                add(onward.x + onward.z > 0 ? 1 : 0);
            }
        }
        return key;
    }

    SearchWorld::Arrangement arrangementIn(const State& state) const {
        // A jump is aimed at a body as a whole, so less of its place matters in the air.
        return scene_.arrangementIn(state, scene_.bodyIn(state).grounded ? grain_ : 4 * grain_);
    }

    /// Records what an attempt has done so far, and lets it go on with another input.
    void branch(Attempt& attempt, const Input& input) {
        attempt.link = {found_.inputs.add(attempt.link), 0, input};
    }

    void wait(State state, LinkIndex link, Novelty novelty) {
        waiting_.push({novelty, state.frame, link});
        states_.emplace(link, std::move(state));
    }

    /// True, and remembered, unless the character has been as high with this key.
    bool isNew(std::uint64_t key, const Attempt& attempt) {
        constexpr double higher = 0.02;
        const double height = bodyOf(attempt).position.z;
        const auto [seen, isFirst] = heights_.try_emplace(key, height);
        const bool isRiding = scene_.characterStateIn(attempt.state).carrier != noMover;
        if (isFirst || (height > seen->second + higher && !isRiding)) {
            seen->second = height;
            return true;
        }
        return false;
    }

    std::optional<Novelty> noveltyOf(const Attempt& attempt) {
        const std::uint64_t key = keyOf(attempt.state);
        const bool isGrounded = hasFooting(attempt.state);
        const bool isNewPlace = isNew(key, attempt);
        const SearchWorld::Arrangement bodies = arrangementIn(attempt.state);
        const bool isNewArrangement =
            scene_.hasOtherBodies() && isNew(mixBits(key + 2) + bodies.all, attempt);
        const bool isNewNearby =
            isNewArrangement && isGrounded && isNew(mixBits(key + 3) + bodies.nearby, attempt);
        if (isNewPlace) {
            return isGrounded ? Novelty::Ground : Novelty::Air;
        }
        if (!isNewArrangement) {
            return std::nullopt;
        }
        if (!isGrounded) {
            return Novelty::BodiesInAir;
        }
        return isNewNearby ? Novelty::BodiesNearGround : Novelty::BodiesFarFromGround;
    }

    /// Keeps a state unless one like it was seen.
    void offer(const Attempt& attempt) {
        if (const auto novelty = scene_.isLostIn(attempt.state) ? std::nullopt : noveltyOf(attempt)) {
            wait(attempt.state, found_.inputs.add(attempt.link), *novelty);
        }
    }

    /// Holds the input until the character lands.
    void fly(Attempt attempt) {
        while (advance(attempt)) {
            if (bodyOf(attempt).grounded || attempt.link.frames % burstFrames_ == 0) {
                offer(attempt);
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
            step(tried, {{middle, 0}});
            (hasLeftEdge(attempt.state, tried) ? falls : holds) = middle;
        }
        if (holds != 0) {
            branch(attempt, {{holds, 0}});
            advance(attempt);
        }
        // It may jump there, or in any frame of its coyote time.
        do {
            Attempt jump = attempt;
            branch(jump, {{direction, 0}, true});
            fly(std::move(jump));
            branch(attempt, {{direction, 0}});
        } while (advance(attempt) && !bodyOf(attempt).grounded &&
                 scene_.characterStateIn(attempt.state).coyoteFrames > 0);
        offer(attempt);
        fly(std::move(attempt));
    }

    /// Holds a direction, or none, until the state is unlike the one it started from.
    void walk(Attempt attempt, double direction) {
        const std::uint64_t startKey = keyOf(attempt.state);
        const Vec2 start = bodyOf(attempt).position;
        const SearchWorld::Arrangement bodies = arrangementIn(attempt.state);
        const bool isNearPlatform =
            std::ranges::any_of(platformZones_, [&](const Aabb& zone) { return zone.contains(start); });
        const bool isWorthWaiting = (bodies.isMoving || isNearPlatform) && isTimingWanted(attempt.state);
        const int patience = burstFrames_ * (direction == 0 && isWorthWaiting ? 150 : 8);
        for (Attempt before; attempt.link.frames < patience;) {
            before = attempt;
            if (!advance(attempt)) {
                return;
            }
            if (direction != 0 && hasLeftEdge(before.state, attempt.state)) {
                leaveEdge(std::move(before), direction);
                return;
            }
            // Beside a platform it waits for that, whatever the bodies do meanwhile.
            if (keyOf(attempt.state) != startKey ||
                (direction == 0 && !isNearPlatform && arrangementIn(attempt.state).all != bodies.all)) {
                offer(attempt);
                return;
            }
            if (bodyOf(attempt) == bodyOf(before) && (direction != 0 || !isWorthWaiting)) {
                break;
            }
        }
        // A push may have moved a body, though the character got nowhere.
        if (arrangementIn(attempt.state).all != bodies.all) {
            offer(attempt);
        }
        // At a wall it may stand higher or nearer than where it set out.
        if (bodyOf(attempt).position != start &&
            heights_.try_emplace(mixBits(startKey + 1) + bodies.all, 0).second) {
            branch(attempt, {{direction, 0}, true});
            fly(std::move(attempt));
        }
    }

    /// Comes to a halt at an X, and then jumps straight up, or falls if the ground ends there.
    void lineUp(Attempt attempt, double x) {
        const Controller& controller = character_.controller;
        const double tickRate = world_.settings().tickRate;
        for (int frame = 0; frame < 15 * burstFrames_ && bodyOf(attempt).grounded; ++frame) {
            const double left = x - bodyOf(attempt).position.x;
            if (std::abs(left) < openingMargin / 2 && std::abs(bodyOf(attempt).velocity.x) < openingMargin) {
                break;
            }
            const double braking = controller.acceleration > 0
                                       ? std::sqrt(controller.acceleration * std::abs(left))
                                       : controller.speed;
            const double speed = std::min({controller.speed, braking, std::abs(left) * tickRate});
            branch(attempt, {{std::copysign(speed / controller.speed, left), 0}});
            if (!advance(attempt)) {
                return;
            }
        }
        branch(attempt, {{}, bodyOf(attempt).grounded});
        fly(std::move(attempt));
    }

    /// A hole that is barely wider than the character lies between the places that bursts come to.
    void tryOpenings(const State& state, LinkIndex link) {
        const Aabb bounds = scene_.boundsIn(state);
        const Openings openings = openingsNear(world_, bounds, {grain_, leap_.z});
        frames_ += openings.piecesSeen / 64;
        for (const double x : openings.places) {
            const auto place = static_cast<std::uint64_t>(std::llround(x / openingMargin));
            const auto floor = static_cast<std::uint64_t>(std::llround(bounds.min.z / grain_));
            if (character_.controller.speed > 0 && !isSpent() &&
                triedOpenings_.insert(mixBits(place) + floor + arrangementIn(state).all).second) {
                lineUp({state, {link}}, x - character_.collider.bounds().centre().x);
            }
        }
    }

    void steer(Attempt attempt) {
        while (advance(attempt)) {
            if (bodyOf(attempt).grounded || attempt.link.frames == burstFrames_) {
                offer(attempt);
                return;
            }
        }
    }

    /// Holds an input on a ladder until the state is unlike the one it started from.
    void climb(Attempt attempt) {
        const std::uint64_t startKey = keyOf(attempt.state);
        for (Attempt before = attempt; advance(attempt); before = attempt) {
            if (!hasFooting(attempt.state)) {
                // It may jump from the very side of the ladder.
                branch(before, {{attempt.link.input.move.x, 0}, true});
                fly(std::move(before));
            }
            const bool isSlow = attempt.link.frames >= 150 * burstFrames_;
            if (keyOf(attempt.state) != startKey || isSlow ||
                bodyOf(attempt).position == bodyOf(before).position) {
                offer(attempt);
                return;
            }
        }
    }

    /// Tries what up and down do: taking hold of a ladder, and dropping through a one-way platform.
    void tryUpAndDown(const State& state, LinkIndex link) {
        const bool isGrounded = scene_.bodyIn(state).grounded;
        for (const double up : {1.0, -1.0}) {
            if (world_.hasLadders() && (up > 0 || isGrounded)) {
                if (Attempt grab{state, {link, 0, {{0, up}}}}; advance(grab) && isClimbing(grab.state)) {
                    climb(std::move(grab));
                }
            }
        }
        if (!isGrounded || !character_.controller.dropThrough || !world_.hasOneWays()) {
            return;
        }
        Attempt drop{state, {link}};
        if (releaseJump(drop)) {
            branch(drop, {{0, -1}, true});
            if (advance(drop) && scene_.characterStateIn(drop.state).passesAbove) {
                branch(drop, {});
                fly(std::move(drop));
            }
        }
    }

    /// The key must be let go before it can fire another jump. False if that costs the character its footing.
    bool releaseJump(Attempt& attempt) {
        return !attempt.state.characters.front().jumpHeld || (advance(attempt) && hasFooting(attempt.state));
    }

    /// A full jump, which is cut short later wherever it is steered, and a tap.
    void jump(Attempt attempt, double direction) {
        branch(attempt, {{direction, 0}, true});
        if (character_.controller.jumpCut < 1) {
            if (Attempt tap = attempt; advance(tap)) {
                branch(tap, {{direction, 0}});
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
        const MoverIndex carrier = scene_.characterStateIn(state).carrier;
        if (carrier == noMover) {
            if (const Vec2 feet = scene_.feetIn(state);
                !scene_.hasOtherBodies() || dotted_.insert(keyOf(state)).second) {
                found_.footholds.push_back(feet);
            }
            tryOpenings(state, link);
        } else if (carrier >= state.bodies.size()) {
            found_.ridden.insert(carrier - state.bodies.size());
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
        if (isClimbing(state)) {
            expandOnLadder(state, link);
            return;
        }
        scene_.bodyIn(state).grounded ? expandOnGround(state, link) : expandInAir(state, link);
        tryUpAndDown(state, link);
    }

    JumpFindings finish() {
        found_.isComplete = !isSpent() || missing_ == 0;
        found_.grain = grain_;
        found_.frames = frames_;
        if (missing_ == 0) {
            found_.trail = std::vector<TrailStep>();
        }
        return std::move(found_);
    }

    const SearchWorld& scene_;
    const World& world_;
    const JumpTargets& targets_;
    const JumpOptions& options_;
    const BodyDefinition& character_;
    int burstFrames_;
    /// Metres, and metres a second, within which two states are alike.
    double grain_ = 0;
    double speedGrain_ = 0;
    /// Metres that a jump carries, along X and Z.
    Vec2 leap_;
    double lowest_ = std::numeric_limits<double>::infinity();
    /// For each moving platform, the places from which its timing matters.
    std::vector<Aabb> platformZones_;

    JumpGoals goals_;
    std::vector<std::uint32_t> reached_;
    std::size_t missing_ = 0;

    Stepper stepper_;
    std::size_t frames_ = 0;
    std::priority_queue<Waiting> waiting_;
    std::unordered_map<LinkIndex, State> states_;
    std::unordered_map<std::uint64_t, double> heights_;
    std::unordered_set<std::uint64_t> triedOpenings_;
    std::unordered_set<std::uint64_t> dotted_;
    JumpFindings found_;
};

} // namespace

Result<JumpFindings> searchJumps(const SearchWorld& world, const JumpTargets& targets,
                                 const JumpOptions& options, const Progress& progress) {
    return JumpSearch(world, targets, options).run(progress);
}

} // namespace carom
