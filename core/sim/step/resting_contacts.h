#pragma once

#include "core/sim/step/islands.h"
#include "core/sim/step/link_lanes.h"
#include "core/sim/step/step.h"

namespace carom {

/// Works out, for all contacts at once, what holds up the bodies that rest on something. Impacts one
/// by one could not: a resting body would need infinitely many.
///
/// It only sets paths. Those are swept afterwards like any other, so nothing here can put a body
/// through a wall.
class RestingContacts {
public:
    /// `meetings` are all the pieces within a skin of each other as the step begins, in order of key.
    void solve(Step& step, std::span<const Meeting> meetings);

    /// Those that were in a meeting.
    std::span<const MoverIndex> movers() const { return movers_; }

private:
    /// How a mover lies among the others.
    struct Standing {
        /// It lies against another body.
        bool crowded = false;
        /// Some contact bears a load; some contact with a body does.
        bool supported = false;
        bool stacked = false;
    };

    /// Metres a second: what the bodies had before the solve, and what the drivers may give them.
    struct TopSpeeds {
        double ofBodies = 0;
        double ofDrivers = 0;
    };

    /// Everything fixed shares one node, after those of movers_.
    std::uint32_t nodeOf(Other other) const {
        return other.isFixed ? static_cast<std::uint32_t>(movers_.size()) : nodeOfMover_[other.index];
    }
    void makeNodes(const Step& step, std::span<const Meeting> meetings);
    solver::Link linkFor(const Meeting& meeting, std::span<const solver::Node> nodes) const;
    bool rests(const Step& step, const Meeting& meeting, bool boreLoad) const;
    void makeLinks(const Step& step, std::span<const Meeting> meetings);
    void easeOffCharacter(const Step& step, Pair pair, solver::Link& link) const;
    void limitPushedSpeeds(const Step& step);
    void storeLoads(Step& step);
    void findBackings(Step& step);
    void noteContact(const Step& step, const Meeting& meeting);
    void solveDrifts(Step& step, std::span<const Meeting> meetings);
    void markTangles(const Step& step, std::span<const Meeting> meetings);
    void setPaths(Step& step) const;
    void reportContacts(Step& step) const;

    std::vector<MoverIndex> movers_;
    std::vector<std::uint32_t> nodeOfMover_;
    std::vector<Standing> standings_;
    /// Velocities at the end of the step.
    std::vector<solver::Node> speeds_;
    /// Shifts out of overlap, which leave no speed behind.
    std::vector<solver::Node> drifts_;
    /// Metres: the deepest of those overlaps.
    double deepest_ = 0;
    std::vector<solver::Link> links_;
    solver::LinkLanes lanes_;
    solver::Islands islands_;
    solver::Islands driftIslands_;
    /// By the root of each island.
    std::vector<TopSpeeds> topSpeeds_;
    /// What each link in the solve for velocities was made from.
    std::vector<const Meeting*> linked_;
    /// Those that bear a load, then those that are only eased out of an overlap.
    std::vector<const Meeting*> contacts_;
    /// For the trace: the poses of each of those before the solve.
    std::vector<std::pair<trace::Pose, trace::Pose>> before_;
};

} // namespace carom
