#pragma once

#include "core/checks/reach/jumps/jump_search.h"
#include "core/sim/queries.h"

namespace carom {

/// What keeps the character from a goal.
struct Shortfall {
    enum class Kind {
        TooHigh,
        TooFar,
        /// Both, or neither.
        Remote,
        /// A solid lies between.
        Walled,
        TooNarrow,
        /// A loose body jams the way.
        Plugged,
    };

    Kind kind = Kind::Remote;
    double metres = 0;
    /// From the character's nearest point to the target's. The line passes through no solid.
    Vec2 from = {};
    Vec2 to = {};
    /// The first thing in the way; empty when that is the goal itself, or the ground under it.
    std::optional<Party> solid = {};
    /// For Plugged.
    std::optional<BodyContact> plug = {};
};

/// Where a moving platform is in one frame.
struct PlatformPose {
    const PlatformDefinition* platform = nullptr;
    Vec2 offset;

    Aabb bounds() const { return platform->collider.bounds().moved(offset); }
};

/// Measures how near the runs of a search came to places, among the fixed solids that stop the character.
class Approaches {
public:
    Approaches(const SearchWorld& scene, std::vector<TrailStep> trail);

    /// The nearest approach with nothing between, looking up to `slack` metres beyond the nearest of all.
    /// Without one, it names the solid that is between.
    Shortfall to(const Aabb& target, bool mustStand, double slack = 0) const;

    /// The level top that a point lies on, across all the flush boxes and cells that make it.
    Aabb surfaceAround(Vec2 point) const;
    /// The first ground straight down from a point, within some metres.
    std::optional<CastHit> groundUnder(Vec2 point, double depth) const;
    /// The open top of the wall at a point on its side.
    std::optional<CastHit> topOfWall(Vec2 side) const;
    /// One of the solids that leave the character no room within `shifts` of having its feet at a point. It
    /// is one of `platforms` if the fixed solids alone would leave room.
    std::optional<Party> squeezeAt(Vec2 feet, const Aabb& shifts,
                                   std::span<const PlatformPose> platforms) const;

private:
    struct Nearest {
        Shortfall shortfall;
        Vec2 position;
    };

    template <class Accept>
    Nearest nearest(const Aabb& target, bool mustStand, double within, const Accept& accept) const;
    std::optional<CastHit> wallBetween(Vec2 position, Vec2 way) const;

    const SearchWorld* scene_;
    /// Without what is one-way, a sensor, or on another layer.
    World walls_;
    /// A box that the character's shape holds, about its position.
    Aabb core_;
    /// In order of where each ends along X.
    std::vector<TrailStep> trail_;
    /// Metres along X.
    double longestStep_ = 0;
};

} // namespace carom
