#pragma once

#include "core/base/limits.h"
#include "core/checks/check_context.h"

namespace carom {

namespace phrases {
// clang-format off
inline constexpr Phrase tooIntricate{"too-intricate", CAROM_TEXT("core", "Reachability was not checked: the free space has more than %1 parts.")};
// clang-format on
} // namespace phrases

/// All the places where a player's centre can be, cut into rectangles with no grid and no rounding. Like
/// the keep-out boxes, each holds its min and not its max. Parts that share only a corner are not joined.
class FreeSpace {
public:
    /// Empty past limits::freeSpaceParts.
    static std::optional<FreeSpace> of(const CheckContext& context);

    std::span<const Aabb> parts() const { return parts_; }
    /// The pairs of parts that share some of an edge along Z. The low one is on the left.
    std::span<const ItemPair> doors() const { return doors_; }
    /// Parts that a player can walk between have the same region.
    ItemIndex regionOf(ItemIndex part) const { return regions_[part]; }

    /// Its time grows with the number of parts.
    std::optional<ItemIndex> partAt(Vec2 point) const;
    /// The same for many points, in one pass over the parts.
    std::vector<std::optional<ItemIndex>> partsAt(std::span<const Vec2> points) const;
    /// The nearest free point that an edit can hold, in one region or in any.
    std::optional<Vec2> nearestTo(Vec2 point, std::optional<ItemIndex> region = {}) const;

private:
    std::vector<Aabb> parts_;
    std::vector<ItemPair> doors_;
    std::vector<ItemIndex> regions_;
};

} // namespace carom
