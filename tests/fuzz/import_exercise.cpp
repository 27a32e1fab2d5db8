#include "tests/fuzz/import_exercise.h"

#include "core/formats/map_writer.h"
#include "core/import/importer.h"
#include "core/io/files.h"
#include "tests/fuzz/exercise.h"
#include "tests/fuzz/fuzz_target.h"

namespace carom::fuzz {
namespace {

/// By the file's name alone, so that an input can reach nothing else on the disk.
Result<std::string> fixtureNamed(const std::filesystem::path& path) {
    static const std::map<std::filesystem::path, std::string> fixtures = [] {
        std::map<std::filesystem::path, std::string> byName;
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(CAROM_SOURCE_DIR "/tests/fixtures")) {
            byName[entry.path().filename()] = readFile(entry.path()).value_or("");
        }
        return byName;
    }();
    const auto found = fixtures.find(path.filename());
    return found != fixtures.end() ? Result<std::string>(found->second)
                                   : failure(phrases::cannotRead, "no fixture");
}

void importAndUpdate(const Source& source, const Map& other) {
    const auto* level = std::get_if<SourceLevel>(&source);
    // Every cell may rightly become an obstacle.
    constexpr std::size_t mostItems = 3000;
    ImportChoices allSolid{.pixelsPerMetre = 24};
    std::size_t items = 0;
    for (const Part& part : level != nullptr ? level->parts : std::span<const Part>()) {
        allSolid.uses[part.name] = PartUse::Solid;
        items += part.count;
    }
    const Result<Imported> guessed =
        items <= mostItems ? importSource(source, {}) : failure(phrases::cancelled);
    if (!guessed || !guessed->map.settings.import) {
        return;
    }
    for (const Message& note : guessed->notes) {
        require(!describe(note).empty(), "a note has a sentence");
    }
    const Result<Imported> again = importSource(source, guessed->map.settings.import->choices, &guessed->map);
    if (level != nullptr && !level->missing.empty()) {
        require(!again, "a map is not updated while a file is missing");
        exercise(guessed->map);
        return;
    }
    require(again && writeMap(again->map) == writeMap(guessed->map),
            "importing the same source again changes nothing");
    if (const Result<Imported> updated = importSource(source, allSolid, &other)) {
        exercise(updated->map);
    }
}

} // namespace

void exerciseImport(std::string_view bytes, std::string_view host,
                    std::initializer_list<std::string_view> guests) {
    static const std::string hostText = fixtureNamed(host).value();
    static const Map hostMap =
        importSource(readSource(hostText, host, {}, fixtureNamed).value(), {}).value().map;
    if (const Result<Source> source = readSource(bytes, host, {}, fixtureNamed)) {
        importAndUpdate(*source, hostMap);
        return;
    }
    for (const std::string_view guest : guests) {
        const auto readNamed = [&](const std::filesystem::path& path) {
            return path.filename() == guest ? std::string(bytes) : fixtureNamed(path);
        };
        if (const Result<Source> source = readSource(hostText, host, {}, readNamed)) {
            importAndUpdate(*source, hostMap);
        } else {
            require(!describe(source.error()).empty(), "a refusal has a sentence");
        }
    }
}

} // namespace carom::fuzz
