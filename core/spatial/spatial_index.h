#pragma once

#include "core/spatial/float_aabb.h"

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace carom {

enum class Broadphase { Brute, Grid, Quadtree };

/// A box's place in the list that an index was built from.
using ItemIndex = std::uint32_t;

struct ItemPair {
    ItemIndex low = 0;
    ItemIndex high = 0;

    static constexpr ItemPair of(ItemIndex a, ItemIndex b) { return {std::min(a, b), std::max(a, b)}; }

    friend auto operator<=>(ItemPair, ItemPair) = default;
};

inline constexpr std::size_t noPairLimit = ~std::size_t{0};

/// An item that meets one of several areas.
struct Match {
    std::uint32_t area = 0;
    ItemIndex item = 0;

    friend auto operator<=>(Match, Match) = default;
};

/// A broad phase structure, which finds boxes that overlap or touch. Every kind gives exactly the same
/// answers, each once, but in an order of its own. The const functions may be called from several threads.
class SpatialIndex {
public:
    virtual ~SpatialIndex() = default;

    /// Replaces the contents with a copy of `boxes`, reusing the memory.
    virtual void build(std::span<const Aabb> boxes) = 0;
    /// The same, which may be quicker. Afterwards, ask only about areas that floats hold exactly.
    virtual void buildFromFloats(std::span<const FloatAabb> boxes);
    /// Appends the items that meet `area`.
    virtual void query(const Aabb& area, std::vector<ItemIndex>& found) const = 0;
    /// The same for many areas at once, which may be quicker.
    virtual void queryEach(std::span<const Aabb> areas, std::vector<Match>& found) const;
    /// Appends the pairs of items that meet each other. It may give up once `found` holds more than `limit`.
    virtual void findPairs(std::vector<ItemPair>& found, std::size_t limit) const = 0;
    /// The occupied cells or nodes that meet `area`, for drawing.
    virtual std::vector<Aabb> cells(const Aabb& area) const = 0;
};

/// `cellSize` is in metres and concerns the grid only; 0 lets it choose.
std::unique_ptr<SpatialIndex> makeIndex(Broadphase kind, double cellSize = 0);

} // namespace carom
