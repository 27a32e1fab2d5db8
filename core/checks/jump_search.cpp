#include "core/checks/jump_search.h"

#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/checks/openings.h"
#include "core/sim/stepper.h"

#include <queue>

#include <unordered_map>
#include <unordered_set>

namespace carom {
namespace {

/// The search holds an input for a short burst of frames, and goes on from each state that is unlike those
/// it has seen. That alone would lose the last centimetres of a jump, so every jump with one direction
/// held is run to its landing, and edges are jumped from their very brink.
class JumpSearch {
public:
    JumpSearch(const World& world, const JumpTargets& targets)
        : world_(world), targets_(targets), character_(world.bodies().front()),
          burstFrames_(std::max(1, static_cast<int>(std::lround(world.settings().tickRate / 15)))),
          tops_(makeIndex(Broadphase::Grid)) {
        const double burstSeconds = burstFrames_ / world.settings().tickRate;
        const double fall = -world.settings().gravity.z * character_.gravityScale;
        grain_ = std::max(0.9 * character_.controller.speed * burstSeconds, 0.05);
        speedGrain_ = fall * burstSeconds;
        const double airSeconds = 2 * character_.controller.jumpSpeed / fall;
        leap_ = Vec2{character_.controller.speed, character_.controller.jumpSpeed / 4} * airSeconds +
                character_.collider.bounds().size();
        for (const PlatformDefinition& platform : world.platforms()) {
            Aabb offsets;
            for (const Vec2 point : platform.path.points) {
                offsets = offsets.merged(point);
            }
            const Aabb swept = platform.collider.bounds().movedOver(offsets);
            platformZones_.push_back(swept.movedOver({-leap_, leap_}));
            lowest_ = std::min(lowest_, swept.min.z - leap_.z);
        }
        lowest_ = std::min(lowest_, targets.extent.min.z - character_.collider.bounds().size().z - 1);
        indexTargets();
    }

    Result<JumpFindings> run(const Progress& progress) {
        State start = startState(world_);
        found_.reachesEnd = touchesEnd(start);
        found_.trail.push_back({start.bodies.front().position, start.bodies.front().position});
        links_.emplace_back();
        wait(std::move(start), 0, false);
        // Steering in the air costs the most and seldom matters, so it is tried only for what is missing.
        for (std::size_t done = 0; !waiting_.empty() && (missing() > 0 || !waiting_.top().isInAir); ++done) {
            if (frames_ >= limits::searchFrames) {
                break;
            }
            if (done % 64 == 0 && !progress.reach(static_cast<double>(frames_) / limits::searchFrames)) {
                return failure(phrases::cancelled);
            }
            const Waiting next = waiting_.top();
            waiting_.pop();
            expand(states_.extract(next.link).mapped(), next.link);
        }
        return finish();
    }

private:
    using LinkIndex = std::uint32_t;

    /// An input that was held for some frames, after those of the parent.
    struct Link {
        LinkIndex parent = 0;
        int frames = 0;
        Input input = {};
    };

    struct Waiting {
        bool isInAir = false;
        std::int64_t frame = 0;
        LinkIndex link = 0;

        /// The queue gives its greatest first.
        bool operator<(const Waiting& other) const {
            return std::tie(isInAir, frame, link) > std::tie(other.isInAir, other.frame, other.link);
        }
    };

    /// A state on its way, and how it came about.
    struct Attempt {
        State state;
        Link link;

        const Body& body() const { return state.bodies.front(); }
    };

    void indexTargets() {
        std::vector<Aabb> tops;
        for (std::uint32_t i = 0; i < targets_.objects.size(); ++i) {
            targetsById_.emplace(targets_.objects[i].id, i);
            if (const std::optional<Aabb>& box = targets_.objects[i].box) {
                tops.push_back({{box->min.x, box->max.z}, box->max});
                targetOfTop_.push_back(i);
            }
        }
        tops_->build(tops);
        found_.isReached.resize(targets_.objects.size());
    }

    std::size_t missing() const { return targets_.objects.size() - reached_ + (found_.reachesEnd ? 0 : 1); }

    Aabb boundsOf(const State& state) const {
        return character_.collider.bounds().moved(state.bodies.front().position);
    }

    bool touchesEnd(const State& state) const { return boundsOf(state).grown(1e-6).contains(targets_.end); }

    void reach(std::uint32_t target) {
        reached_ += found_.isReached[target] ? 0 : 1;
        found_.isReached[target] = true;
    }

    void reach(const Party& party) {
        if (const auto* id = std::get_if<ObjectId>(&party)) {
            for (auto [entry, end] = targetsById_.equal_range(*id); entry != end; ++entry) {
                reach(entry->second);
            }
        }
    }

    void noteGround(const Attempt& attempt, const StepReport& report) {
        for (const Contact& contact : report.contacts) {
            if (contact.kind == ContactKind::Resting && contact.normal.z > 0) {
                reach(contact.b);
            }
        }
        constexpr double sole = 1e-4;
        const Aabb bounds = boundsOf(attempt.state);
        near_.clear();
        tops_->query({bounds.min + Vec2{sole, -sole}, Vec2{bounds.max.x - sole, bounds.min.z + sole}}, near_);
        for (const ItemIndex top : near_) {
            reach(targetOfTop_[top]);
        }
    }

    /// Runs one frame. False once the character is lost or stuck.
    bool advance(Attempt& attempt) {
        const Vec2 from = attempt.body().position;
        const StepReport& report = stepper_.step(attempt.state, world_, attempt.link.input);
        ++attempt.link.frames;
        // Each platform is moved in every step.
        frames_ += 1 + world_.platforms().size() / 8;
        for (const SensorEvent& event : report.sensorEvents) {
            reach(event.other);
        }
        if (attempt.body().grounded && reached_ < targets_.objects.size()) {
            noteGround(attempt, report);
        }
        if (!found_.reachesEnd && touchesEnd(attempt.state)) {
            found_.reachesEnd = true;
            endLink_ = attempt.link;
        }
        if (missing() > 0) {
            found_.trail.push_back({from, attempt.body().position});
        }
        return attempt.body().position.z > lowest_ && !attempt.body().stuck && frames_ < limits::searchFrames;
    }

    std::uint64_t keyOf(const State& state) const {
        const Body& body = state.bodies.front();
        std::uint64_t key = body.grounded ? 1 : 2;
        const auto add = [&](double value) {
            key = mixBits(key * 31 + static_cast<std::uint64_t>(std::llround(value)));
        };
        add(body.position.x / grain_);
        add(body.position.z / (body.grounded ? grain_ / 2 : grain_));
        if (character_.controller.acceleration > 0) {
            add(2 * body.velocity.x / std::max(character_.controller.speed, grain_));
        }
        if (!body.grounded) {
            // A long fall is told by its height alone.
            add(std::max(body.velocity.z, -character_.controller.jumpSpeed) / speedGrain_);
            return key;
        }
        for (std::size_t i = 0; i < platformZones_.size(); ++i) {
            if (platformZones_[i].contains(body.position)) {
                const Vec2 offset = world_.offsetOf(world_.platforms()[i], state.frame);
                const Vec2 onward = world_.offsetOf(world_.platforms()[i], state.frame + 1) - offset;
                add(offset.x / (2 * grain_));
                add(offset.z / (2 * grain_));
                add(onward.x + onward.z > 0 ? 1 : 0);
            }
        }
        return key;
    }

    /// Records what an attempt has done so far, and lets it go on with another input.
    LinkIndex branch(Attempt& attempt, const Input& input) {
        links_.push_back(attempt.link);
        attempt.link = {static_cast<LinkIndex>(links_.size() - 1), 0, input};
        return attempt.link.parent;
    }

    void wait(State state, LinkIndex link, bool isInAir) {
        waiting_.push({isInAir, state.frame, link});
        states_.emplace(link, std::move(state));
    }

    /// Keeps a state unless one like it was seen that was as high.
    void offer(const Attempt& attempt) {
        constexpr double higher = 0.02;
        const double height = attempt.body().position.z;
        const auto [seen, isNew] = heights_.try_emplace(keyOf(attempt.state), height);
        const bool isRiding = attempt.state.stances.front().carrier != noMover;
        if (isNew || (height > seen->second + higher && !isRiding)) {
            seen->second = height;
            links_.push_back(attempt.link);
            wait(attempt.state, static_cast<LinkIndex>(links_.size() - 1), !attempt.body().grounded);
        }
    }

    /// Holds the input until the character lands.
    void fly(Attempt attempt) {
        while (advance(attempt)) {
            if (attempt.body().grounded || attempt.link.frames % burstFrames_ == 0) {
                offer(attempt);
            }
            if (attempt.body().grounded) {
                return;
            }
        }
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
            stepper_.step(tried, world_, {{middle, 0}});
            (tried.bodies.front().grounded ? holds : falls) = middle;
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
        } while (advance(attempt) && !attempt.body().grounded &&
                 attempt.state.stances.front().coyoteFrames > 0);
        offer(attempt);
        fly(std::move(attempt));
    }

    /// Holds a direction, or none, until the state is unlike the one it started from.
    void walk(Attempt attempt, double direction) {
        const std::uint64_t startKey = keyOf(attempt.state);
        const Vec2 start = attempt.body().position;
        const bool isNearPlatform =
            std::ranges::any_of(platformZones_, [&](const Aabb& zone) { return zone.contains(start); });
        const int patience = burstFrames_ * (direction == 0 && isNearPlatform ? 150 : 8);
        for (Attempt before; attempt.link.frames < patience;) {
            before = attempt;
            if (!advance(attempt)) {
                return;
            }
            if (!attempt.body().grounded && direction != 0) {
                leaveEdge(std::move(before), direction);
                return;
            }
            if (keyOf(attempt.state) != startKey) {
                offer(attempt);
                return;
            }
            if (attempt.body() == before.body() && (direction != 0 || !isNearPlatform)) {
                break;
            }
        }
        // At a wall it may stand higher or nearer than where it set out.
        if (attempt.body().position != start && heights_.try_emplace(mixBits(startKey + 1), 0).second) {
            branch(attempt, {{direction, 0}, true});
            fly(std::move(attempt));
        }
    }

    /// Comes to a halt at an X, and then jumps straight up, or falls if the ground ends there.
    void lineUp(Attempt attempt, double x) {
        const Controller& controller = character_.controller;
        const double tickRate = world_.settings().tickRate;
        for (int frame = 0; frame < 15 * burstFrames_ && attempt.body().grounded; ++frame) {
            const double left = x - attempt.body().position.x;
            if (std::abs(left) < openingMargin / 2 && std::abs(attempt.body().velocity.x) < openingMargin) {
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
        branch(attempt, {{}, attempt.body().grounded});
        fly(std::move(attempt));
    }

    /// A hole that is barely wider than the character lies between the places that bursts come to.
    void tryOpenings(const State& state, LinkIndex link) {
        const Aabb bounds = boundsOf(state);
        for (const double x : placesBesideEdges(world_, bounds, {grain_, leap_.z})) {
            const auto place = static_cast<std::uint64_t>(std::llround(x / openingMargin));
            const auto floor = static_cast<std::uint64_t>(std::llround(bounds.min.z / grain_));
            if (character_.controller.speed > 0 && triedOpenings_.insert(mixBits(place) + floor).second) {
                lineUp({state, {link}}, x - character_.collider.bounds().centre().x);
            }
        }
    }

    void steer(Attempt attempt) {
        while (advance(attempt)) {
            if (attempt.body().grounded || attempt.link.frames == burstFrames_) {
                offer(attempt);
                return;
            }
        }
    }

    void expand(const State& state, LinkIndex link) {
        const bool isGrounded = state.bodies.front().grounded;
        if (isGrounded && state.stances.front().carrier == noMover) {
            const Aabb bounds = boundsOf(state);
            found_.footholds.push_back({bounds.centre().x, bounds.min.z});
            tryOpenings(state, link);
        }
        for (const double direction : {1.0, -1.0, 0.0}) {
            Attempt attempt{state, {link, 0, {{direction, 0}}}};
            if (!isGrounded) {
                steer(std::move(attempt));
                continue;
            }
            walk(attempt, direction);
            // The key must be let go before it can fire another jump.
            if (state.jumpHeld && (!advance(attempt) || !attempt.body().grounded)) {
                continue;
            }
            branch(attempt, {{direction, 0}, true});
            fly(std::move(attempt));
        }
    }

    JumpFindings finish() {
        found_.isConclusive = frames_ < limits::searchFrames || missing() == 0;
        for (const Link* link = &endLink_; link != links_.data(); link = &links_[link->parent]) {
            found_.route.insert(found_.route.end(), link->frames, link->input);
        }
        std::ranges::reverse(found_.route);
        if (missing() == 0 || !found_.isConclusive) {
            found_.trail = std::vector<TrailStep>();
        }
        std::ranges::sort(found_.trail, {}, [](const TrailStep& step) { return step.to.x; });
        for (const TrailStep& step : found_.trail) {
            found_.longestStep = std::max(found_.longestStep, std::abs(step.to.x - step.from.x));
        }
        return std::move(found_);
    }

    const World& world_;
    const JumpTargets& targets_;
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

    std::unordered_multimap<ObjectId, std::uint32_t> targetsById_;
    std::unique_ptr<SpatialIndex> tops_;
    std::vector<std::uint32_t> targetOfTop_;
    std::vector<ItemIndex> near_;
    std::size_t reached_ = 0;

    Stepper stepper_;
    std::size_t frames_ = 0;
    std::vector<Link> links_;
    Link endLink_;
    std::priority_queue<Waiting> waiting_;
    std::unordered_map<LinkIndex, State> states_;
    std::unordered_map<std::uint64_t, double> heights_;
    std::unordered_set<std::uint64_t> triedOpenings_;
    JumpFindings found_;
};

} // namespace

Result<JumpFindings> searchJumps(const World& world, const JumpTargets& targets, const Progress& progress) {
    return JumpSearch(world, targets).run(progress);
}

} // namespace carom
