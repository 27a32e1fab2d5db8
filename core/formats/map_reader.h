#pragma once

#include "core/base/progress.h"
#include "core/checks/problem.h"
#include "core/map/import_record.h"
#include "core/timeline/recording.h"

#include <filesystem>
#include <string_view>

namespace carom {

class JsonValue;
struct JsonDocument;

/// The newest `carom.format`. A map is written in the oldest that holds it.
inline constexpr std::int64_t mapFormat = 2;

enum class MapOrigin { Carom, Server, Unity };

struct LoadedMap {
    Map map;
    MapOrigin origin = MapOrigin::Carom;
    /// Problems of the file's spelling alone. The map is free of them, so saving it mends them.
    std::vector<Problem> fileProblems;
    /// When the file is a recording, and the map the one that it was made on.
    std::optional<Recording> recording = {};
};

/// Reads a Carom map, a plain server map, a Unity export or a recording. A level of Tiled or LDtk gives
/// the error phrases::needsImport.
Result<LoadedMap> readMap(std::string_view text, const Progress& progress = {});
Result<LoadedMap> loadMap(const std::filesystem::path& path);

/// For readJson: it throws a ReadFailure.
LoadedMap readMap(const JsonDocument& document, const Progress& progress);

/// Files are told by their content, since Tiled's may be called .json too.
bool looksLikeXml(std::string_view text);
/// Empty for a map, and for JSON that is no level.
std::optional<ImportFormat> levelFormatOf(JsonValue root);

} // namespace carom
