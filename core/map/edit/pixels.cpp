#include "core/map/edit/pixels.h"

#include "core/map/import_record.h"
#include "core/map/validation.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

Vec2 topLeftOf(const Map& map) {
    if (map.settings.game.hasArea()) {
        return {map.settings.game.area().min.x, map.settings.game.area().max.z};
    }
    if (map.objects.empty() && map.terrain->isAbsent()) {
        // Metres: room for a screen of 480 pixels above the place where drawing starts.
        return {0, 15};
    }
    // Metres: the usual grid step, so that what was drawn on that grid lies on whole pixels.
    constexpr double step = 0.25;
    const Aabb extent = map.extent();
    return {std::floor(extent.min.x / step) * step, std::ceil(extent.max.z / step) * step};
}

} // namespace

Units unitsOf(const MapSettings& settings) {
    return settings.pixels ? Units{.inPixels = true,
                                   .perMetre = settings.pixels->perMetre,
                                   .origin = settings.pixels->origin,
                                   .yDown = true}
                           : Units();
}

MapPixels suggestedPixels(const Map& map) {
    MapPixels pixels{.origin = topLeftOf(map)};
    if (!map.settings.reference.image.empty()) {
        pixels.perMetre = map.settings.reference.pixelsPerMetre;
    }
    // Only a level that was drawn in pixels has a size on record.
    if (const ImportRecord* record = map.settings.import.get(); record != nullptr && record->size != Vec2{}) {
        pixels = {record->choices.pixelsPerMetre.value_or(pixels.perMetre), record->origin};
    }
    pixels.perMetre = std::clamp(pixels.perMetre, pixelScaleRange.min, pixelScaleRange.max);
    for (const auto axis : {&Vec2::x, &Vec2::z}) {
        pixels.origin.*axis =
            roundEdited(std::clamp(pixels.origin.*axis, coordinateRange.min, coordinateRange.max));
    }
    return pixels;
}

Patch setHasPixels(const Map& map, bool hasPixels) {
    Patch patch;
    if (hasPixels != map.settings.pixels.has_value()) {
        MapSettings settings = map.settings;
        settings.pixels = hasPixels ? std::optional(suggestedPixels(map)) : std::nullopt;
        std::erase_if(settings.unknownKeys,
                      [](const UnknownKey& key) { return key.parent.starts_with("carom.pixels"); });
        patch.settings = {map.settings, std::move(settings)};
    }
    return patch;
}

double settleOnPixel(double coordinate, Component axis, const Units& units) {
    if (!units.inPixels) {
        return coordinate;
    }
    // Metres: two steps of a map's rounding.
    constexpr double drift = 2.5e-6;
    // The centre of an odd number of pixels is on a half.
    const double pixel = std::round(units.toShown(coordinate, Unit::Position, axis) * 2) / 2;
    const double stored = roundEdited(units.fromShown(pixel, Unit::Position, axis));
    return std::abs(stored - coordinate) < drift && std::abs(stored) <= limits::coordinate ? stored
                                                                                           : coordinate;
}

namespace {

/// Leaves alone a coordinate that is the same as in `old`, which may be null, or is an edge of `snapped`.
Vec2 settledPoint(Vec2 point, const Vec2* old, const Units& units, const Aabb& snapped) {
    for (const auto axis : {&Vec2::x, &Vec2::z}) {
        double& value = point.*axis;
        if ((old == nullptr || value != old->*axis) && value != snapped.min.*axis &&
            value != snapped.max.*axis) {
            value = settleOnPixel(value, axis == &Vec2::x ? Component::X : Component::Z, units);
        }
    }
    return point;
}

} // namespace

Patch settleOnPixels(Patch patch, const Units& units, const Aabb& snapped) {
    if (!units.inPixels) {
        return patch;
    }
    const auto settled = [&](Vec2 point, const Vec2* old) {
        return settledPoint(point, old, units, snapped);
    };
    for (auto& [before, after] : patch.objects) {
        if (!after) {
            continue;
        }
        Vec2 position = after->position;
        Aabb bounds = after->bounds;
        if (after->shapes.empty()) {
            bounds = {settled(bounds.min, before ? &before->bounds.min : nullptr),
                      settled(bounds.max, before ? &before->bounds.max : nullptr)};
        } else {
            position = settled(position, before ? &before->position : nullptr);
        }
        if (position != after->position || bounds != after->bounds) {
            auto object = std::make_shared<MapObject>(*after);
            object->position = position;
            object->bounds = bounds;
            fitBounds(*object);
            if (checkPoint(object->bounds.min) && checkPoint(object->bounds.max)) {
                after = std::move(object);
            }
        }
    }
    std::erase_if(patch.objects, [](const ObjectChange& change) {
        return change.before && change.after && change.before->bounds == change.after->bounds &&
               *change.before == *change.after;
    });
    return patch;
}

} // namespace carom
