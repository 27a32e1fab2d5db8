#pragma once

#include "core/output/exporter.h"

#include <optional>

namespace carom {

/// Fails unless the name ends in .tmx, .tmj or .json, by which Tiled and games know the format.
Result<void> checkTiledName(const std::filesystem::path& path);

Result<MadeExport> makeTiledExport(const Map& map, const Output& output, const Progress& progress);

enum class TiledStamp { None, AsExported, Edited };

/// What a Tiled map at `path` with this text is to Carom.
TiledStamp tiledStampOf(std::string_view text, const std::filesystem::path& path);

} // namespace carom
