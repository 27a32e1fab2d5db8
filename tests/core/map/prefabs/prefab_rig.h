#pragma once

#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "core/map/edit/transforms.h"
#include "core/map/prefabs/overrides.h"
#include "core/map/prefabs/prefab_edits.h"
#include "core/map/prefabs/starters.h"

namespace carom::test {

/// A map, and edits to it that throw if they are refused.
struct PrefabRig {
    using Keys = std::vector<ObjectKey>;

    Map map;

    /// Gives the keys of the objects that it adds.
    Keys apply(const Result<Patch>& patch) {
        if (!patch) {
            throw std::runtime_error(describe(patch.error()));
        }
        applyPatch(*patch, map);
        Keys added;
        for (const ObjectChange& change : patch->objects) {
            if (!change.before) {
                added.push_back(change.key());
            }
        }
        return added;
    }

    Keys place(std::string_view prefab, Vec2 origin, const Pose& pose = {}) {
        return apply(
            placePrefab(map, palettePrefab(map.settings, prefab), std::array{Placement{origin, pose}}));
    }

    /// Makes a prefab of a box, a circle and a triangle about the origin, and gives its first instance.
    Keys makeCart() {
        const Keys keys = apply(addObjects(
            map, {makeObstacle("bed", {{-2, -0.5}, {0, 0.5}}), makeObstacle("wheel", {1, 0.5}, Circle{0.5}),
                  makeObstacle("flag", {0, -1}, Polygon{{{0, 0}, {1, 0}, {0, 0.5}}})}));
        apply(makePrefab(map, keys, "cart"));
        return keys;
    }

    std::string lastPrefab() const { return map.settings.prefabs.back()->id; }
    const MapObject& operator[](ObjectKey key) const { return *map.find(key); }
    double radiusOf(ObjectKey key) const {
        return std::get<Circle>(map.find(key)->shapes.at(0).shape).radius;
    }

    Result<Patch> setting(ObjectKey key, std::string_view property, const PropertyValue& value) const {
        const auto entry = std::ranges::find(objectProperties(), property, &PropertyInfo::key);
        return setProperty(map, {&key, 1}, *entry, value);
    }

    /// The edit as it is made while the object's prefab is being edited.
    Result<Patch> carried(ObjectKey key, const Result<Patch>& patch) const {
        return carryIntoPrefab(map, patch.value(), map.find(key)->link.prefab);
    }

    /// Their keys or kinds, joined by spaces.
    std::string overrides(const Keys& keys) const {
        constexpr std::array kinds{"role", "", "shape", "path", "", "parts"};
        std::string text;
        for (const Aspect& aspect : overridesOf(map, keys)) {
            text.append(text.empty() ? "" : " ").append(kinds.at(static_cast<std::size_t>(aspect.kind)));
            text.append(aspect.property ? aspect.property->key : aspect.name);
        }
        return text;
    }
};

} // namespace carom::test
