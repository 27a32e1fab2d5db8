#pragma once

#include "core/checks/reach/approaches.h"
#include "core/checks/reach/side_reach.h"

namespace carom {

/// Finds the first thing in the way of each unreachable goal. It searches again with stand-ins that jump
/// further or are smaller, takes the one that gets there with the least change, and follows its route to
/// where it leaves the ground that the character can reach. The map and the reach must outlive it.
class Shortfalls {
public:
    /// It fails only when it is cancelled.
    static Result<Shortfalls> of(const Map& map, const SideReach& reach, const Progress& progress);

    /// By the goal's place in the reach.
    Shortfall find(std::size_t goal);

private:
    /// A frame of a route.
    struct Waypoint {
        Vec2 feet;
        bool isGrounded = false;
        /// The moving platform that it stands on, by its place in the world.
        std::optional<std::size_t> platform = {};
        /// For a smaller stand-in: the solid moving platforms that the character could touch from here.
        std::vector<PlatformPose> nearPlatforms = {};
    };

    /// The ground that a search has stood on.
    struct Ground {
        Ground(const JumpFindings& findings, double grain);
        bool has(const Waypoint& point) const;

        std::unordered_set<std::uint64_t> cells;
        std::set<std::size_t> ridden;
        /// Metres.
        double cellSize;
    };

    Shortfalls(const Map& map, const SideReach& reach);

    std::vector<Waypoint> replay(const SideReach::Search& search, std::size_t goal);
    /// The goal's own top, or the one under it.
    std::optional<Aabb> surfaceOf(const Goal& goal) const;
    Shortfall measureStraight(const Goal& goal, double slack) const;
    Shortfall measureLanding(const Goal& goal, const Waypoint& landing, double slack) const;
    Shortfall overTheWall(const Shortfall& shortfall, double highest) const;
    std::optional<Shortfall> plugOn(std::span<const Waypoint> route) const;
    std::optional<Shortfall> squeezeOn(std::span<const Waypoint> route, std::size_t takeOff,
                                       const Aabb& smaller) const;
    Shortfall along(const SideReach::Search& search, std::size_t goal);

    const Map* map_;
    const SideReach* reach_;
    /// The search whose ground counts: the real one, unless that was cut short.
    const SideReach::Search* known_;
    Approaches approaches_;
    Ground ground_;
    Ground groundAlone_;
    /// The least changed first.
    std::vector<SideReach::Search> standIns_;
    std::size_t framesReplayed_ = 0;
};

} // namespace carom
