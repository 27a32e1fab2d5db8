#pragma once

#include "core/checks/check_context.h"
#include "core/checks/fixes.h"
#include "core/sim/world.h"

#include <unordered_map>

namespace carom {

/// A gap with less of the player's width than this was never meant as a way through.
inline constexpr double nearlyEnough = 0.8;

/// The room between the shapes behind two solids, which their exported boxes narrow.
struct DrawnGap {
    /// Metres along the normal, which points from the second solid to the first.
    double width = 0;
    Vec2 normal;
    /// Metres that the player's cube measures that way: on a slant, more than its side.
    double needed = 0;
};

/// Remembers the shapes that it has cut into pieces. The context must outlive it.
class DrawnGaps {
public:
    explicit DrawnGaps(const CheckContext& context) : context_(context) {}

    /// Empty unless they are of two objects, and one is a round or slanted shape.
    std::optional<DrawnGap> between(const Solid& a, const Solid& b);

private:
    std::vector<Convex> piecesIn(const Solid& solid);

    const CheckContext& context_;
    std::unordered_map<const MapObject*, Collider> shapes_;
};

/// The ways to let the player through between two solids: a finer export where that is enough, and then
/// trimming or moving one of them. None unless one is an obstacle that the other is no part of.
std::vector<Fix> gapFixes(const CheckContext& context, const Solid& a, const Solid& b,
                          const std::optional<DrawnGap>& drawn);

} // namespace carom
