#include "core/spatial/strips.h"

#include <array>
#include <bit>
#include <utility>

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/spatial/strips.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t mostLanes = Strips::padding / 2;
using Floats = hn::CappedTag<float, mostLanes>;
using Integers = hn::RebindToSigned<Floats>;
using Items = hn::RebindToUnsigned<Floats>;

/// For each mask, the lanes that are set in it.
alignas(64) constexpr auto lanesOfMask = [] {
    std::array<std::array<std::int32_t, mostLanes>, 1U << mostLanes> table{};
    for (unsigned mask = 0; mask < table.size(); ++mask) {
        for (unsigned left = mask, place = 0; left != 0; left &= left - 1, ++place) {
            table[mask][place] = std::countr_zero(left);
        }
    }
    return table;
}();

/// Stores a vector with the chosen lanes first, and returns how many they are. With g++, Highway 1.0's
/// CompressStore copies its own table at each call.
template <class Tag>
HWY_INLINE std::size_t storeChosen(Tag tag, hn::Vec<Tag> values, hn::Mask<Tag> chosen, ItemIndex* to) {
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(tag, chosen, bits.data());
    hn::StoreU(hn::TableLookupLanes(values, hn::SetTableIndices(tag, lanesOfMask[bits[0]].data())), tag, to);
    return hn::CountTrue(tag, chosen);
}

template <class Tag>
HWY_INLINE auto cellIndexes(Tag floats, hn::Vec<Tag> at, float origin, float perMetre, std::int32_t count) {
    const auto scaled = hn::Mul(hn::Sub(at, hn::Set(floats, origin)), hn::Set(floats, perMetre));
    return hn::ConvertTo(hn::RebindToSigned<Tag>(), hn::Min(hn::Max(scaled, hn::Zero(floats)),
                                                            hn::Set(floats, static_cast<float>(count - 1))));
}

template <class Tag>
HWY_INLINE auto columnsOf(Tag floats, hn::Vec<Tag> x, const StripLayout& layout) {
    return cellIndexes(floats, x, layout.originX, layout.columnsPerMetre, layout.columns);
}

template <class Tag>
HWY_INLINE auto rowsOf(Tag floats, hn::Vec<Tag> z, const StripLayout& layout) {
    return cellIndexes(floats, z, layout.originZ, layout.rowsPerMetre, layout.rows);
}

FloatAabb boundLanes(std::span<const FloatAabb> boxes) {
    const hn::CappedTag<float, 4> sides;
    std::array<float, 4> least{};
    std::array<float, 4> most{};
    for (std::size_t side = 0; side < least.size(); side += hn::Lanes(sides)) {
        auto low = hn::LoadU(sides, &boxes.front().minX + side);
        auto high = low;
        for (const FloatAabb& box : boxes) {
            low = hn::Min(low, hn::LoadU(sides, &box.minX + side));
            high = hn::Max(high, hn::LoadU(sides, &box.minX + side));
        }
        hn::StoreU(low, sides, &least[side]);
        hn::StoreU(high, sides, &most[side]);
    }
    return {least[0], least[1], most[2], most[3]};
}

/// Takes the boxes from `first` up to `end`, which must fill whole vectors. Returns the widest.
template <class Tag>
HWY_INLINE std::int32_t findSomeCells(Tag floats, const StripLayout layout, const FloatAabb* boxes,
                                      std::size_t first, std::size_t end, std::int32_t* cellOfItem,
                                      ItemIndex*& copied) {
    const hn::RebindToSigned<Tag> integers;
    const hn::RebindToUnsigned<Tag> items;
    auto widest = hn::Zero(integers);
    for (std::size_t i = first; i < end; i += hn::Lanes(floats)) {
        hn::Vec<Tag> minX;
        hn::Vec<Tag> minZ;
        hn::Vec<Tag> maxX;
        hn::Vec<Tag> maxZ;
        hn::LoadInterleaved4(floats, &boxes[i].minX, minX, minZ, maxX, maxZ);
        const auto column = columnsOf(floats, minX, layout);
        const auto row = rowsOf(floats, minZ, layout);
        const auto width = hn::Sub(columnsOf(floats, maxX, layout), column);
        const auto height = hn::Sub(rowsOf(floats, maxZ, layout), row);
        const auto fits = hn::And(hn::Lt(width, hn::Set(integers, layout.widest + 1)),
                                  hn::Lt(height, hn::Set(integers, 2)));
        const auto cell = hn::Add(hn::Mul(row, hn::Set(integers, layout.columns)), column);
        hn::StoreU(hn::IfThenElse(fits, cell, hn::Set(integers, layout.cellCount())), integers,
                   cellOfItem + i);
        widest = hn::Max(widest, hn::IfThenElseZero(fits, width));
        const auto needsCopy = hn::And(fits, hn::Gt(height, hn::Zero(integers)));
        copied += storeChosen(items, hn::Add(hn::Iota(items, 0), hn::Set(items, static_cast<ItemIndex>(i))),
                              hn::RebindMask(items, needsCopy), copied);
    }
    return hn::GetLane(hn::MaxOfLanes(integers, widest));
}

std::size_t findCellLanes(StripLayout& layout, std::span<const FloatAabb> boxes, std::int32_t* cellOfItem,
                          ItemIndex* copied) {
    const std::size_t whole = boxes.size() - boxes.size() % hn::Lanes(Floats());
    ItemIndex* end = copied;
    const std::int32_t widest = findSomeCells(Floats(), layout, boxes.data(), 0, whole, cellOfItem, end);
    layout.widest = std::max(widest, findSomeCells(hn::CappedTag<float, 1>(), layout, boxes.data(), whole,
                                                   boxes.size(), cellOfItem, end));
    return end - copied;
}

/// Metres by which the entries overlap the boxes along the axis where that is less; below 0 when apart.
HWY_INLINE auto overlapsOf(const Strips& strips, std::size_t at, hn::Vec<Floats> minX, hn::Vec<Floats> minZ,
                           hn::Vec<Floats> maxX, hn::Vec<Floats> maxZ) {
    const auto alongX =
        hn::Min(maxX - hn::LoadU(Floats(), &strips.minX[at]), hn::LoadU(Floats(), &strips.maxX[at]) - minX);
    const auto alongZ =
        hn::Min(maxZ - hn::LoadU(Floats(), &strips.minZ[at]), hn::LoadU(Floats(), &strips.maxZ[at]) - minZ);
    return hn::Min(alongX, alongZ);
}

HWY_INLINE auto meet(hn::Vec<Floats> overlaps) {
    return hn::RebindMask(Items(), hn::Ge(overlaps, hn::Zero(Floats())));
}

/// Calls `take(items, mask)` for the entries near `area`, with the mask of those that meet it.
template <class Take>
HWY_INLINE void forEntriesIn(const Strips& strips, const FloatAabb& area, ItemIndex mark, const Take& take) {
    const StripLayout& layout = strips.layout;
    const std::int32_t firstColumn = std::max(layout.columnOf(area.minX) - layout.widest, 0);
    const std::int32_t endColumn = layout.columnOf(area.maxX) + 1;
    const std::int32_t lastRow = layout.rowOf(area.maxZ);
    // Past the first row, a copy's box has been met already.
    auto seen = hn::Zero(Items());
    for (std::int32_t row = layout.rowOf(area.minZ); row <= lastRow; ++row) {
        const std::size_t end = strips.firstInCell[row * layout.columns + endColumn];
        std::size_t at = strips.firstInCell[row * layout.columns + firstColumn];
        do {
            const auto items = hn::LoadU(Items(), &strips.items[at]);
            const auto counts = hn::And(hn::FirstN(Items(), std::min(std::max(end, at) - at, mostLanes)),
                                        hn::Eq(hn::And(items, seen), hn::Zero(Items())));
            const auto overlaps =
                overlapsOf(strips, at, hn::Set(Floats(), area.minX), hn::Set(Floats(), area.minZ),
                           hn::Set(Floats(), area.maxX), hn::Set(Floats(), area.maxZ));
            const auto touch = hn::RebindMask(Items(), hn::Eq(overlaps, hn::Zero(Floats())));
            take(hn::Or(hn::AndNot(hn::Set(Items(), Strips::copyBit), items),
                        hn::IfThenElseZero(touch, hn::Set(Items(), mark))),
                 hn::And(counts, meet(overlaps)));
            at += hn::Lanes(Floats());
        } while (at < end);
        seen = hn::Set(Items(), Strips::copyBit);
    }
}

/// Gathers chosen lanes of two vectors without a branch for each, and appends them in batches.
template <class Found, class Make>
class Gatherer {
public:
    Gatherer(std::vector<Found>& found, Make make) : found_(found), make_(make) {}

    HWY_INLINE void add(hn::Vec<Items> ones, hn::Vec<Items> others, hn::Mask<Items> chosen) {
        const std::size_t at = count_;
        storeChosen(Items(), ones, chosen, &ones_[at]);
        count_ = at + storeChosen(Items(), others, chosen, &others_[at]);
        if (count_ >= batch) {
            flush();
        }
    }

    void flush() {
        const std::size_t first = found_.size();
        found_.resize(first + count_);
        for (std::size_t i = 0; i < count_; ++i) {
            found_[first + i] = make_(ones_[i], others_[i]);
        }
        count_ = 0;
    }

private:
    static constexpr std::size_t batch = 256;

    std::vector<Found>& found_;
    Make make_;
    std::size_t count_ = 0;
    std::array<ItemIndex, batch + mostLanes> ones_;
    std::array<ItemIndex, batch + mostLanes> others_;
};

void queryLanes(const Strips& strips, const FloatAabb& area, ItemIndex mark, std::vector<ItemIndex>& found) {
    constexpr std::size_t batch = 64;
    std::array<ItemIndex, batch + mostLanes> met;
    std::size_t count = 0;
    const auto flush = [&] {
        for (const ItemIndex item : std::span(met).first(std::exchange(count, 0))) {
            found.push_back(item);
        }
    };
    forEntriesIn(strips, area, mark, [&](hn::Vec<Items> items, hn::Mask<Items> meeting) HWY_ATTR {
        count += storeChosen(Items(), items, meeting, &met[count]);
        if (count >= batch) {
            flush();
        }
    });
    flush();
}

void queryEachLanes(const Strips& strips, std::span<const Aabb> areas, ItemIndex mark,
                    std::vector<Match>& found) {
    const auto cellOf = [&](std::size_t area) {
        const FloatAabb box = FloatAabb::of(areas[std::min(area, areas.size() - 1)]);
        return strips.layout.rowOf(box.minZ) * strips.layout.columns + strips.layout.columnOf(box.minX);
    };
    Gatherer matches(found, [](std::uint32_t area, ItemIndex item) { return Match{area, item}; });
    for (std::uint32_t area = 0; area < areas.size(); ++area) {
        // Areas come in no order, so each would wait twice for memory.
        constexpr std::size_t ahead = 8;
        hwy::Prefetch(&strips.firstInCell[cellOf(area + 2 * ahead)]);
        const std::size_t soon = strips.firstInCell[cellOf(area + ahead)];
        for (const std::vector<float>* side : {&strips.minX, &strips.minZ, &strips.maxX, &strips.maxZ}) {
            hwy::Prefetch(side->data() + soon);
        }
        hwy::Prefetch(&strips.items[soon]);
        forEntriesIn(strips, FloatAabb::of(areas[area]), mark,
                     [&](hn::Vec<Items> items, hn::Mask<Items> meeting)
                         HWY_ATTR { matches.add(hn::Set(Items(), area), items, meeting); });
    }
    matches.flush();
}

void findPairLanes(const Strips& strips, std::vector<ItemPair>& found, std::size_t limit) {
    Gatherer pairs(found, [](ItemIndex one, ItemIndex other) {
        return ItemPair::of(one & ~Strips::copyBit, other & ~Strips::copyBit);
    });
    const std::size_t count = strips.size();
    for (std::size_t at = 0; at < count && found.size() <= limit; at += hn::Lanes(Floats())) {
        const auto minX = hn::LoadU(Floats(), &strips.minX[at]);
        const auto minZ = hn::LoadU(Floats(), &strips.minZ[at]);
        const auto maxX = hn::LoadU(Floats(), &strips.maxX[at]);
        const auto maxZ = hn::LoadU(Floats(), &strips.maxZ[at]);
        const auto items = hn::LoadU(Items(), &strips.items[at]);
        const auto width =
            hn::Sub(columnsOf(Floats(), maxX, strips.layout), columnsOf(Floats(), minX, strips.layout));
        const auto endCell = hn::IfThenElseZero(
            hn::FirstN(Integers(), std::min(count - at, mostLanes)),
            hn::Add(hn::Add(hn::LoadU(Integers(), &strips.cells[at]), width), hn::Set(Integers(), 1)));
        // Each lane looks at the entry after its own, then the one after that, until all are out of reach.
        for (std::size_t next = at + 1;; ++next) {
            const auto inReach = hn::Lt(hn::LoadU(Integers(), &strips.cells[next]), endCell);
            if (hn::AllFalse(Integers(), inReach)) {
                break;
            }
            const auto others = hn::LoadU(Items(), &strips.items[next]);
            const auto bothCopies = hn::TestBit(hn::And(items, others), hn::Set(Items(), Strips::copyBit));
            pairs.add(items, others,
                      hn::And(hn::AndNot(bothCopies, hn::RebindMask(Items(), inReach)),
                              meet(overlapsOf(strips, next, minX, minZ, maxX, maxZ))));
        }
    }
    pairs.flush();
}

} // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(boundLanes);
HWY_EXPORT(findCellLanes);
HWY_EXPORT(queryLanes);
HWY_EXPORT(queryEachLanes);
HWY_EXPORT(findPairLanes);

FloatAabb Strips::boundsOf(std::span<const FloatAabb> boxes) {
    return HWY_DYNAMIC_DISPATCH(boundLanes)(boxes);
}

std::size_t Strips::findCells(std::span<const FloatAabb> boxes, std::int32_t* cellOfItem, ItemIndex* copied) {
    return HWY_DYNAMIC_DISPATCH(findCellLanes)(layout, boxes, cellOfItem, copied);
}

void Strips::query(const FloatAabb& area, ItemIndex mark, std::vector<ItemIndex>& found) const {
    HWY_DYNAMIC_DISPATCH(queryLanes)(*this, area, mark, found);
}

void Strips::queryEach(std::span<const Aabb> areas, ItemIndex mark, std::vector<Match>& found) const {
    HWY_DYNAMIC_DISPATCH(queryEachLanes)(*this, areas, mark, found);
}

void Strips::findPairs(std::vector<ItemPair>& found, std::size_t limit) const {
    HWY_DYNAMIC_DISPATCH(findPairLanes)(*this, found, limit);
}

} // namespace carom
#endif
