#include "core/import/map_loader.h"

#include "core/base/listing.h"
#include "core/base/out_of_memory.h"
#include "core/capture/capture_reader.h"
#include "core/import/import_phrases.h"
#include "core/import/importer_table.h"
#include "core/io/files.h"
#include "core/io/json_writer.h"

#include <algorithm>
#include <vector>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase captureIsNoMap{"not-a-map", CAROM_TEXT("core", "This is a game's capture, and not a map. Open it in the editor, or run carom-cli diagnose on it.")};
// clang-format on
} // namespace phrases

namespace {

/// The map reader takes any `carom.import.source`, since only the table knows which there are.
void checkImporterKey(const LoadedMap& loaded) {
    const std::shared_ptr<const ImportRecord>& record = loaded.map.settings.import;
    if (!record || std::ranges::count(importers(), record->format, &Importer::key) > 0) {
        return;
    }
    std::vector<Message::Value> keys;
    for (const Importer* importer : importers()) {
        keys.emplace_back(std::string(importer->key));
    }
    std::string found;
    appendQuoted(found, record->format);
    throw ReadFailure{{Message(phrases::expectedChoice, listOf(keys), found),
                       JsonPath{loaded.recording ? "map.carom.import.source" : "carom.import.source"}}};
}

} // namespace

Result<LoadedMap> loadMap(const std::filesystem::path& path) {
    return inFile(path, readFile(path).and_then([](const std::string& text) {
        return unlessOutOfMemory([&] { return loadMapText(text); });
    }));
}

Result<LoadedMap> loadMapText(std::string_view text, const Progress& progress) {
    SourceFile file(text, progress.part(0, mapParsingShare));
    if (const Importer* importer = findImporter(file); importer != nullptr && !importer->opensAsMap) {
        return failure(phrases::needsImport, importer->name);
    }
    try {
        return loadMapOrThrow(file, progress.part(mapParsingShare, 1));
    } catch (const ReadFailure& failed) {
        if (looksLikeCapture(text.substr(0, 64 << 10))) {
            return failure(phrases::captureIsNoMap);
        }
        return tl::unexpected(failed.error);
    }
}

LoadedMap loadMapOrThrow(SourceFile& file, const Progress& progress) {
    LoadedMap loaded = readMap(file.json(), progress);
    checkImporterKey(loaded);
    return loaded;
}

} // namespace carom
