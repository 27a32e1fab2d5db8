#include "core/import/importer.h"

#include "core/base/text.h"
#include "core/import/import_phrases.h"
#include "core/import/importer_table.h"
#include "core/import/map_loader.h"
#include "core/import/reimport/update.h"
#include "core/import/source/level_builder.h"
#include "core/import/unity/unity_conversion.h"
#include "core/import/unity/unity_limits.h"
#include "core/io/files.h"
#include "core/io/json_value.h"

namespace carom {
namespace phrases {
// clang-format off
constexpr Phrase lfsPointer{"lfs-pointer", CAROM_TEXT("core", "This is only a Git LFS pointer. Fetch the file itself with \"git lfs pull\".")};
// clang-format on
} // namespace phrases

namespace {

/// Names the cause where the map's reader could only say that the file is not JSON.
void refuseWithKnownCure(std::string_view text, const std::filesystem::path& path) {
    if (text.starts_with("version https://git-lfs.")) {
        throw ReadFailure{{Message(phrases::lfsPointer)}};
    }
    // Text in UTF-16 has zeros too, but starts with a byte-order mark.
    const bool isBinary = text.find('\0') != std::string_view::npos && !text.starts_with("\xFF\xFE") &&
                          !text.starts_with("\xFE\xFF");
    if (isBinary && (hasSuffix(path, ".unity") || hasSuffix(path, ".prefab"))) {
        throw ReadFailure{{Message(phrases::binaryScene)}};
    }
}

Source readSourceOrThrow(std::string_view text, const ImportRequest& request) {
    SourceFile file(text);
    const Importer* importer = findImporter(file);
    if (importer == nullptr) {
        refuseWithKnownCure(text, request.path);
        return loadMapOrThrow(file);
    }
    Source source = importer->read(file, request);
    if (auto* level = std::get_if<SourceLevel>(&source)) {
        level->format = importer->key;
    }
    return source;
}

} // namespace

Result<Source> readSource(std::string_view text, const std::filesystem::path& path,
                          const LevelSelector& level, const FileReader& readNamed) {
    try {
        return withFileInErrors(path, [&] { return readSourceOrThrow(text, {path, level, readNamed}); });
    } catch (const ReadFailure& failed) {
        return tl::unexpected(failed.error);
    }
}

Result<Source> loadSource(const std::filesystem::path& path, const LevelSelector& level) {
    return readFile(path).and_then([&](const std::string& text) { return readSource(text, path, level); });
}

bool isForeign(const Source& source) {
    const auto* loaded = std::get_if<LoadedMap>(&source);
    return loaded == nullptr || loaded->origin == MapOrigin::Tiled ||
           (loaded->origin == MapOrigin::Unity && !loaded->recording);
}

Result<Imported> importSource(const Source& source, const ImportChoices& choices, const Map* current) {
    const auto* level = std::get_if<SourceLevel>(&source);
    if (!isForeign(source)) {
        return Imported{std::get<LoadedMap>(source).map, {}};
    }
    if (const auto* loaded = std::get_if<LoadedMap>(&source); loaded && loaded->origin == MapOrigin::Tiled) {
        return current == nullptr ? Result<Imported>(Imported{loaded->map, loaded->notes})
                                  : failure(phrases::exportUpdatesNothing);
    }
    if (current != nullptr && level != nullptr && !level->missing.empty()) {
        return failure(phrases::updateLacksFiles);
    }
    const ServerSettings server = current != nullptr ? current->settings.server : ServerSettings();
    Result<Imported> fresh = level != nullptr ? convertLevel(*level, choices, server)
                                              : convertUnityMap(std::get<LoadedMap>(source).map);
    if (fresh && current != nullptr) {
        return updateFromImport(*current, std::move(*fresh));
    }
    return fresh;
}

} // namespace carom
