#include "core/map/edit/repeat/each.h"

#include "core/map/edit/groups.h"
#include "core/map/edit/repeat/arrays.h"
#include "core/map/prefabs/instances.h"
#include "core/map/validation.h"

#include <algorithm>
#include <limits>
#include <unordered_map>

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

/// The keys of each whole. All the objects of an instance are one too, unless they are the entered group.
std::vector<std::vector<ObjectKey>> wholesAndInstances(const Map& map, std::span<const ObjectKey> keys,
                                                       std::string_view entered) {
    std::vector<std::vector<ObjectKey>> wholes;
    std::vector<ObjectKey> singles;
    for (Whole& whole : wholesAmong(map, keys, entered)) {
        if (whole.keys.size() == 1) {
            singles.push_back(whole.keys.front());
        } else {
            wholes.push_back(std::move(whole.keys));
        }
    }
    const auto inEntered = entered.empty() ? 0 : std::ranges::count(map.objects, entered, &MapObject::group);
    std::vector<ObjectKey> joined;
    for (const Instance& instance : instancesWith(map, singles)) {
        std::vector<ObjectKey> parts(instance.objects.size());
        std::ranges::transform(instance.objects, parts.begin(), &MapObject::key);
        const bool isEntered = std::ssize(parts) == inEntered && instance.objects.front()->group == entered;
        if (parts.size() > 1 && !isEntered && std::ranges::all_of(parts, [&](ObjectKey key) {
                return std::ranges::binary_search(singles, key);
            })) {
            joined.insert(joined.end(), parts.begin(), parts.end());
            wholes.push_back(std::move(parts));
        }
    }
    std::ranges::sort(joined);
    for (const ObjectKey key : singles) {
        if (!std::ranges::binary_search(joined, key)) {
            wholes.push_back({key});
        }
    }
    return wholes;
}

Vec2 positionOfWhole(const Map& map, std::span<const ObjectKey> keys) {
    return keys.size() == 1 ? map.find(keys.front())->origin()
                            : roundEdited(tightExtentOf(map, keys).centre());
}

Result<void> changeNumberIn(std::vector<CustomProperty>& custom, const std::string& name,
                            const std::function<double(double)>& change) {
    constexpr double largest = std::numeric_limits<double>::max();
    const auto found = std::ranges::find(custom, name, &CustomProperty::name);
    double* number = found == custom.end() ? nullptr : std::get_if<double>(&found->value);
    if (number == nullptr) {
        return {};
    }
    *number = change(*number);
    return checkRange(*number, {-largest, largest});
}

} // namespace

Result<Patch> transformEach(const Map& map, std::span<const ObjectKey> keys, double scale, double degrees,
                            std::string_view entered) {
    if (scale == 1 && degrees == 0) {
        return Patch();
    }
    Map changed = map;
    for (const std::vector<ObjectKey>& whole : wholesAndInstances(map, keys, entered)) {
        if (auto done = transformAboutCentre(changed, whole, scale, degrees); !done) {
            return tl::unexpected(done.error());
        }
    }
    return patchBetween(map, changed);
}

std::vector<Vec2> positionsOfWholes(const Map& map, std::span<const ObjectKey> keys,
                                    std::string_view entered) {
    std::vector<Vec2> positions;
    for (const std::vector<ObjectKey>& whole : wholesAndInstances(map, keys, entered)) {
        positions.push_back(positionOfWhole(map, whole));
    }
    return positions;
}

Result<Patch> changePositions(const Map& map, std::span<const ObjectKey> keys,
                              const std::function<Vec2(Vec2)>& change, std::string_view entered) {
    std::unordered_map<ObjectKey, Vec2> shifts;
    for (const std::vector<ObjectKey>& whole : wholesAndInstances(map, keys, entered)) {
        const Vec2 from = positionOfWhole(map, whole);
        const Vec2 to = change(from);
        if (auto checked = checkPoint(to, coordinateRange, Unit::Position); !checked) {
            return tl::unexpected(checked.error());
        }
        const Vec2 by{to.x == from.x ? 0 : roundEdited(to.x) - from.x,
                      to.z == from.z ? 0 : roundEdited(to.z) - from.z};
        for (const ObjectKey key : whole) {
            shifts[key] = by;
        }
    }
    return changeObjects(map, keys, [&](MapObject& object) { translate(object, shifts.at(object.key)); });
}

Result<Patch> changeCustomNumber(const Map& map, std::span<const ObjectKey> keys, const std::string& name,
                                 const std::function<double(double)>& change) {
    Result<void> checked;
    Result<Patch> patch = changeObjects(map, keys, [&](MapObject& object) {
        checked = checked.and_then([&] { return changeNumberIn(object.custom, name, change); });
    });
    return checked.and_then([&] { return std::move(patch); });
}

Result<Patch> changeCustomNumber(const Map& map, const std::string& name,
                                 const std::function<double(double)>& change) {
    MapSettings settings = map.settings;
    return changeNumberIn(settings.custom, name, change).and_then([&] {
        return changeSettings(map, std::move(settings));
    });
}

} // namespace carom
