#include "core/import/play/view_guess.h"

#include "core/import/source/guesses.h"
#include "core/import/source/vocabulary.h"

#include <algorithm>

namespace carom {
namespace {

Aabb pixelBoundsOf(const SourceObject& object) {
    return object.figures ? boundsOfFigures(*object.figures, object.place)
                          : Aabb{object.place.origin, object.place.origin};
}

bool hasSolidCellAt(const SourceLevel& level, Vec2 pixel) {
    return std::ranges::any_of(level.layers, [&](const CellLayer& layer) {
        const Vec2 cell{std::floor((pixel.x - layer.corner.x) / layer.cellSize.x),
                        std::floor((pixel.z - layer.corner.z) / layer.cellSize.z)};
        const bool isInside = cell.x >= 0 && cell.z >= 0 && cell.x < layer.columns && cell.z < layer.rows;
        const std::uint32_t held =
            isInside ? layer.at(static_cast<int>(cell.x), static_cast<int>(cell.z)) : 0;
        return held != 0 && stopsThings(level.parts[layer.brushes[held - 1].part].guess);
    });
}

/// In a side view, the things in a level stand on solids far more often than they hang from them.
int signOfFooting(const SourceLevel& level) {
    constexpr std::size_t mostTested = 200;
    std::vector<Aabb> solids;
    std::vector<const SourceObject*> things;
    for (const SourceObject& object : level.objects) {
        if (const PartUse use = level.parts[object.part].guess; stopsThings(use) && object.figures) {
            solids.push_back(pixelBoundsOf(object));
        } else if (use == PartUse::Sensor && things.size() < mostTested) {
            things.push_back(&object);
        }
    }
    const auto isSolidBeside = [&](const SourceObject& object, double way) {
        const Aabb box = pixelBoundsOf(object);
        const Vec2 pixel = box.centre() + Vec2{0, way * (box.size().z + level.tileSize.z) / 2};
        return hasSolidCellAt(level, pixel) ||
               std::ranges::any_of(solids, [pixel](const Aabb& solid) { return solid.contains(pixel); });
    };
    const auto standing =
        std::ranges::count_if(things, [&](const SourceObject* thing) { return isSolidBeside(*thing, 1); });
    const auto hanging =
        std::ranges::count_if(things, [&](const SourceObject* thing) { return isSolidBeside(*thing, -1); });
    int sign = standing >= 2 * hanging + 2 && 2 * standing >= std::ssize(things) ? 2 : 0;
    if (const SourceObject* start = startOf(level)) {
        sign += isSolidBeside(*start, 1) ? 2 : -1;
        sign += std::ranges::any_of(start->properties,
                                    [](const auto& property) { return soundsLikeJumping(property.first); })
                    ? 3
                    : 0;
    }
    return sign;
}

/// A level with a floor and an open sky.
bool isBottomHeavy(const SourceLevel& level) {
    constexpr int samples = 32;
    int surplus = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const auto isSolidInRow = [&](double row) {
            return hasSolidCellAt(level, level.corner +
                                             Vec2{level.tileSize.x * level.columns * (sample + 0.5) / samples,
                                                  level.tileSize.z * row});
        };
        surplus += (isSolidInRow(level.rows - 0.5) ? 1 : 0) - (isSolidInRow(0.5) ? 1 : 0);
    }
    return surplus > samples / 3;
}

} // namespace

LevelView guessView(const SourceLevel& level) {
    if (level.view) {
        return *level.view;
    }
    const auto ifAny = [&](int weight, const auto& test) {
        return std::ranges::any_of(level.parts, test) ? weight : 0;
    };
    const int sign =
        ifAny(
            4,
            [](const Part& part) { return part.guess == PartUse::Ladder || part.guess == PartUse::OneWay; }) +
        ifAny(2, [](const Part& part) { return part.hasParallax; }) +
        ifAny(2,
              [](const Part& part) { return meaningOfLayerName(part.name.joined()) == Meaning::Platform; }) -
        ifAny(4,
              [](const Part& part) {
                  return !part.holdsObjects() && !stopsThings(part.guess) && soundsTopDown(part.name.layer);
              }) +
        (isBottomHeavy(level) ? 2 : 0) + signOfFooting(level);
    return sign > 0 ? LevelView::Side : LevelView::Top;
}

} // namespace carom
