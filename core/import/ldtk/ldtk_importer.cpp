#include "core/import/art/ldtk_art.h"
#include "core/import/importer_table.h"
#include "core/import/ldtk/ldtk_reader.h"
#include "core/import/source/level_builder.h"

namespace carom {
namespace {

bool isLdtkFile(SourceFile& file) {
    const std::optional<JsonValue> root = file.foreignJson();
    const auto has = [&](std::string_view key) { return root && root->member(key); };
    return has("jsonVersion") || has("layerInstances") || (has("defs") && (has("levels") || has("worlds")));
}

Source readLdtkFile(SourceFile& file, const ImportRequest& request) {
    LevelBuilder builder(request.readNamed, file.text().size());
    readLdtkLevel(JsonValue(file.json()), request.path, request.level, builder);
    return builder.finish();
}

} // namespace

const Importer ldtkImporter{"ldtk", "LDtk",     "*.ldtk *.ldtkl *.json", isLdtkFile, readLdtkFile,
                            false,  readLdtkArt};

} // namespace carom
