#pragma once

#include "core/timeline/recording.h"

namespace carom {

class JsonValue;

/// The newest `recording.format`, and the one that is written.
inline constexpr std::int64_t recordingFormat = 1;

/// Reads the value of a file's `recording` key. readMap reads the whole file.
Recording readRecording(JsonValue value);

std::string writeRecording(const Recording& recording, const Map& map);

} // namespace carom
