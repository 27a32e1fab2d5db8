#pragma once

#include "core/formats/field_reader.h"
#include "core/io/json_writer.h"

#include <array>

namespace carom {

/// In the order of ExportTarget.
inline constexpr std::array exportTargetChoices{Choice{"server"}, Choice{"extended"}, Choice{"tiled"}};

/// `carom.export`.
void readExportChoice(const FieldReader& reader, JsonValue value, ExportChoice& choice);
/// Writes nothing for a map that was never exported.
void writeExportChoice(JsonWriter& writer, const ExportChoice& choice);

} // namespace carom
