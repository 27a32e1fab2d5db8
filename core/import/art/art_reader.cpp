#include "core/import/art/art_reader.h"

#include "core/import/importer_table.h"
#include "core/import/source/level_builder.h"

namespace carom {

Result<LevelArt> readLevelArt(std::string_view text, const std::filesystem::path& path,
                              const LevelSelector& level, const ImageMeasurer& measure,
                              const FileReader& readNamed) {
    try {
        ArtBuilder builder(measure);
        withFileInErrors(path, [&] {
            SourceFile file(text);
            if (const Importer* importer = findImporter(file); importer && importer->readArt) {
                importer->readArt(file, {path, level, readNamed}, builder);
            }
        });
        return std::move(builder.art);
    } catch (const ReadFailure& failed) {
        return tl::unexpected(failed.error);
    }
}

std::vector<std::filesystem::path> imagesOfLevel(std::string_view text, const std::filesystem::path& path,
                                                 const LevelSelector& level) {
    return readLevelArt(text, path, level, [](const auto& /*image*/) { return Vec2{}; })
        .value_or(LevelArt())
        .images;
}

} // namespace carom
