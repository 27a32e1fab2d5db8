#pragma once

#include "core/map/prefabs/prefab.h"

/// The prefabs that every palette offers. One enters a map only when it is placed.
namespace carom {

/// Their names are English, in the translation context "core".
std::span<const PrefabPtr> starterPrefabs();

/// The map's own prefabs and then the starters, for each of which the map's version stands if it has one.
std::vector<PrefabPtr> paletteOf(const MapSettings& settings);

/// The palette's prefab with this id, or else its first.
PrefabPtr palettePrefab(const MapSettings& settings, std::string_view id);

} // namespace carom
