#pragma once

#include "core/formats/field_reader.h"
#include "core/io/json_writer.h"
#include "core/map/map.h"

/// The value of `carom.import`.
namespace carom {

inline constexpr Range pixelsPerMetreRange{0.001, 100'000};

void readImportRecord(const FieldReader& reader, JsonValue value, MapSettings& settings);
/// The settings must hold a record.
void writeImportRecord(JsonWriter& writer, const MapSettings& settings);

} // namespace carom
