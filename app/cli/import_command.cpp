#include "app/cli/console.h"
#include "core/formats/files.h"
#include "core/formats/import/choices.h"
#include "core/formats/import/earlier_import.h"
#include "core/formats/import/import_phrases.h"
#include "core/formats/import/importer.h"
#include "core/formats/map_writer.h"

namespace carom::cli {
namespace {

ExistingFile existingFileOf(const ImportOptions& options) {
    if (options.replace) {
        return ExistingFile::Replace;
    }
    return options.update ? ExistingFile::Update : ExistingFile::UpdateIfSameSource;
}

/// A saved map holds all that a server map or one of ours did, so only those may be tidied in place.
Result<void> checkSourcesSurvive(const ImportOptions& options, const Source& source) {
    const auto* level = std::get_if<SourceLevel>(&source);
    const auto* loaded = std::get_if<LoadedMap>(&source);
    const bool isTidying = !isForeign(source) && !std::get<LoadedMap>(source).recording;
    Result<void> checked = isTidying ? Result<void>{} : checkDistinct(options.file, options.output);
    if (checked && loaded != nullptr && !loaded->map.settings.importedFrom.empty()) {
        const std::filesystem::path folder = pathFromUtf8(options.file).parent_path();
        checked =
            checkDistinct(toUtf8(folder / pathFromUtf8(loaded->map.settings.importedFrom)), options.output);
    }
    for (const std::filesystem::path& file :
         level != nullptr ? level->files : std::span<const std::filesystem::path>()) {
        checked = checked.and_then([&] { return checkDistinct(toUtf8(file), options.output); });
    }
    return checked;
}

/// The options, and for what they leave open, the choices of the earlier import.
Result<ImportChoices> choicesFor(const ImportOptions& options, const Source& source,
                                 const ImportRecord* earlier) {
    const auto* level = std::get_if<SourceLevel>(&source);
    const bool namesParts = options.solid || options.sensors;
    if (level == nullptr) {
        if (namesParts || options.pixelsPerMetre || options.level) {
            return failure(phrases::nothingToChoose);
        }
        return ImportChoices{};
    }
    ImportChoices choices =
        earlier != nullptr && earlier->format == level->format ? earlier->choices : ImportChoices{};
    choices.pixelsPerMetre = options.pixelsPerMetre ? options.pixelsPerMetre : choices.pixelsPerMetre;
    if (!namesParts) {
        return choices;
    }
    Result<PartUses> uses = options.solid ? usesNamed(*level, *options.solid,
                                                      options.sensors.value_or(std::vector<std::string>()))
                                          : usesWithSensors(*level, choices, *options.sensors);
    return std::move(uses).map([&](PartUses chosen) {
        choices.uses = std::move(chosen);
        return choices;
    });
}

/// What a foreign source may write over was settled by mapToUpdate.
Result<void> writeImport(const ImportOptions& options, const Source& source, const Map& map) {
    const std::string bytes = writeMap(map);
    std::error_code outputIsNew;
    const bool mayOverwrite = options.replace || isForeign(source) ||
                              std::filesystem::equivalent(options.file, options.output, outputIsNew);
    const Result<void> checked = mayOverwrite ? Result<void>{} : checkNothingIsLost(options.output, bytes);
    return checked.and_then([&] { return writeFile(options.output, bytes); });
}

std::string pathFromFolderOf(const std::string& output, const std::string& file) {
    std::error_code failed;
    const auto folder = std::filesystem::absolute(output, failed).lexically_normal().parent_path();
    const std::u8string path = std::filesystem::absolute(file, failed)
                                   .lexically_normal()
                                   .lexically_proximate(folder)
                                   .generic_u8string();
    return {path.begin(), path.end()};
}

LevelWish levelWishOf(const ImportOptions& options, const Map* earlier) {
    if (options.level || earlier == nullptr) {
        return {options.level.value_or("")};
    }
    // Another source may be of a kind that has no levels, and only an iid cannot be mistaken for a choice.
    const ImportRecord& record = *earlier->settings.import;
    return rememberedLevel(record, !options.update || !record.levelIid.empty());
}

Exit saveImport(const ImportOptions& options, const Source& source, const Map* earlier) {
    Result<Imported> imported = inFile(
        options.file,
        choicesFor(options, source, earlier != nullptr ? earlier->settings.import.get() : nullptr)
            .and_then([&](const ImportChoices& choices) { return importSource(source, choices, earlier); }));
    if (!imported) {
        return refuse(imported.error());
    }
    if (isForeign(source)) {
        imported->map.settings.importedFrom = pathFromFolderOf(options.output, options.file);
    }
    if (const Result<void> written = writeImport(options, source, imported->map); !written) {
        return refuse(written.error());
    }
    if (const auto* loaded = std::get_if<LoadedMap>(&source)) {
        sayMended(options.file, loaded->fileProblems, options.output);
    }
    for (const Message& note : imported->notes) {
        say(options.file + ": note: " + describe(note));
    }
    for (const Problem& problem : findProblems(imported->map)) {
        say(problemLine(options.output, problem));
    }
    return Exit::Fine;
}

} // namespace

Exit runImport(const ImportOptions& options) {
    const Result<std::optional<Map>> found =
        mapToUpdate(options.output, options.file, existingFileOf(options));
    const Map* earlier = found && *found ? &**found : nullptr;
    const Result<Source> source = loadSource(options.file, levelWishOf(options, earlier));
    if (const Result<void> usable =
            source.and_then([&](const Source& read) { return checkSourcesSurvive(options, read); });
        !usable) {
        return refuse(usable.error());
    }
    if (!found && isForeign(*source)) {
        return refuse(found.error());
    }
    if (const auto* level = std::get_if<SourceLevel>(&*source)) {
        for (const Message& missing : level->missing) {
            say(problemLine(options.file, {Severity::Warning, missing}));
        }
    }
    return saveImport(options, *source, earlier);
}

} // namespace carom::cli
