#include "core/map/prefabs/starters.h"

#include <algorithm>

namespace carom {
namespace {

/// `effects` follow when the player touches it.
PrefabPtr makeStarter(std::string id, std::string name, MapObject object, const Effects& effects = {}) {
    Prefab prefab{std::move(id), std::move(name), {}};
    if (effects != Effects{}) {
        prefab.rules.push_back({"player", object.type, effects});
    }
    prefab.parts.push_back(asPart(std::move(object), ObjectId{1}));
    return std::make_shared<const Prefab>(std::move(prefab));
}

std::vector<PrefabPtr> makeStarters() {
    const auto box = [](std::string type, Vec2 size) {
        return makeObstacle(std::move(type), Aabb::around({}, size / 2));
    };
    MapObject ledge = box("ledge", {3, 0.25});
    ledge.oneWay = true;
    ledge.colour = Colour{0x5e81ac};

    MapObject lift = box("lift", {2, 0.5});
    lift.path.points = {{0, 3}};

    MapObject coin = makeBody("coin", {}, Circle{0.25});
    coin.response = Response::Sensor;
    coin.gravityScale = 0;

    MapObject hazard = makeObstacle(
        "hazard", {}, Polygon{{{-0.5, -0.25}, {0.5, -0.25}, {0.25, 0.25}, {0, -0.125}, {-0.25, 0.25}}});
    hazard.sensor = true;
    hazard.colour = Colour{0xe5534b};

    MapObject goal = box("goal", {1, 2});
    goal.sensor = true;
    goal.colour = Colour{0x3fb98f};

    return {makeStarter("crate", CAROM_TEXT("core", "Crate"), box("crate", {1, 1})),
            makeStarter("tree", CAROM_TEXT("core", "Tree"), makeObstacle("tree", {}, Circle{0.5})),
            makeStarter("ledge", CAROM_TEXT("core", "One-way ledge"), ledge),
            makeStarter("lift", CAROM_TEXT("core", "Lift"), lift),
            makeStarter("coin", CAROM_TEXT("core", "Coin"), coin, {.remove = Removal::B, .score = 1}),
            makeStarter("hazard", CAROM_TEXT("core", "Hazard"), hazard, {.ending = Ending::Lost}),
            makeStarter("goal", CAROM_TEXT("core", "Goal"), goal, {.ending = Ending::Won}),
            makeStarter("spawn", CAROM_TEXT("core", "Spawn point"), makeMarker("spawn", {}))};
}

} // namespace

std::span<const PrefabPtr> starterPrefabs() {
    static const std::vector<PrefabPtr> starters = makeStarters();
    return starters;
}

std::vector<PrefabPtr> paletteOf(const MapSettings& settings) {
    const std::span<const PrefabPtr> starters = starterPrefabs();
    std::vector<PrefabPtr> palette = settings.prefabs;
    std::erase_if(palette, [&](const PrefabPtr& prefab) {
        return std::ranges::find(starters, prefab->id, &Prefab::id) != starters.end();
    });
    for (const PrefabPtr& starter : starters) {
        const PrefabPtr own = findPrefab(settings, starter->id);
        palette.push_back(own ? own : starter);
    }
    return palette;
}

PrefabPtr palettePrefab(const MapSettings& settings, std::string_view id) {
    const std::vector<PrefabPtr> palette = paletteOf(settings);
    const auto found = std::ranges::find(palette, id, &Prefab::id);
    return found == palette.end() ? palette.front() : *found;
}

} // namespace carom
