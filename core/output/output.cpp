#include "core/output/output.h"

#include "core/base/limits.h"
#include "core/formats/exports/extended_writer.h"
#include "core/formats/map_writer.h"
#include "core/formats/named_files.h"
#include "core/formats/runs/move_log.h"
#include "core/import/art/art_reader.h"
#include "core/import/import_phrases.h"
#include "core/import/importer.h"
#include "core/import/map_loader.h"
#include "core/import/reimport/earlier_import.h"
#include "core/io/files.h"
#include "core/output/tiled_export.h"

#include <algorithm>
#include <fstream>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase holdsTiledEdits{"holds", CAROM_TEXT("core", "This file is Carom's export, but it has been edited in Tiled since. Import it to keep those edits.")};
// clang-format on
} // namespace phrases

namespace {

/// The paths that a name in the map may resolve to. Programs differ when there are symbolic links.
std::vector<std::filesystem::path> placesOf(const std::string& name, const std::filesystem::path& mapFile) {
    std::error_code missing;
    const std::filesystem::path file = pathFromUtf8(name);
    const std::filesystem::path asSpelt = mapFile.parent_path() / file;
    return {asSpelt, std::filesystem::absolute(asSpelt, missing).lexically_normal(),
            std::filesystem::canonical(mapFile, missing).parent_path() / file};
}

bool isAmong(const std::filesystem::path& path, std::span<const std::filesystem::path> files) {
    return std::ranges::any_of(files, [&](const auto& file) { return isSameFile(path, file); });
}

/// Whether it is a tileset, a template, a level file or an image that the map's source names.
bool isPartOfSource(const Output& output, const Map& map) {
    const auto namesOutput = [&](const std::filesystem::path& file) {
        const std::string text = readPlainFile(file).value_or("");
        const LevelSelector selector = rememberedLevel(*map.settings.import, false);
        const Result<Source> source = readSource(text, file, selector);
        const auto* level = source ? std::get_if<SourceLevel>(&*source) : nullptr;
        return level != nullptr && (isAmong(output.path, level->files) ||
                                    isAmong(output.path, imagesOfLevel(text, file, selector)));
    };
    return map.settings.import &&
           std::ranges::any_of(placesOf(map.settings.importedFrom, output.mapFile), namesOutput);
}

Result<void> checkSourcesSurvive(const Output& output, const Map& map) {
    const auto isOutput = [&](const std::string& name) {
        return isAmong(output.path, placesOf(name, output.mapFile));
    };
    if (isOutput(map.settings.importedFrom)) {
        return failure(phrases::overwritesImport);
    }
    if (isAmong(output.path, output.inputs) ||
        (!output.isUpdate && isSameFile(output.path, output.mapFile))) {
        return failure(phrases::overwritesSource);
    }
    if (std::ranges::any_of(imagesOf(map), isOutput)) {
        return failure(phrases::overwritesImage);
    }
    return {};
}

/// Compares the bytes, since a hand-written server map may be a level's only copy.
bool isExportOf(const Map& map, std::string text) {
    // Git may have changed the line ends.
    std::erase(text, '\r');
    return compileServerMap(map).map(writeServerMap) == text;
}

/// A log may be too large to read whole.
std::string headOf(const std::filesystem::path& path) {
    std::string head(limits::logLineBytes, '\0');
    std::ifstream file(path, std::ios::binary);
    file.read(head.data(), std::ssize(head));
    head.resize(static_cast<std::size_t>(file.gcount()));
    return head;
}

bool isRendered(std::string_view head) {
    // A text that only mentions the mark has no zero byte before it.
    const std::size_t mark = head.find(pictureMark);
    return mark != std::string_view::npos && head.find('\0') < mark;
}

std::optional<Message> lossOfMap(const Output& output, const Map& map, const LoadedMap& old,
                                 std::string text) {
    if (old.recording) {
        const bool isEarlier =
            output.kind == OutputKind::Recording && old.map.settings.name == map.settings.name;
        return isEarlier ? std::nullopt
                         : std::optional(Message(phrases::holdsRecording, old.map.settings.name));
    }
    if (old.origin == MapOrigin::Unity) {
        return Message(phrases::holdsLevel, "Unity");
    }
    if (old.origin == MapOrigin::Carom) {
        return Message(phrases::holdsSavedMap);
    }
    if (old.origin == MapOrigin::Extended ? !isExtendedAsWritten(text)
                                          : !isExportOf(old.map, std::move(text))) {
        return Message(phrases::holdsServerMap);
    }
    return output.kind == OutputKind::Export ? std::nullopt : std::optional(Message(phrases::holdsExport));
}

/// Describes what overwriting the file would lose. Empty if the output may replace it.
std::optional<Message> lossOf(const Output& output, const Map& map, std::optional<std::string_view> bytes) {
    if ((output.kind == OutputKind::MoveLog && !MoveLogReader().read(headOf(output.path)).empty()) ||
        (output.kind == OutputKind::Picture && isRendered(headOf(output.path)))) {
        return std::nullopt;
    }
    Result<std::string> text = readFile(output.path);
    if (!text) {
        return Message(phrases::holdsOther);
    }
    if (*text == bytes || text->find_first_not_of(" \t\r\n") == std::string::npos) {
        return std::nullopt;
    }
    const TiledStamp stamped =
        output.kind == OutputKind::TiledExport ? tiledStampOf(*text, output.path) : TiledStamp::None;
    if (stamped != TiledStamp::None) {
        return stamped == TiledStamp::Edited ? std::optional(Message(phrases::holdsTiledEdits))
                                             : std::nullopt;
    }
    const Result<LoadedMap> old = loadMapText(*text);
    if (old) {
        return lossOfMap(output, map, *old, std::move(*text));
    }
    const Message& cause = old.error().cause;
    return cause.phrase.code == phrases::needsImport.code ? Message(phrases::holdsLevel, cause.values.front())
                                                          : Message(phrases::holdsOther);
}

Result<void> checkReplacing(const Output& output, const Map& map, std::optional<std::string_view> bytes) {
    // A pipe or a terminal has nothing to lose.
    if (std::error_code missing; !std::filesystem::is_regular_file(output.path, missing)) {
        return {};
    }
    if (Result<void> sources = checkSourcesSurvive(output, map); !sources || output.isUpdate) {
        return sources;
    }
    const std::optional<Message> loss = lossOf(output, map, bytes);
    if (loss && isPartOfSource(output, map)) {
        return failure(phrases::overwritesImport);
    }
    return loss && !output.replace ? failure(phrases::outputExists, *loss) : Result<void>{};
}

} // namespace

Result<void> checkOutput(const Output& output, const Map& map) {
    return inFile(output.path, checkReplacing(output, map, std::nullopt));
}

Result<void> writeOutput(const Output& output, const Map& map, std::string_view bytes) {
    return inFile(output.path, checkReplacing(output, map, bytes)).and_then([&] {
        return writeFile(output.path, bytes);
    });
}

const Message* whatWouldBeLost(const Error& refusal) {
    return refusal.cause.phrase.code == phrases::outputExists.code
               ? std::get<std::shared_ptr<const Message>>(refusal.cause.values.front()).get()
               : nullptr;
}

} // namespace carom
