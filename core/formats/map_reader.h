#pragma once

#include "core/base/progress.h"
#include "core/checks/problem.h"
#include "core/timeline/recording.h"

#include <filesystem>
#include <string_view>

namespace carom {

/// The newest `carom.format`, and the one that is written.
inline constexpr std::int64_t mapFormat = 1;

enum class MapOrigin { Carom, Server, Unity };

struct LoadedMap {
    Map map;
    MapOrigin origin = MapOrigin::Carom;
    /// Problems of the file's spelling alone. The map is free of them, so saving it mends them.
    std::vector<Problem> fileProblems;
    /// When the file is a recording, and the map the one that it was made on.
    std::optional<Recording> recording = {};
};

/// Reads a Carom map, a plain server map, a Unity export or a recording.
Result<LoadedMap> readMap(std::string_view text, const Progress& progress = {});
Result<LoadedMap> loadMap(const std::filesystem::path& path);

} // namespace carom
