#pragma once

#include "core/formats/server_values.h"

namespace carom {

/// Changes the fields that the value has.
void readTerrain(const FieldReader& reader, JsonValue value, ServerValues& server, Terrain& terrain);

/// What Unity's exporter writes at the top level in place of `terrain`.
inline constexpr std::array<std::string_view, 4> unityKeys{"gridSize", "terrainWidth", "terrainHeight",
                                                           "terrainGrid"};

Terrain readUnityTerrain(JsonValue root);

} // namespace carom
