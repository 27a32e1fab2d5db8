#include "core/spatial/strip_filer.h"

#include <array>

namespace carom {
namespace {

constexpr std::size_t sampleSize = 31;

/// A measure of some of the boxes, in ascending order.
template <class Measure>
std::array<double, sampleSize> sampleOf(std::span<const FloatAabb> boxes, const Measure& measure) {
    std::array<double, sampleSize> sample{};
    std::uint32_t share = 0;
    for (double& value : sample) {
        // Steps of the golden ratio avoid aliasing with any regular layout.
        share += 0x9E3779B9U;
        value = measure(boxes[(std::uint64_t{share} * boxes.size()) >> 32U].exact());
    }
    std::ranges::sort(sample);
    return sample;
}

/// Metres along one axis.
struct AxisFit {
    double start = 0;
    double extent = 0;
    double ordinarySize = 0;
};

AxisFit fitAlong(std::span<const FloatAabb> boxes, const Aabb& bounds, double Vec2::* axis) {
    constexpr double smallest = 1e-4;
    const auto places = sampleOf(boxes, [axis](const Aabb& box) { return box.min.*axis; });
    const auto sizes = sampleOf(boxes, [axis](const Aabb& box) { return box.size().*axis; });
    // A few boxes far from the rest must not stretch the cells.
    const double margin = places[sampleSize - 2] - places[1];
    const double start = std::max(bounds.min.*axis, places[1] - margin);
    const double end = std::min(bounds.max.*axis, places[sampleSize - 2] + margin);
    return {start, std::max(end - start, smallest), std::max(sizes[sampleSize / 2], smallest)};
}

/// About one cell for each box, four times as high as it is wide. Higher rows need fewer copies, and put
/// more boxes side by side that never meet.
StripLayout layOutStrips(std::span<const FloatAabb> boxes) {
    const Aabb bounds = Strips::boundsOf(boxes).exact();
    const AxisFit x = fitAlong(boxes, bounds, &Vec2::x);
    const AxisFit z = fitAlong(boxes, bounds, &Vec2::z);
    const auto count = static_cast<double>(boxes.size());
    // The distance between neighbours, in ordinary sizes.
    const double spacing = std::sqrt(x.extent / x.ordinarySize * z.extent / z.ordinarySize / count);
    const double largest = 2 * std::max(spacing, 1.0);
    const double rows = std::clamp(std::floor(z.extent / (largest * z.ordinarySize)), 1.0, count);
    const double columns = std::ceil(std::min(count / rows, 4 * x.extent / x.ordinarySize));
    const double columnsPerMetre = columns / x.extent;
    return {static_cast<float>(x.start),
            static_cast<float>(z.start),
            static_cast<float>(columnsPerMetre),
            static_cast<float>(rows / z.extent),
            static_cast<std::int32_t>(columns),
            static_cast<std::int32_t>(rows),
            static_cast<std::int32_t>(std::min(largest * x.ordinarySize * columnsPerMetre, columns)) + 1};
}

void fillFields(std::span<const FloatAabb> boxes, std::span<const std::int32_t> cellOfItem, Strips& strips) {
    const std::size_t count = strips.size();
    for (std::vector<float>* side : {&strips.minX, &strips.minZ, &strips.maxX, &strips.maxZ}) {
        side->resize(count + Strips::padding);
    }
    strips.cells.resize(count + Strips::padding);
    const auto columns = static_cast<ItemIndex>(strips.layout.columns);
    for (std::size_t at = 0; at < count; ++at) {
        const ItemIndex item = strips.items[at] & ~Strips::copyBit;
        const FloatAabb box = boxes[item];
        strips.cells[at] =
            cellOfItem[item] + static_cast<std::int32_t>(strips.items[at] / Strips::copyBit * columns);
        strips.minX[at] = box.minX;
        strips.minZ[at] = box.minZ;
        strips.maxX[at] = box.maxX;
        strips.maxZ[at] = box.maxZ;
    }
    std::ranges::fill(std::span(strips.cells).subspan(count), strips.layout.cellCount());
}

} // namespace

bool StripFiler::count(Strips& strips, std::span<const ItemIndex> copied) const {
    const StripLayout layout = strips.layout;
    // Counts go two places up, so that filling leaves each start where it belongs.
    strips.firstInCell.assign(layout.cellCount() + 3, 0);
    const std::span counts = std::span(strips.firstInCell).subspan(2);
    for (const std::int32_t cell : cellOfItem_) {
        ++counts[cell];
    }
    for (const ItemIndex item : copied) {
        ++counts[cellOfItem_[item] + layout.columns];
    }
    std::uint64_t cellmates = 0;
    std::uint32_t total = 0;
    for (std::uint32_t& inCell : counts.first(layout.cellCount())) {
        cellmates += std::uint64_t{inCell} * inCell;
        inCell = total += inCell;
    }
    constexpr std::size_t mostCellmatesEach = 16;
    return cellmates <= mostCellmatesEach * cellOfItem_.size();
}

std::optional<std::span<const ItemIndex>> StripFiler::file(std::span<const FloatAabb> boxes, Strips& strips) {
    strips.layout = layOutStrips(boxes);
    cellOfItem_.resize(boxes.size());
    copied_.resize(boxes.size() + Strips::padding);
    const auto copied = std::span(copied_).first(strips.findCells(boxes, cellOfItem_.data(), copied_.data()));
    if (!count(strips, copied)) {
        return std::nullopt;
    }
    const std::size_t all = boxes.size() + copied.size();
    strips.items.resize(all + Strips::padding);
    const std::span next = std::span(strips.firstInCell).subspan(1);
    const std::span items(strips.items);
    ItemIndex item = 0;
    for (const std::int32_t cell : cellOfItem_) {
        items[next[cell]++] = item++;
    }
    const std::int32_t columns = strips.layout.columns;
    for (const ItemIndex original : copied) {
        items[next[cellOfItem_[original] + columns]++] = original | Strips::copyBit;
    }
    fillFields(boxes, cellOfItem_, strips);
    // Those too large have sorted last.
    return items.first(all).subspan(strips.size());
}

void appendStripCells(const Strips& strips, const Aabb& area, std::vector<Aabb>& cells) {
    const StripLayout& layout = strips.layout;
    const Vec2 size{1.0 / layout.columnsPerMetre, 1.0 / layout.rowsPerMetre};
    std::int32_t firstUnseen = 0;
    for (std::size_t at = 0; at < strips.size(); ++at) {
        const std::int32_t row = strips.cells[at] / layout.columns;
        const std::int32_t last = row * layout.columns + layout.columnOf(strips.maxX[at]);
        for (firstUnseen = std::max(firstUnseen, strips.cells[at]); firstUnseen <= last; ++firstUnseen) {
            const Vec2 corner{layout.originX + firstUnseen % layout.columns * size.x,
                              layout.originZ + row * size.z};
            if (const Aabb cell{corner, corner + size}; cell.meets(area)) {
                cells.push_back(cell);
            }
        }
    }
}

} // namespace carom
