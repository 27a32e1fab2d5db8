#pragma once

#include "carom/events.h"
#include "core/sim/report.h"

namespace carom {

/// Keeps a run's list of collisions up to date. It starts with those of the sleepers, which stay in it from
/// step to step.
class CollisionList {
public:
    /// `contacts` are those of the step that led to this state. `collisions` are as the last call left them.
    void update(const State& state, const World& world, std::span<const Contact> contacts,
                std::vector<Collision>& collisions);

private:
    /// A body, and the frame at which it fell asleep. Its contacts last as long as these do.
    using Nap = std::pair<ObjectId, std::int64_t>;

    void updateSleepers(const State& state, const World& world, std::vector<Collision>& collisions);

    /// The sleepers whose collisions are listed, in order, and how many collisions those are.
    std::vector<Nap> naps_;
    std::size_t sleepingCollisions_ = 0;
    /// The stamp of the states that have just these sleepers; 0 if there is none.
    std::uint64_t serial_ = 0;
};

} // namespace carom
