#include "core/import/import_phrases.h"
#include "core/import/importer_table.h"
#include "core/import/unity/files/unity_file.h"
#include "core/import/unity/level/scene_reader.h"
#include "core/import/unity/unity_limits.h"

#include <algorithm>

namespace carom {
namespace {

bool isUnitySceneFile(SourceFile& file) {
    return unity::isUnityText(file.text()) || unity::isUnityBinary(file.text());
}

/// A scene's objects come in any order, and the dialog lists each layer's parts together.
void sortPartsByName(SourceLevel& level) {
    const std::vector<Part> unsorted = level.parts;
    std::ranges::sort(level.parts, {}, &Part::name);
    for (SourceObject& object : level.objects) {
        const auto found = std::ranges::lower_bound(level.parts, unsorted[object.part].name, {}, &Part::name);
        object.part = static_cast<std::size_t>(found - level.parts.begin());
    }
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
    sortPartsByName(builder.level);
    return builder.finish();
}

} // namespace

const Importer unitySceneImporter{"unity-scene", "Unity", "*.unity *.prefab", isUnitySceneFile,
                                  readUnitySceneFile};

} // namespace carom
