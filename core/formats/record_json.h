#pragma once

#include "core/formats/field_reader.h"
#include "core/io/json_writer.h"

/// The value of `carom.import`.
namespace carom {

void readImportRecord(const FieldReader& reader, JsonValue value, MapSettings& settings);
/// The settings must hold a record.
void writeImportRecord(JsonWriter& writer, const MapSettings& settings);

} // namespace carom
