#include "app/cli/console.h"
#include "core/capture/capture_reader.h"
#include "core/capture/diagnosis.h"
#include "core/import/map_loader.h"
#include "core/io/files.h"
#include "core/io/json_writer.h"

#include <fmt/core.h>

#include <iostream>

namespace carom::cli {
namespace {

/// A number keeps the spelling that the game gave it.
void appendCaptureId(std::string& json, const Capture& capture, const CaptureParty& party) {
    const auto* index = std::get_if<ActorIndex>(&party);
    const std::string id = index != nullptr ? capture.actor(*index).id : spell(std::get<Party>(party));
    if (index != nullptr ? capture.actor(*index).idIsNumber
                         : std::holds_alternative<ObjectId>(std::get<Party>(party))) {
        json += id;
    } else {
        appendQuoted(json, id);
    }
}

void printFindingsAsJson(const Capture& capture, std::span<const CaptureFinding> findings,
                         const Units& units) {
    std::string json = "{\"findings\": [";
    for (const CaptureFinding& finding : findings) {
        json += fmt::format(R"({}  {{"code": "{}", "frame": {}, "lastFrame": {}, "objects": [)",
                            &finding == findings.data() ? "\n" : ",\n", codeOf(finding.kind),
                            finding.firstNumber, finding.lastNumber);
        for (const CaptureParty& party : finding.objects) {
            json += &party == finding.objects.data() ? "" : ", ";
            appendCaptureId(json, capture, party);
        }
        json += "], \"message\": ";
        appendQuoted(json, describe(finding.message, units));
        json += '}';
    }
    std::cout << json << (findings.empty() ? "]}\n" : "\n]}\n");
}

void printFindings(const Capture& capture, std::span<const CaptureFinding> findings, const Units& units) {
    for (const CaptureFinding& finding : findings) {
        const std::string frames =
            finding.first == finding.last
                ? fmt::format("frame {}", finding.firstNumber)
                : fmt::format("frames {} to {}", finding.firstNumber, finding.lastNumber);
        std::cout << printable(fmt::format("{}: {} [{}]", frames, describe(finding.message, units),
                                           codeOf(finding.kind)))
                  << '\n';
    }
    std::cout << fmt::format("Frames: {}. Findings: {}.\n", capture.frames.size(), findings.size());
}

void sayWhatWasLeftOut(const std::string& file, const Capture& capture, const Diagnosis& diagnosis) {
    for (std::size_t i = 0; i < capture.errors.size(); ++i) {
        Error error = capture.errors[i];
        error.file = file;
        say(describe(error));
    }
    const auto sayCount = [&](std::string_view what, std::size_t count) {
        if (count > 0) {
            say(fmt::format("{}: {}: {}.", file, what, count));
        }
    };
    sayCount("bad frames left out", capture.badFrames);
    sayCount("other lines skipped", capture.skippedLines);
    sayCount("frames too crowded to test the movers against each other", diagnosis.crowdedFrames());
    sayCount("further findings not listed", diagnosis.findingsLeftOut());
}

} // namespace

Exit runDiagnose(const DiagnoseOptions& options) {
    std::shared_ptr<const Map> map;
    if (options.map) {
        Result<LoadedMap> loaded = loadMap(*options.map);
        if (!loaded) {
            return refuse(loaded.error());
        }
        map = std::make_shared<const Map>(std::move(loaded->map));
    }
    CaptureReader reader;
    Diagnosis diagnosis(map);
    const Result<void> read = readCaptureFile(options.capture, reader, [&] {
        diagnosis.advance(reader.capture());
        reader.forgetBefore(diagnosis.framesSeen());
    });
    if (!read) {
        return refuse(read.error());
    }
    const std::vector<CaptureFinding> findings = diagnosis.findings();
    const auto print = options.json ? printFindingsAsJson : printFindings;
    print(reader.capture(), findings, unitsOf(reader.capture(), map.get()));
    sayWhatWasLeftOut(options.capture, reader.capture(), diagnosis);
    return findings.empty() ? Exit::Fine : Exit::Failed;
}

} // namespace carom::cli
