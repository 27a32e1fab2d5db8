#pragma once

#include "core/io/json_value.h"
#include "core/io/json_writer.h"
#include "core/map/rules.h"

namespace carom {

std::vector<Rule> readRules(JsonValue list);

/// Writes the key `rules`, or nothing for an empty list.
void writeRules(JsonWriter& writer, std::span<const Rule> rules);

} // namespace carom
