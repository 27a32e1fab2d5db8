#pragma once

#include "core/checks/reach/free_space.h"

namespace carom {

/// Where a player can walk from the start under the swept rules: the server's geometry without its leaks.
class TopDownReach {
public:
    TopDownReach(const CheckContext& context, FreeSpace space);

    const FreeSpace& space() const { return space_; }
    /// Empty where a player cannot stand.
    std::optional<ItemIndex> startRegion() const { return regionAt(start_); }
    std::optional<ItemIndex> endRegion() const { return regionAt(end_); }
    bool reachesEnd() const { return start_ && startRegion() == endRegion(); }
    /// Both can be stood at, but no way leads between them.
    bool isCutOff() const { return start_ && end_ && !reachesEnd(); }

    /// The corners of a way from start to end; empty if there is none. It is short, but not the shortest.
    std::vector<Vec2> route(const ReferenceRules& rules) const;

private:
    std::optional<ItemIndex> regionAt(std::optional<ItemIndex> part) const {
        return part ? std::optional(space_.regionOf(*part)) : std::nullopt;
    }
    std::vector<ItemIndex> partsOnTheWay() const;

    FreeSpace space_;
    Vec3 from_;
    Vec2 to_;
    double radius_;
    std::optional<ItemIndex> start_;
    std::optional<ItemIndex> end_;
};

/// Two solids that together shut a way.
struct Bottleneck {
    const Solid* a = nullptr;
    const Solid* b = nullptr;
    Gap gap;
};

/// For two free places with no way between them: the gap that a shrinking player would first get through.
/// Its width is 0 or less if there is none. Needs the context's near pairs.
std::optional<Bottleneck> findBottleneck(const CheckContext& context, Vec2 from, Vec2 to);

} // namespace carom
