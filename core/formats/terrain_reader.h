#pragma once

#include "core/formats/server_values.h"

namespace carom {

/// `values` are all that the file gives for the key, each of which Go reads over the ones before.
Terrain readTerrain(const FieldReader& reader, std::span<const JsonValue> values, ServerValues& server);

/// What Unity's exporter writes at the top level in place of `terrain`.
inline constexpr std::array<std::string_view, 4> unityKeys{"gridSize", "terrainWidth", "terrainHeight",
                                                           "terrainGrid"};

Terrain readUnityTerrain(JsonValue root);

} // namespace carom
