#pragma once

#include "core/checks/reach/jumps/jump_goals.h"
#include "core/checks/reach/jumps/seen_states.h"
#include "core/sim/stepper.h"

#include <queue>

#include <tuple>
#include <unordered_map>
#include <unordered_set>

namespace carom {

/// The accounts of a search for jumps: the states that wait their turn, what has been reached, and how many
/// frames that has cost. It does not choose any input.
class JumpFrontier {
public:
    /// A state on its way, and how it came about.
    struct Attempt {
        State state;
        InputTree::Link link;
    };

    /// The start is waiting, and the guide's routes have been tried.
    JumpFrontier(const SearchWorld& scene, const JumpScale& scale, const JumpTargets& targets,
                 const JumpOptions& options);

    bool isWorthGoingOn() const;
    /// Takes the state whose turn it is, with no input yet.
    Attempt takeNext();
    /// Keeps a state unless one like it was seen.
    void offer(const Attempt& attempt);
    /// Records the ground or the platform that the character stands on.
    void noteFoothold(const State& state);
    JumpFindings finish();

    /// Runs one frame. False once the character is lost or stuck.
    bool advance(Attempt& attempt);
    /// Records what an attempt has done so far, and lets it go on with another input.
    void branch(Attempt& attempt, const Input& input);
    /// Runs one frame, which costs but reaches nothing.
    const StepReport& step(State& state, const Input& input);

    void spend(std::size_t frames) { frames_ += frames; }
    bool isSpent() const { return frames_ >= options_.mostFrames; }
    double shareSpent() const {
        return static_cast<double>(frames_) / static_cast<double>(options_.mostFrames);
    }

    /// Whether states differ by where the moving platforms are.
    bool isTimingWanted(const State& state) const;
    std::uint64_t keyOf(const State& state) const { return seen_.keyOf(state, isTimingWanted(state)); }
    SearchWorld::Arrangement arrangementIn(const State& state) const { return seen_.arrangementIn(state); }

private:
    struct Waiting {
        SeenStates::Novelty novelty = SeenStates::Novelty::Ground;
        std::int64_t frame = 0;
        InputTree::Node link = 0;

        /// The queue gives its greatest first.
        bool operator<(const Waiting& other) const {
            return std::tie(novelty, frame, link) > std::tie(other.novelty, other.frame, other.link);
        }
    };

    void wait(State state, InputTree::Node link, SeenStates::Novelty novelty);
    void noteReached(const Attempt& attempt);
    void followGuide(const Attempt& start);

    const SearchWorld& scene_;
    const JumpTargets& targets_;
    const JumpOptions& options_;
    /// The Z below which the character is lost.
    double lowest_;

    JumpGoals goals_;
    std::vector<std::uint32_t> reached_;
    std::size_t missing_ = 0;

    Stepper stepper_;
    std::size_t frames_ = 0;
    SeenStates seen_;
    std::priority_queue<Waiting> waiting_;
    std::unordered_map<InputTree::Node, State> states_;
    std::unordered_set<std::uint64_t> footholdKeys_;
    JumpFindings found_;
};

} // namespace carom
