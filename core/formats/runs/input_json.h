#pragma once

#include "core/base/message.h"
#include "core/timeline/input_script.h"

#include <filesystem>

namespace carom {

class JsonValue;
class JsonWriter;

InputScript readInputList(JsonValue list);
void writeInputList(JsonWriter& writer, const InputScript& script);

/// Reads a list such as [{"frame": 0, "move": {"x": 1, "z": 0}, "jump": true}].
Result<InputScript> loadInputScript(const std::filesystem::path& path);

} // namespace carom
