#pragma once

#include "core/import/art/art_builder.h"
#include "core/import/source/file_reader.h"
#include "core/import/source/level_selector.h"

namespace carom {

/// The art of the level that readSource reads from the same text. A format without art gives no layers.
Result<LevelArt> readLevelArt(std::string_view text, const std::filesystem::path& path,
                              const LevelSelector& level, const ImageMeasurer& measure,
                              const FileReader& readNamed = readPlainFile);

/// The images that this art is cut from, none of which is opened. Empty if the art cannot be read.
std::vector<std::filesystem::path> imagesOfLevel(std::string_view text, const std::filesystem::path& path,
                                                 const LevelSelector& level);

} // namespace carom
