#pragma once

#include "core/checks/reach/jump_search.h"

#include <unordered_map>

namespace carom {

/// Tells a search for jumps which of its targets a frame has reached. The end is target 0, and the objects
/// follow in their order.
class JumpGoals {
public:
    JumpGoals(const SearchWorld& scene, const JumpTargets& targets);

    /// Appends the end and the markers that the character's bounds hold. Returns the cost, in frames.
    std::size_t findPoints(const State& state, std::vector<std::uint32_t>& reached);
    /// The same for all kinds of target, after a step. A target may be given more than once.
    std::size_t findAll(const State& state, const StepReport& report, std::vector<std::uint32_t>& reached);

private:
    void takeTargetsOf(const Party& party, std::vector<std::uint32_t>& reached);
    std::size_t findGround(const State& state, const StepReport& report, std::vector<std::uint32_t>& reached);
    std::size_t findIn(const SpatialIndex& index, std::span<const std::uint32_t> targetOfItem,
                       const Aabb& area, std::vector<std::uint32_t>& reached);

    const SearchWorld& scene_;
    const JumpTargets& targets_;
    /// Those not yet reached.
    std::unordered_map<ObjectId, std::vector<std::uint32_t>> targetsById_;
    std::unique_ptr<SpatialIndex> tops_;
    std::vector<std::uint32_t> targetOfTop_;
    std::unique_ptr<SpatialIndex> points_;
    std::vector<std::uint32_t> targetOfPoint_;
    std::vector<ItemIndex> near_;
};

} // namespace carom
