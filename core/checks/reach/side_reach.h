#pragma once

#include "core/base/progress.h"
#include "core/checks/reach/jumps/jump_search.h"
#include "core/checks/reach/loose_bodies.h"

namespace carom {

/// The first platformer, if the map's gravity pulls it down the screen.
ObjectPtr sideViewCharacter(const Map& map);

/// Something that the character should be able to get to.
struct Goal {
    enum class Kind { End, Platform, Pickup, Marker };

    enum class Verdict { Reached, Unreachable, Undecided };

    Kind kind = Kind::End;
    /// Null for the end.
    ObjectPtr object;
    Verdict verdict = Verdict::Undecided;
};

/// Where a platformer can get to, found by running the simulation.
class SideReach {
public:
    /// It fails only when it is cancelled.
    static Result<SideReach> explore(const Map& map, const ObjectPtr& character,
                                     const Progress& progress = {});

    /// The end comes first, and the markers last.
    std::span<const Goal> goals() const { return goals_; }
    /// Whether a goal is undecided, and out of reach for the character alone.
    bool wouldNeedBodies(std::size_t goal) const;
    /// Why some goals are undecided; empty if none is.
    std::optional<Message> doubt() const;

    /// The input for each frame of a run that reaches the end; none if there is no such run.
    std::vector<Input> routeInputs() const;
    /// The character's centre in each frame of that run.
    std::vector<Vec2> route() const;
    /// Places where its feet have stood.
    std::span<const Vec2> footholds() const { return findings().footholds; }

    /// The path of its feet in a jump with `direction` held, from the fixed ground below a point. Empty
    /// where there is no room or no ground.
    std::vector<Vec2> jumpArc(Vec2 near, double direction) const;
    /// The character's bounds, about its position.
    const Aabb& figure() const { return alone_.world->figure(); }

    struct Search {
        std::shared_ptr<const SearchWorld> world;
        JumpFindings findings;
    };
    /// alone() searched among the obstacles only. real() includes the loose bodies, if there are any.
    const Search& alone() const { return alone_; }
    const Search& real() const { return amongBodies_ ? *amongBodies_ : alone_; }

    /// How a stand-in differs from the character: the height and the length of its jump, and its size.
    struct Factors {
        double height = 1;
        double length = 1;
        double size = 1;
    };
    /// Searches with a stand-in, alone. It fails only when it is cancelled.
    Result<Search> searchWithStandIn(const Factors& factors, const JumpOptions& options,
                                     const Progress& progress) const;
    /// Metres that the character's jump rises.
    double jumpHeight() const;

private:
    const JumpFindings& findings() const { return real().findings; }
    void findGoals(const Map& map, const std::function<bool(const MapObject&)>& isPickup);
    /// These are false if they were cancelled.
    bool searchAmong(const LooseBodies& loose, const Map& map, const Progress& progress);
    bool ruleOutBeyond(const LooseBodies& loose, const Progress& progress);
    void judge(const JumpFindings& found, bool isConclusive);

    ObjectPtr character_;
    Map aloneMap_;
    JumpTargets targets_;
    std::vector<Goal> goals_;
    /// Some platforms were too crowded to tell whether their tops are open.
    bool lacksGoals_ = false;
    std::size_t looseBodies_ = 0;
    Search alone_;
    std::optional<Search> amongBodies_;
};

} // namespace carom
