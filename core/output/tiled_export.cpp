#include "core/output/tiled_export.h"

#include "core/formats/exports/custom_json.h"
#include "core/formats/map_writer.h"
#include "core/formats/named_files.h"
#include "core/import/stamped/stamped_import.h"
#include "core/import/tiled/tiled_file.h"
#include "core/map/edit/pixels.h"
#include "core/map/prefabs/prefab.h"
#include "core/output/tiled_writer.h"

#include <algorithm>
#include <functional>
#include <sstream>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase badTiledName{"bad-name", CAROM_TEXT("core", "The name of a Tiled map must end in .tmx for XML, or in .tmj for JSON.")};
constexpr Phrase tiledScaleChosen{"pixels-chosen", CAROM_TEXT("core", "The map does not count in pixels, so the export has %1 to a metre, from its top left corner.")};
constexpr Phrase shapesMadePieces{"shapes-made-pieces", CAROM_TEXT("core", "Walls, masks and compounds cut into exact pieces: %1. Pieces made of them: %2.")};
// clang-format on
} // namespace phrases

namespace {

void keepOnlyProperties(UnknownKeys& unknownKeys) {
    std::erase_if(unknownKeys, std::not_fn(isNestedProperty));
}

void dropPrivateParts(std::span<ObjectPtr> objects) {
    for (ObjectPtr& object : objects) {
        if (!object->note.empty() || !object->unknownKeys.empty()) {
            auto copy = std::make_shared<MapObject>(*object);
            copy->note.clear();
            keepOnlyProperties(copy->unknownKeys);
            object = std::move(copy);
        }
    }
}

void dropPrivateParts(std::span<Rule> rules) {
    for (Rule& rule : rules) {
        rule.unknownKeys.clear();
    }
}

/// The file is shipped with a game, so it carries neither the author's notes and keys nor the paths of their
/// work.
Map mapToCarry(Map map, const Output& output) {
    MapSettings& settings = map.settings;
    settings.note.clear();
    settings.reference = {};
    settings.import = nullptr;
    settings.importedFrom.clear();
    settings.lastExport = {};
    settings.conflicts.clear();
    settings.formerIds.clear();
    keepOnlyProperties(settings.unknownKeys);
    dropPrivateParts(settings.game.rules);
    dropPrivateParts(map.objects);
    for (PrefabPtr& prefab : settings.prefabs) {
        auto copy = std::make_shared<Prefab>(Prefab{prefab->id, prefab->name, prefab->parts, prefab->rules});
        dropPrivateParts(copy->rules);
        dropPrivateParts(copy->parts);
        prefab = std::move(copy);
    }
    renameFiles(map, [&](const std::string& name) {
        const std::string path = nameFrom(output.path, output.mapFile.parent_path() / pathFromUtf8(name));
        // The way to an image outside the export's folder would name the author's own folders.
        return path.starts_with("../") || pathFromUtf8(path).is_absolute() ? std::string() : path;
    });
    return map;
}

/// The value of stamp::settings: what Tiled's objects and the other properties do not say, on one line.
std::string settingsToCarry(const Map& carried) {
    Map bare{.settings = carried.settings, .objects = {}, .counters = carried.counters};
    bare.settings.custom.clear();
    bare.settings.groups.clear();
    bare.settings.prefabs.clear();
    bare.settings.unknownKeys.clear();
    auto terrain = std::make_shared<Terrain>(*carried.terrain);
    for (std::vector<std::int64_t>& row : terrain->rows) {
        std::ranges::replace(row, Terrain::blocked, 0);
        while (!row.empty() && row.back() == 0) {
            row.pop_back();
        }
    }
    while (!terrain->rows.empty() && terrain->rows.back().empty()) {
        terrain->rows.pop_back();
    }
    bare.terrain = std::move(terrain);
    std::string text;
    std::istringstream lines(writeMap(bare));
    for (std::string line; std::getline(lines >> std::ws, line);) {
        text += line;
    }
    return textForTiled(text);
}

std::vector<Message> notesOfLayout(const Map& map, const TiledLayout& layout) {
    std::vector<Message> notes;
    if (!map.settings.pixels) {
        notes.emplace_back(phrases::tiledScaleChosen, layout.units.perMetre);
    }
    std::size_t objects = 0;
    std::size_t pieces = 0;
    for (const ExportEntry& entry : layout.entries) {
        if (entry.source && entry.pieces.size() > 1) {
            ++objects;
            pieces += entry.pieces.size();
        }
    }
    if (objects > 0) {
        notes.emplace_back(phrases::shapesMadePieces, objects, pieces);
    }
    return notes;
}

} // namespace

Result<void> checkTiledName(const std::filesystem::path& path) {
    if (hasSuffix(path, ".tmx") || hasSuffix(path, ".tmj") || hasSuffix(path, ".json")) {
        return {};
    }
    return inFile<void>(path, failure(phrases::badTiledName));
}

Result<MadeExport> makeTiledExport(const Map& map, const Output& output, const Progress& progress) {
    const MapPixels pixels = map.settings.pixels ? *map.settings.pixels : suggestedPixels(map);
    return checkTiledName(output.path)
        .and_then([&] { return layOutForTiled(map, pixels, progress.part(0, 0.4)); })
        .map([&](TiledLayout layout) {
            const Map carried = mapToCarry(map, output);
            layout.values[stamp::settings] = settingsToCarry(carried);
            const auto write = hasSuffix(output.path, ".tmx") ? writeTmx : writeTmj;
            return MadeExport{write(layout, writeMap(carried)), layout.pieceCount,
                              notesOfLayout(map, layout)};
        });
}

TiledStamp tiledStampOf(std::string_view text, const std::filesystem::path& path) {
    try {
        SourceFile file(text);
        LevelBuilder builder(readPlainFile, text.size());
        const std::optional<StampedImport> stamped =
            importStamped(TiledFile(file).root("map"), path, builder);
        if (!stamped) {
            return TiledStamp::None;
        }
        return stamped->isEdited ? TiledStamp::Edited : TiledStamp::AsExported;
    } catch (const ReadFailure&) {
        return TiledStamp::None;
    }
}

} // namespace carom
