#pragma once

#include "core/base/progress.h"
#include "core/checks/problem.h"
#include "core/map/import_record.h"
#include "core/timeline/recording.h"

#include <optional>
#include <string_view>
#include <vector>

namespace carom {

class JsonValue;
struct JsonDocument;

/// The newest `carom.format`. A map is written in the oldest that holds it.
inline constexpr std::int64_t mapFormat = 2;

/// Extended and Tiled are Carom's own exports. A saved map would not serve in their place.
enum class MapOrigin { Carom, Server, Unity, Extended, Tiled };

struct LoadedMap {
    Map map;
    MapOrigin origin = MapOrigin::Carom;
    /// Problems in how the file is written. The map is free of them, so saving it fixes them.
    std::vector<Problem> fileProblems;
    /// Set if the file is a recording. `map` is then the map that it was recorded on.
    std::optional<Recording> recording = {};
    /// For an import's report: what was left out or changed in reading.
    std::vector<Message> notes = {};
};

/// The share of a map's reading time that goes to parsing, for progress reports.
inline constexpr double mapParsingShare = 0.5;

/// Reads a Carom map, a plain server map, a Unity export or a recording. For a file that a user names, use
/// loadMap in core/import, which also recognises foreign levels.
Result<LoadedMap> readMap(std::string_view text, const Progress& progress = {});
/// The same for parsed JSON. It throws a ReadFailure.
LoadedMap readMap(const JsonDocument& document, const Progress& progress);

/// Reads what writeExcerpt wrote. It throws a ReadFailure.
Map readExcerpt(const JsonDocument& document, JsonValue value);

/// Whether it is an object with a key that only maps have. Other JSON has a name and a version too.
bool looksLikeMap(JsonValue root);
/// The root must look like a map.
MapOrigin originOf(JsonValue root);

} // namespace carom
