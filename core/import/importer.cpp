#include "core/import/importer.h"

#include "core/import/import_phrases.h"
#include "core/import/ldtk/ldtk_reader.h"
#include "core/import/reimport/update.h"
#include "core/import/tiled/tiled_reader.h"
#include "core/io/files.h"

namespace carom {
namespace {

Source readSourceOrThrow(std::string_view text, const std::filesystem::path& path, const LevelSelector& level,
                         const FileReader& readNamed) {
    const TiledFile file(text);
    const JsonDocument* json = file.json();
    const std::optional<ImportFormat> format =
        json != nullptr ? levelFormatOf(JsonValue(*json)) : ImportFormat::Tiled;
    if (!format) {
        return readMap(*json, {});
    }
    LevelBuilder builder(readNamed, text.size());
    builder.level.format = *format;
    if (format == ImportFormat::Ldtk) {
        readLdtkLevel(JsonValue(*json), path, level, builder);
    } else if (level.isRequired && !level.name.empty() && level.iid.empty()) {
        throw ReadFailure{{Message(phrases::onlyOneLevel, level.name)}};
    } else {
        readTiledMap(file.root("map"), path, builder);
    }
    return builder.finish();
}

} // namespace

Result<std::string> readPlainFile(const std::filesystem::path& path) {
    std::error_code missing;
    if (std::filesystem::exists(path, missing) && !std::filesystem::is_regular_file(path, missing)) {
        return inFile<std::string>(path, failure(phrases::notAPlainFile));
    }
    return readFile(path);
}

Result<Source> readSource(std::string_view text, const std::filesystem::path& path,
                          const LevelSelector& level, const FileReader& readNamed) {
    try {
        return blamingFile(path, [&] { return readSourceOrThrow(text, path, level, readNamed); });
    } catch (const ReadFailure& failed) {
        return tl::unexpected(failed.error);
    }
}

Result<Source> loadSource(const std::filesystem::path& path, const LevelSelector& level) {
    return readFile(path).and_then([&](const std::string& text) { return readSource(text, path, level); });
}

bool isForeign(const Source& source) {
    const auto* loaded = std::get_if<LoadedMap>(&source);
    return loaded == nullptr || (loaded->origin == MapOrigin::Unity && !loaded->recording);
}

Result<Imported> importSource(const Source& source, const ImportChoices& choices, const Map* current) {
    const auto* level = std::get_if<SourceLevel>(&source);
    if (!isForeign(source)) {
        return Imported{std::get<LoadedMap>(source).map, {}};
    }
    if (current != nullptr && level != nullptr && !level->missing.empty()) {
        return failure(phrases::updateLacksFiles);
    }
    Result<Imported> fresh =
        level != nullptr ? convertLevel(*level, choices) : convertUnityMap(std::get<LoadedMap>(source).map);
    if (fresh && current != nullptr) {
        return updateFromImport(*current, std::move(*fresh));
    }
    return fresh;
}

} // namespace carom
