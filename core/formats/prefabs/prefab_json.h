#pragma once

#include "core/io/json_value.h"
#include "core/io/json_writer.h"
#include "core/map/map.h"

namespace carom {

std::vector<PrefabPtr> readPrefabs(JsonValue list);

void writePrefab(JsonWriter& writer, const Prefab& prefab);
/// Writes the key `prefabs`, or nothing for an empty list.
void writePrefabs(JsonWriter& writer, std::span<const PrefabPtr> prefabs);

} // namespace carom
