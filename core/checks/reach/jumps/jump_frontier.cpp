#include "core/checks/reach/jumps/jump_frontier.h"

#include <algorithm>

namespace carom {

JumpFrontier::JumpFrontier(const SearchWorld& scene, const JumpScale& scale, const JumpTargets& targets,
                           const JumpOptions& options)
    : scene_(scene), targets_(targets), options_(options),
      lowest_(targets.extent.min.z - scene.figure().size().z - 1), goals_(scene, targets),
      seen_(scene, scale) {
    for (const Aabb& zone : scale.platformZones) {
        lowest_ = std::min(lowest_, zone.min.z);
    }
    found_.grain = scale.grain;
    found_.arrivals.resize(targets.objects.size() + 1);
    missing_ = options.isWanted.empty()
                   ? found_.arrivals.size()
                   : static_cast<std::size_t>(std::ranges::count(options.isWanted, true));

    const Attempt start{startState(scene.world()), {}};
    const Vec2 position = scene.bodyIn(start.state).position;
    frames_ += goals_.findPoints(start.state, reached_);
    noteReached(start);
    found_.trail.push_back({position, position});
    wait(start.state, InputTree::root, SeenStates::Novelty::Ground);
    followGuide(start);
}

/// With nothing missing, it still finds the rest of the ground.
bool JumpFrontier::isWorthGoingOn() const {
    return !waiting_.empty() && !isSpent() &&
           (missing_ > 0 ||
            (options_.isWanted.empty() && waiting_.top().novelty == SeenStates::Novelty::Ground));
}

void JumpFrontier::noteReached(const Attempt& attempt) {
    for (const std::uint32_t target : reached_) {
        if (!found_.arrivals[target]) {
            found_.arrivals[target] = found_.inputs.add(attempt.link);
            missing_ -= options_.isWanted.empty() || options_.isWanted[target] ? 1 : 0;
        }
    }
    reached_.clear();
}

const StepReport& JumpFrontier::step(State& state, const Input& input) {
    const StepReport& report = stepper_.step(state, scene_.world(), input);
    frames_ += scene_.costOf(state, report);
    return report;
}

bool JumpFrontier::advance(Attempt& attempt) {
    const Vec2 from = scene_.bodyIn(attempt.state).position;
    const StepReport& report = step(attempt.state, attempt.link.input);
    ++attempt.link.frames;
    if (scene_.isLostIn(attempt.state)) {
        return false;
    }
    const Body& body = scene_.bodyIn(attempt.state);
    if (missing_ > 0) {
        frames_ += goals_.findAll(attempt.state, report, reached_);
        noteReached(attempt);
        found_.trail.push_back({from, body.position});
        found_.bodyContacts.note(scene_, attempt.state, report);
    }
    return body.position.z > lowest_ && !body.stuck && !isSpent();
}

/// Where the guide's routes meet no body, they arrive at the cost of one run each.
void JumpFrontier::followGuide(const Attempt& start) {
    for (std::size_t target = 0;
         options_.guide && target < found_.arrivals.size() && frames_ < options_.mostFrames / 2; ++target) {
        const std::optional<InputTree::Node> arrival = options_.guide->arrivals[target];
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
bool JumpFrontier::isTimingWanted(const State& state) const {
    return missing_ > 0 || !scene_.hasOtherBodies() || scene_.characterStateIn(state).carrier != noMover;
}

void JumpFrontier::branch(Attempt& attempt, const Input& input) {
    attempt.link = {found_.inputs.add(attempt.link), 0, input};
}

void JumpFrontier::wait(State state, InputTree::Node link, SeenStates::Novelty novelty) {
    waiting_.push({novelty, state.frame, link});
    states_.emplace(link, std::move(state));
}

void JumpFrontier::offer(const Attempt& attempt) {
    if (const auto novelty =
            scene_.isLostIn(attempt.state) ? std::nullopt : seen_.add(attempt.state, keyOf(attempt.state))) {
        wait(attempt.state, found_.inputs.add(attempt.link), *novelty);
    }
}

JumpFrontier::Attempt JumpFrontier::takeNext() {
    const InputTree::Node link = waiting_.top().link;
    waiting_.pop();
    return {std::move(states_.extract(link).mapped()), {link}};
}

void JumpFrontier::noteFoothold(const State& state) {
    if (const MoverIndex carrier = scene_.characterStateIn(state).carrier; carrier == noMover) {
        if (!scene_.hasOtherBodies() || footholdKeys_.insert(keyOf(state)).second) {
            found_.footholds.push_back(scene_.feetIn(state));
        }
    } else if (carrier >= state.bodies.size()) {
        found_.ridden.insert(carrier - state.bodies.size());
    }
}

JumpFindings JumpFrontier::finish() {
    found_.isComplete = !isSpent() || missing_ == 0;
    found_.frames = frames_;
    if (missing_ == 0) {
        found_.trail = std::vector<TrailStep>();
    }
    return std::move(found_);
}

} // namespace carom
