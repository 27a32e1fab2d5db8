#pragma once

#include "core/formats/field_reader.h"
#include "core/io/json_writer.h"
#include "core/map/map.h"

/// The list `carom.formerIds`.
namespace carom {

std::vector<FormerId> readFormerIds(const FieldReader& reader, JsonValue list);
/// Writes nothing for an empty list.
void writeFormerIds(JsonWriter& writer, std::span<const FormerId> formerIds);

} // namespace carom
