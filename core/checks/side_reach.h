#pragma once

#include "core/base/progress.h"
#include "core/checks/jump_search.h"
#include "core/map/map.h"

namespace carom {

/// The first platformer, if the map's gravity pulls it down the screen.
ObjectPtr sideViewCharacter(const Map& map);

/// Something that the character should be able to get to.
struct Goal {
    enum class Kind { End, Platform, Pickup };

    Kind kind = Kind::End;
    /// Null for the end.
    ObjectPtr object;
    bool isReached = false;
};

/// How near the character came to a goal.
struct Shortfall {
    enum class Kind { TooHigh, TooFar, Remote };

    Kind kind = Kind::Remote;
    double metres = 0;
    /// From the character's nearest point to the goal's.
    Vec2 from;
    Vec2 to;
};

/// Where a platformer can get to, found by running the simulation with it alone among the obstacles.
class SideReach {
public:
    /// It fails only when it is cancelled.
    static Result<SideReach> explore(const Map& map, const ObjectPtr& character,
                                     const Progress& progress = {});

    /// The end comes first.
    std::span<const Goal> goals() const { return goals_; }
    /// False when the search stopped at its limit: what it has not reached may still be reachable.
    bool isConclusive() const { return findings_.isConclusive; }
    Shortfall shortfallOf(const Goal& goal) const;

    /// The input for each frame of a run that reaches the end; none if there is no such run.
    std::span<const Input> routeInputs() const { return findings_.route; }
    /// The character's centre in each frame of that run.
    std::vector<Vec2> route() const;
    /// Places where its feet have stood.
    std::span<const Vec2> footholds() const { return findings_.footholds; }

    /// The path of its feet in a jump with `direction` held, from the ground below a point. Empty where
    /// there is no room or no ground.
    std::vector<Vec2> jumpArc(Vec2 near, double direction) const;
    /// The character's bounds, about its position.
    const Aabb& figure() const { return world_->bodies().front().collider.bounds(); }

private:
    Aabb surfaceAround(Vec2 point) const;
    Shortfall nearestApproach(const Aabb& target, bool mustStand) const;

    std::shared_ptr<const World> world_;
    Vec2 end_;
    std::vector<Goal> goals_;
    JumpFindings findings_;
};

} // namespace carom
