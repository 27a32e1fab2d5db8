#pragma once

#include "core/formats/field_reader.h"
#include "core/io/json_writer.h"

namespace carom {

PrefabLink readLink(const FieldReader& reader, JsonValue value);

/// Writes the key `prefab`, or nothing for an object that is no instance.
void writeLink(JsonWriter& writer, const PrefabLink& link);

/// Refuses an empty one.
std::string readPrefabId(JsonValue owner);

} // namespace carom
