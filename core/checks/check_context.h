#pragma once

#include "core/authority/keep_out.h"
#include "core/base/limits.h"

namespace carom {

namespace phrases {
// clang-format off
inline constexpr Phrase tooDense{"too-dense", CAROM_TEXT("core", "Some places were not checked: a check stopped after testing %1 boxes and pieces that lie on top of each other.")};
// clang-format on
} // namespace phrases

/// Metres. Gaps and steps up to this size are taken to be mistakes.
inline constexpr double hairline = 0.02;
/// Metres. Less than this is rounding, as in Unity's 32-bit numbers.
inline constexpr double roundingError = 2e-6;

/// What measuring between two convex pieces costs, in tests of a box.
inline constexpr std::size_t separationCost = 8;

/// Something that stops a player: an exported box, a block of cells, or what lies beyond the terrain.
struct Solid {
    Aabb box;
    /// Where it keeps the player's centre from; see keep_out.h.
    Aabb keepOut;
    /// Null unless it is an exported box.
    const ServerObstacle* obstacle = nullptr;
    /// That box's source. It and the flags are kept here because most pairs need no more of it.
    const MapObject* object = nullptr;
    /// One of the boxes that cover a round or slanted shape, here or in the map that this is an export of.
    bool isPiece = false;
    bool isMoving = false;
    bool isBeyondTerrain = false;
    /// The index of the first solid of its shape, which identifies the shape.
    ItemIndex shape = 0;

    /// Its name in a message.
    Message::Value label() const;
};

/// The room between two boxes, across the axis on which they are furthest apart.
struct Gap {
    Aabb place;
    double Vec2::* axis = &Vec2::x;
    /// Metres; negative when they overlap.
    double width = 0;
};

Gap gapBetween(const Aabb& a, const Aabb& b);

constexpr double Vec2::* otherAxis(double Vec2::* axis) {
    return axis == &Vec2::x ? &Vec2::z : &Vec2::x;
}

/// True when two boxes share more than an edge.
constexpr bool sharesArea(const Aabb& a, const Aabb& b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.z < b.max.z && b.min.z < a.max.z;
}

/// The obstacles among two solids, each once.
std::vector<ObjectPtr> objectsOf(const Solid& a, const Solid& b);

/// What the server puts in the way of a player of the map's radius, at the start's height. The map and
/// the rules must outlive it.
class CheckContext {
public:
    CheckContext(const Map& checked, const ReferenceRules& exported);

    const Map& map;
    const ReferenceRules& rules;
    const double radius;
    const double level;
    /// Metres that a move can go untested: the stride, or 0 under the swept rules.
    const double stride;

    /// Exported boxes in file order, then the terrain.
    std::span<const Solid> solids() const { return solids_; }
    /// Where a centre can be at all: the terrain, or else enough room around everything.
    const Aabb& area() const { return area_; }
    /// False when an error in the terrain leaves it unknown where a player can go.
    bool hasSoundTerrain() const { return hasSoundTerrain_; }

    /// Finds nearPairs(). False if there are too many, and then it keeps none.
    bool findNearPairs();
    /// The solids that are close enough to touch the player at once, or to leave a hairline.
    std::span<const ItemPair> nearPairs() const { return nearPairs_; }

    /// Each check may test limits::piecesTested boxes and pieces. After that, the queries below find no
    /// solid, no clear place and no step, so that nothing more is reported.
    void renewBudget() { tested_ = 0; }
    bool isSpent() const { return tested_ > limits::piecesTested; }
    /// False once the budget is spent.
    bool spend(std::size_t pieces) const {
        tested_ += pieces;
        return !isSpent();
    }

    /// The solids that meet an area, in order.
    std::vector<const Solid*> solidsAt(const Aabb& place) const;
    /// True when no solid reaches into the area.
    bool isClear(const Aabb& place) const;
    bool canStand(Vec2 at) const { return rules.stand(lifted(at), radius).ruling == Ruling::Free; }
    /// True when the server lets a player who stands at one place end at the other.
    bool canStep(Vec2 from, Vec2 to) const;
    Vec3 lifted(Vec2 at) const { return {at.x, level, at.z}; }
    /// Metres that a gap between the two must have. Cells stop only the centre.
    double roomNeeded(const Solid& a, const Solid& b) const {
        return (a.obstacle ? radius : 0) + (b.obstacle ? radius : 0);
    }

private:
    void addTerrain();
    void groupPieces();
    /// Lasts until the next call on this thread.
    std::span<ItemIndex> itemsAt(const Aabb& place) const;

    std::vector<Solid> solids_;
    Aabb area_;
    bool hasSoundTerrain_ = true;
    std::unique_ptr<SpatialIndex> index_;
    std::vector<ItemPair> nearPairs_;
    mutable std::size_t tested_ = 0;
};

} // namespace carom
