#include "core/import/art/tiled_art.h"
#include "core/import/import_phrases.h"
#include "core/import/importer_table.h"
#include "core/import/source/level_builder.h"
#include "core/import/stamped/stamped_import.h"
#include "core/import/tiled/tiled_file.h"
#include "core/import/tiled/tiled_reader.h"

namespace carom {
namespace {

bool isTiledFile(SourceFile& file) {
    if (file.looksLikeXml()) {
        return true;
    }
    const std::optional<JsonValue> root = file.foreignJson();
    return root && (root->member("tiledversion") || root->member("tilewidth"));
}

Source readTiledFile(SourceFile& file, const ImportRequest& request) {
    const TiledFile tiled(file);
    if (const LevelSelector& level = request.level;
        level.isRequired && !level.name.empty() && level.iid.empty()) {
        throw ReadFailure{{Message(phrases::onlyOneLevel, level.name)}};
    }
    LevelBuilder builder(request.readNamed, file.text().size());
    if (std::optional<StampedImport> stamped = importStamped(tiled.root("map"), request.path, builder)) {
        return std::move(stamped->loaded);
    }
    readTiledMap(tiled.root("map"), request.path, builder);
    return builder.finish();
}

} // namespace

const Importer tiledImporter{"tiled",       "Tiled", "*.tmx *.tmj *.json", isTiledFile,
                             readTiledFile, false,   readTiledArt};

} // namespace carom
