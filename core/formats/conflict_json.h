#pragma once

#include "core/formats/field_reader.h"
#include "core/io/json_writer.h"

namespace carom {

std::vector<ConflictPtr> readConflicts(const JsonDocument& document, const FieldReader& reader,
                                       JsonValue list);

/// Writes nothing if there are none.
void writeConflicts(JsonWriter& writer, std::span<const ConflictPtr> conflicts);

} // namespace carom
