#include "core/import/reimport/earlier_import.h"

#include "core/base/text.h"
#include "core/import/import_phrases.h"
#include "core/import/map_loader.h"
#include "core/io/files.h"

namespace carom {
namespace {

/// Projects are moved and checked out elsewhere, so once the last source is gone its name is enough.
bool isSameSource(const std::filesystem::path& last, const std::filesystem::path& now) {
    std::error_code missing;
    return std::filesystem::exists(last, missing)
               ? std::filesystem::equivalent(last, now, missing)
               : std::ranges::equal(toUtf8(last.filename()), toUtf8(now.filename()), {}, lowerCase,
                                    lowerCase);
}

bool isBlankFile(std::string_view text) {
    return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

Result<std::optional<Map>> importedMapIn(const std::string& text) {
    if (isBlankFile(text)) {
        return std::nullopt;
    }
    if (text.find("\"import\"") == std::string::npos) {
        return failure(phrases::notAnImport);
    }
    Result<LoadedMap> loaded = loadMapText(text);
    if (!loaded) {
        Error error = loaded.error();
        error.cause = Message(phrases::cannotUpdate, error.cause);
        return tl::unexpected(std::move(error));
    }
    if (!loaded->map.settings.import || loaded->recording) {
        return failure(phrases::notAnImport);
    }
    return std::optional(std::move(loaded->map));
}

bool recordsLevel(const ImportRecord& last, std::string_view format, const std::string& iid,
                  const std::string& name) {
    return last.format == format &&
           (last.levelIid.empty() || iid.empty() ? last.choices.level == name : last.levelIid == iid);
}

} // namespace

Result<std::optional<Map>> mapToUpdate(const std::filesystem::path& output,
                                       const std::filesystem::path& source, ExistingFile existing) {
    std::error_code missing;
    if (existing == ExistingFile::Replace || !std::filesystem::is_regular_file(output, missing)) {
        return std::nullopt;
    }
    Result<std::optional<Map>> found = readFile(output).and_then(importedMapIn);
    const std::string from =
        found.map([](const std::optional<Map>& map) { return map ? map->settings.importedFrom : ""; })
            .value_or("");
    if (existing == ExistingFile::UpdateIfSameSource && !from.empty() &&
        !isSameSource(output.parent_path() / pathFromUtf8(from), source)) {
        found = failure(phrases::otherSource, from, toUtf8(source));
    }
    return inFile(output, std::move(found));
}

LevelSelector rememberedLevel(const ImportRecord& record, bool isRequired) {
    // A level in a file of its own is not chosen, so only the map's name recalls it.
    const bool isAlone = record.choices.level.empty() && !record.levelIid.empty();
    return {isAlone ? record.name : record.choices.level, isRequired, record.levelIid};
}

bool isSameLevel(const ImportRecord& last, const ImportRecord& now) {
    return recordsLevel(last, now.format, now.levelIid, now.choices.level);
}

bool isSameLevel(const ImportRecord& last, const SourceLevel& now) {
    return recordsLevel(last, now.format, now.levelIid, now.level);
}

} // namespace carom
