#pragma once

#include "core/formats/field_reader.h"
#include "core/io/json_writer.h"

namespace carom {

ShapePart readShape(const FieldReader& reader, JsonValue value);
void writeShape(JsonWriter& writer, const ShapePart& part);

} // namespace carom
