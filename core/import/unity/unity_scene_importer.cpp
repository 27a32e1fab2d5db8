#include "core/import/import_phrases.h"
#include "core/import/importer_table.h"
#include "core/import/unity/files/unity_file.h"
#include "core/import/unity/level/scene_reader.h"
#include "core/import/unity/unity_limits.h"

namespace carom {
namespace {

bool isUnitySceneFile(SourceFile& file) {
    return unity::isUnityText(file.text()) || unity::isUnityBinary(file.text());
}

Source readUnitySceneFile(SourceFile& file, const ImportRequest& request) {
    if (!unity::isUnityText(file.text())) {
        throw ReadFailure{{Message(phrases::binaryScene)}};
    }
    if (request.level.isRequired && !request.level.name.empty()) {
        throw ReadFailure{{Message(phrases::onlyOneLevel, request.level.name)}};
    }
    LevelBuilder builder(request.readNamed, file.text().size());
    unity::readScene(request.path, file.text(), builder);
    return builder.finish();
}

} // namespace

const Importer unitySceneImporter{"unity-scene", "Unity", "*.unity *.prefab", isUnitySceneFile,
                                  readUnitySceneFile};

} // namespace carom
