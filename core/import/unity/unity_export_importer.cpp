#include "core/import/unity/unity_export_importer.h"

#include "core/formats/map_reader.h"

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

const Importer unityExportImporter{.key = "unity",
                                   .name = "Unity",
                                   .filePatterns = "*.json",
                                   .recognises = isUnityExportFile,
                                   .read = readUnityExportFile,
                                   .opensAsMap = true};

} // namespace carom
