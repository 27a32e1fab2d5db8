#pragma once

#include "core/formats/exports/tiled_layout.h"
#include "core/import/tiled/tiled_object.h"

/// The contents of a Tiled map that Carom exported, as they are now.
namespace carom {

struct DrawnPiece {
    ExportLayer layer = ExportLayer::Solids;
    std::int64_t id = 0;
    /// Its position includes its layer's offset.
    TiledObject object;
};

struct StampedFile {
    /// The map as it was exported.
    Map map;
    /// False if the layer that carried it is gone. `map` then has only the settings and a clear terrain.
    bool hasCopy = true;
    MapPixels pixels;
    TiledValues values;
    std::vector<DrawnPiece> pieces;
    /// Layers and texts that were added in Tiled, and that a map has no place for.
    NameList leftOut;
    bool hasTilesets = false;
};

/// Empty unless the file has the stamp. It throws a ReadFailure.
std::optional<StampedFile> readStampedFile(const TiledElement& root, const std::filesystem::path& path,
                                           LevelBuilder& builder);

} // namespace carom
