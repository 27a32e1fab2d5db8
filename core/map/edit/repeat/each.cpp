#include "core/map/edit/repeat/each.h"

#include "core/map/edit/groups.h"
#include "core/map/edit/repeat/arrays.h"

#include <algorithm>
#include <limits>

namespace carom {
namespace {

/// Changes the map in place, so that no step takes time in proportion to its size.
Result<void> transformAboutCentre(Map& map, std::span<const ObjectKey> keys, double scale, double degrees) {
    const auto apply = [&](const Patch& patch) { applyPatch(patch, map); };
    const Aabb extent = tightExtentOf(map, keys);
    const Vec2 centre = extent.centre();
    // A square larger than the objects, because a stretch does not round what lies on its edge.
    const Vec2 reach = Vec2{1, 1} * (1 + std::max(extent.size().x, extent.size().z));
    const Result<Patch> scaled = scale == 1 ? Patch()
                                            : stretchObjects(map, keys, Aabb::around(centre, reach),
                                                             Aabb::around(centre, reach * scale));
    return scaled.map(apply).and_then([&] { return rotateObjects(map, keys, centre, degrees).map(apply); });
}

} // namespace

Result<Patch> transformEach(const Map& map, std::span<const ObjectKey> keys, double scale, double degrees,
                            std::string_view entered) {
    if (scale == 1 && degrees == 0) {
        return Patch();
    }
    Map changed = map;
    for (const Whole& whole : wholesAmong(map, keys, entered)) {
        if (auto done = transformAboutCentre(changed, whole.keys, scale, degrees); !done) {
            return tl::unexpected(done.error());
        }
    }
    return patchBetween(map, changed);
}

Result<Patch> changeCustomNumber(const Map& map, std::span<const ObjectKey> keys, const std::string& name,
                                 const std::function<double(double)>& change) {
    constexpr double largest = std::numeric_limits<double>::max();
    Result<void> checked;
    Result<Patch> patch = changeObjects(map, keys, [&](MapObject& object) {
        const auto found = std::ranges::find(object.custom, name, &CustomProperty::name);
        double* number = found == object.custom.end() ? nullptr : std::get_if<double>(&found->value);
        if (checked && number != nullptr) {
            *number = change(*number);
            checked = checkRange(*number, {-largest, largest});
        }
    });
    return checked.and_then([&] { return std::move(patch); });
}

} // namespace carom
