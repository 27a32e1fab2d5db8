#include "app/cli/console.h"
#include "core/checks/find_problems.h"
#include "core/formats/map_writer.h"
#include "core/formats/named_files.h"
#include "core/import/art/art_reader.h"
#include "core/import/convert/choices.h"
#include "core/import/import_phrases.h"
#include "core/import/importer.h"
#include "core/import/reimport/earlier_import.h"
#include "core/import/unity/unity_limits.h"
#include "core/io/files.h"
#include "core/output/output.h"

namespace carom::cli {
namespace {

ExistingFile existingFileOf(const ImportOptions& options) {
    if (options.replace) {
        return ExistingFile::Replace;
    }
    return options.update ? ExistingFile::Update : ExistingFile::UpdateIfSameSource;
}

bool isOwnTiledExport(const Source& source) {
    const auto* loaded = std::get_if<LoadedMap>(&source);
    return loaded != nullptr && loaded->origin == MapOrigin::Tiled;
}

Output outputOf(const ImportOptions& options, const Source& source, const Map* earlier) {
    const auto* level = std::get_if<SourceLevel>(&source);
    Output output{.path = options.output, .mapFile = options.file, .replace = options.replace};
    if (level != nullptr) {
        output.inputs = level->files;
        // Finding the images reads the level again, so it is done only if a file would be replaced.
        if (std::error_code missing; earlier == nullptr && std::filesystem::exists(output.path, missing)) {
            std::ranges::copy(
                imagesOfLevel(readPlainFile(options.file).value_or(""), options.file, {level->level}),
                std::back_inserter(output.inputs));
        }
    }
    if (isForeign(source) || std::get<LoadedMap>(source).recording) {
        output.inputs.emplace_back(options.file);
        output.isUpdate = isForeign(source) && earlier != nullptr;
    } else if (std::get<LoadedMap>(source).origin != MapOrigin::Extended) {
        // Saving loses nothing of a server map or a Carom map, so those may be rewritten in place.
        output.isUpdate = isSameFile(output.path, output.mapFile);
    }
    return output;
}

/// The options, and for what they leave open, the choices of the earlier import.
Result<ImportChoices> choicesFor(const ImportOptions& options, const Source& source,
                                 const ImportRecord* earlier) {
    const auto* level = std::get_if<SourceLevel>(&source);
    const bool namesParts = options.solid || options.sensors || options.oneWay || options.ladders;
    if (level == nullptr) {
        if (namesParts || options.pixelsPerMetre || options.level || options.view) {
            return failure(isOwnTiledExport(source) ? phrases::exportTakesNoChoices
                                                    : phrases::nothingToChoose);
        }
        return ImportChoices{};
    }
    ImportChoices choices =
        earlier != nullptr && earlier->format == level->format ? earlier->choices : ImportChoices{};
    choices.pixelsPerMetre = options.pixelsPerMetre ? options.pixelsPerMetre : choices.pixelsPerMetre;
    choices.view = options.view ? options.view : choices.view;
    if (level->scene && options.pixelsPerMetre) {
        return failure(phrases::sceneHasNoPixels);
    }
    // A 2D scene says that it has gravity, where a level of tiles leaves that to a guess.
    if (level->scene && level->view == LevelView::Side && earlier == nullptr && !options.view) {
        choices.view = LevelView::Side;
    }
    if (namesParts) {
        Result<ImportChoices> named =
            withUsesNamed(*level, {options.solid, options.sensors, options.oneWay, options.ladders}, choices);
        if (!named) {
            return named;
        }
        choices = std::move(*named);
    }
    return options.confirm ? withGuessConfirmed(*level, choices) : choices;
}

LevelSelector levelSelectorOf(const ImportOptions& options, const Map* earlier) {
    if (options.level || earlier == nullptr) {
        return {options.level.value_or("")};
    }
    // With --update the source may be another file, so only a level with an iid must be found.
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
    const auto* loaded = std::get_if<LoadedMap>(&source);
    if (isOwnTiledExport(source)) {
        renameFiles(imported->map,
                    [&](const std::string& file) { return nameFrom(options.output, pathFromUtf8(file)); });
    } else if (isForeign(source)) {
        imported->map.settings.importedFrom = nameFrom(options.output, options.file);
    } else {
        rebaseFiles(imported->map, options.file, options.output);
    }
    if (const Result<void> written =
            writeOutput(outputOf(options, source, earlier), loaded != nullptr ? loaded->map : Map{},
                        writeMap(imported->map));
        !written) {
        return refuse(written.error());
    }
    if (loaded != nullptr) {
        sayFixed(options.file, loaded->fileProblems, options.output);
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
    const Result<Source> source = loadSource(options.file, levelSelectorOf(options, earlier));
    if (!source) {
        return refuse(source.error());
    }
    if (!found && isForeign(*source) && !isOwnTiledExport(*source)) {
        // If the output is a source file, report that instead: --replace would not help.
        const Result<void> allowed = checkOutput(outputOf(options, *source, earlier), {});
        return refuse(allowed || whatWouldBeLost(allowed.error()) != nullptr ? found.error()
                                                                             : allowed.error());
    }
    if (const auto* level = std::get_if<SourceLevel>(&*source)) {
        for (const Message& missing : level->missing) {
            say(problemLine(options.file, {Severity::Warning, missing}));
        }
    }
    return saveImport(options, *source, earlier);
}

} // namespace carom::cli
