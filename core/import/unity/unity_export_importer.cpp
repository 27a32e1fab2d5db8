#include "core/formats/map_reader.h"
#include "core/import/importer_table.h"

namespace carom {
namespace {

bool isUnityExportFile(SourceFile& file) {
    const std::optional<JsonValue> root = file.jsonRoot();
    return root && looksLikeMap(*root) && originOf(*root) == MapOrigin::Unity;
}

/// The export is a server map with its terrain under other keys, so the map reader reads it.
Source readUnityExportFile(SourceFile& file, const ImportRequest& /*request*/) {
    return readMap(file.json(), {});
}

} // namespace

/// The JSON that a team's Unity exporter writes for the server.
const Importer unityExportImporter{.key = "unity",
                                   .name = "Unity",
                                   .filePatterns = "*.json",
                                   .recognises = isUnityExportFile,
                                   .read = readUnityExportFile,
                                   .opensAsMap = true};

} // namespace carom
