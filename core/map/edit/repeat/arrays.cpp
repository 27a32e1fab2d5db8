#include "core/map/edit/repeat/arrays.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/map/edit/pixels.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// Puts the copy with this number, from 1, in its place. It starts on top of the original.
using CopyPlacer =
    std::function<Result<Patch>(const Map&, std::span<const ObjectKey> copy, std::int64_t number)>;

/// The map with `count - 1` more of the objects.
Result<Map> withPlacedCopies(Map map, std::span<const ObjectKey> keys, double count,
                             const CopyPlacer& place) {
    std::vector<MapObject> originals;
    for (const ObjectPtr& object : objectsWith(map, keys)) {
        originals.push_back(*object);
    }
    // In doubles, which no count overflows.
    if (static_cast<double>(map.objects.size()) + (count - 1) * static_cast<double>(originals.size()) >
        static_cast<double>(limits::objects)) {
        return failure(phrases::tooManyObjects, limits::objects);
    }
    if (originals.empty() || count < 2) {
        return map;
    }
    const auto copies = static_cast<std::size_t>(count) - 1;
    const Result<Patch> added = addCopies(map, std::vector(copies, originals));
    if (!added) {
        return tl::unexpected(added.error());
    }
    applyPatch(*added, map);
    std::vector<ObjectKey> newKeys(added->objects.size());
    std::ranges::transform(added->objects, newKeys.begin(), &ObjectChange::key);
    for (std::size_t i = 0; i < copies; ++i) {
        const Result<Patch> placed =
            place(map, std::span(newKeys).subspan(i * originals.size(), originals.size()),
                  static_cast<std::int64_t>(i) + 1);
        if (!placed) {
            return tl::unexpected(placed.error());
        }
        applyPatch(*placed, map);
    }
    return map;
}

/// A length that only rounding keeps from whole pixels, without that error, which many steps would multiply.
double exactInPixels(double metres, const Units& units) {
    const double pixels = units.toTyped(metres, Unit::Metres);
    return units.inPixels && pixels == std::round(pixels) ? units.fromShown(pixels, Unit::Metres) : metres;
}

/// Where a box lies after a number of steps along each axis.
Aabb boxAfterSteps(const Aabb& from, Vec2 spacing, Vec2 steps, const Units& units) {
    // Metres: a size that has been shown or typed is rounded by less than this.
    constexpr double flushTolerance = 1.5e-6;
    Aabb to = from;
    for (const auto axis : {&Vec2::x, &Vec2::z}) {
        const double step = exactInPixels(spacing.*axis, units);
        const double size = exactInPixels(from.size().*axis, units);
        if (step == 0 || steps.*axis == 0) {
            continue;
        }
        if (std::abs(std::abs(step) - size) > flushTolerance) {
            to.min.*axis = roundEdited(from.min.*axis + step * steps.*axis);
            to.max.*axis = roundEdited(from.max.*axis + step * steps.*axis);
            continue;
        }
        // Neighbours take their shared edge from the same sum, and the original's edges stay as they are.
        const auto edge = [&](double place) {
            if (place == 0 || place == 1) {
                return place == 0 ? from.min.*axis : from.max.*axis;
            }
            return roundEdited(from.min.*axis + size * place);
        };
        const double first = std::copysign(steps.*axis, step);
        to.min.*axis = edge(first);
        to.max.*axis = edge(first + 1);
    }
    return to;
}

/// `stepsOf` gives the steps along each axis from the original to a copy.
Result<Patch> arrayBySteps(const Map& map, std::span<const ObjectKey> keys, double count, Vec2 spacing,
                           const std::function<Vec2(std::int64_t)>& stepsOf) {
    const Aabb from = tightExtentOf(map, keys);
    const auto place = [&](const Map& grown, std::span<const ObjectKey> copy, std::int64_t number) {
        return moveFlush(grown, copy, from,
                         boxAfterSteps(from, spacing, stepsOf(number), unitsOf(map.settings)));
    };
    return withPlacedCopies(map, keys, count, place).map([&](const Map& grown) {
        return patchBetween(map, grown);
    });
}

} // namespace

Aabb tightExtentOf(const Map& map, std::span<const ObjectKey> keys) {
    Aabb extent = Aabb::none();
    for (const ObjectPtr& object : objectsWith(map, keys)) {
        if (object->shapes.empty()) {
            extent = extent.merged(object->extent());
        }
        for (const ShapePart& part : object->shapes) {
            extent = extent.merged(boundsOf(part.shape, object->position + part.offset));
        }
    }
    return extent;
}

Result<Patch> arrayInRow(const Map& map, std::span<const ObjectKey> keys, std::int64_t count, Vec2 spacing) {
    return arrayBySteps(map, keys, static_cast<double>(count), spacing,
                        [](std::int64_t number) { return Vec2{1, 1} * static_cast<double>(number); });
}

Result<Patch> arrayInGrid(const Map& map, std::span<const ObjectKey> keys, std::int64_t columns,
                          std::int64_t rows, Vec2 spacing) {
    if (columns < 1 || rows < 1) {
        return Patch();
    }
    return arrayBySteps(map, keys, static_cast<double>(columns) * static_cast<double>(rows), spacing,
                        [columns](std::int64_t number) {
                            const std::int64_t row = number / columns;
                            return Vec2{static_cast<double>(number % columns), static_cast<double>(row)};
                        });
}

Result<Patch> arrayInCircle(const Map& map, std::span<const ObjectKey> keys, const CircularArray& circle) {
    const Result<Patch> shifted = moveObjects(map, keys, circle.shift);
    if (!shifted) {
        return tl::unexpected(shifted.error());
    }
    Map start = map;
    applyPatch(*shifted, start);
    const Vec2 spoke = tightExtentOf(start, keys).centre() - circle.centre;
    const auto count = static_cast<double>(circle.count);
    const double gaps = std::abs(circle.arc) >= 360 ? count : count - 1;
    const auto place = [&](const Map& grown, std::span<const ObjectKey> copy, std::int64_t number) {
        // Multiplied first, so that quarter turns are exact.
        const double degrees = circle.arc * static_cast<double>(number) / gaps;
        return circle.turnsCopies ? rotateObjects(grown, copy, circle.centre, degrees)
                                  : moveObjects(grown, copy, rotated(spoke, directionAt(degrees)) - spoke);
    };
    return withPlacedCopies(std::move(start), keys, count, place).map([&](const Map& grown) {
        return patchBetween(map, grown);
    });
}

} // namespace carom
