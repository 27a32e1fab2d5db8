#include "editor/document/map_file.h"

#include "core/base/out_of_memory.h"
#include "core/formats/map_writer.h"
#include "core/formats/named_files.h"
#include "core/formats/runs/recording_json.h"
#include "core/import/map_loader.h"
#include "core/import/unity/unity_conversion.h"
#include "core/io/files.h"
#include "core/map/edit/merging.h"
#include "core/output/exporter.h"

#include <QDir>
#include <QResource>

#include <algorithm>

namespace carom::editor {
namespace {

Fingerprint fingerprintOf(std::string_view bytes) {
    return Fingerprint{std::hash<std::string_view>()(bytes)};
}

Map withFilesNamedFrom(const std::filesystem::path& path, Map map) {
    const QDir folder = QFileInfo(QString::fromStdString(toUtf8(path))).absoluteDir();
    renameFiles(map, [&](const std::string& file) {
        return folder.relativeFilePath(QString::fromStdString(file)).toStdString();
    });
    return map;
}

} // namespace

std::filesystem::path toPath(const QString& path) {
    return pathFromUtf8(path.toStdString());
}

bool isSameFile(const QString& a, const QString& b) {
    return !a.isEmpty() && (a == b || carom::isSameFile(toPath(a), toPath(b)));
}

std::optional<Fingerprint> fingerprintOfFile(const QString& path) {
    const Result<std::string> bytes = readFile(toPath(path));
    return bytes ? std::optional(fingerprintOf(*bytes)) : std::nullopt;
}

Result<MapFile> openMapFile(const QString& path, const Progress& progress) {
    const Result<std::string> bytes =
        isSample(path) ? QResource(path).uncompressedData().toStdString() : readFile(toPath(path));
    Result<LoadedMap> loaded =
        bytes.and_then([&](const std::string& text) { return loadMapText(text, progress); });
    if (!loaded) {
        return inFile<MapFile>(toPath(path), tl::unexpected(loaded.error()));
    }
    const QDir folder = QFileInfo(path).absoluteDir();
    renameFiles(loaded->map, [&](const std::string& file) {
        return QDir::cleanPath(folder.filePath(QString::fromStdString(file))).toStdString();
    });
    if (loaded->origin == MapOrigin::Unity && !loaded->recording) {
        Imported imported = convertUnityMap(std::move(loaded->map));
        loaded->map = std::move(imported.map);
        loaded->notes = std::move(imported.notes);
        loaded->map.settings.importedFrom = loaded->map.settings.import ? path.toStdString() : std::string();
    }
    return MapFile{std::move(*loaded), fingerprintOf(*bytes)};
}

Result<Fingerprint> saveMapFile(const Output& output, const Map& map,
                                const std::function<Result<void>()>& mayWrite) {
    return inFile(output.path, unlessOutOfMemory([&] {
                      const std::string bytes = writeMap(withFilesNamedFrom(output.path, map));
                      return (mayWrite ? mayWrite() : Result<void>())
                          .and_then([&] { return writeOutput(output, map, bytes); })
                          .map([&] { return fingerprintOf(bytes); });
                  }));
}

Result<void> saveRecordingFile(const Output& output, const Map& map, const Script& script,
                               const Progress& progress) {
    // Checked first too, since the run may take minutes.
    return checkOutput(output, map)
        .and_then([&] { return record(map, script, progress); })
        .and_then([&](const Recording& recording) {
            return writeOutput(output, map, writeRecording(recording, withFilesNamedFrom(output.path, map)));
        });
}

Result<ExportOutcome> exportMapFile(const Output& output, const Map& map, ExportTarget target,
                                    const Progress& progress) {
    ExportOutcome outcome{.errors = problemsForExport(map, target)};
    std::erase_if(outcome.errors, [](const Problem& problem) { return problem.severity != Severity::Error; });
    if (!outcome.errors.empty()) {
        return outcome;
    }
    const Result<MadeExport> made = makeExport(map, target, output, progress.part(0, 0.75));
    if (!made) {
        return tl::unexpected(made.error());
    }
    if (!progress.reach(0.9)) {
        return failure(phrases::cancelled);
    }
    outcome.count = made->count;
    outcome.notes = made->notes;
    outcome.mergeableBoxes = target == ExportTarget::Tiled ? 0 : boxesSavedBy(mergeFlushBoxes(map));
    return writeOutput(output, map, made->bytes).map([&] { return std::move(outcome); });
}

QStringList samplePaths() {
    QStringList paths;
    for (const QFileInfo& sample : QDir(":/maps").entryInfoList(QDir::Files, QDir::Name)) {
        paths.insert(sample.fileName() == "yard.json" ? 0 : paths.size(), sample.filePath());
    }
    return paths;
}

QString sampleCapturePath() {
    return QDir(":/captures").entryInfoList(QDir::Files, QDir::Name).value(0).filePath();
}

bool isSample(const QString& path) {
    return path.startsWith(":/");
}

Map newMap(Viewpoint viewpoint) {
    Map map;
    map.settings.version = std::string("1");
    map.settings.startPoint = {2, 0, 2};
    if (viewpoint == Viewpoint::Side) {
        map.settings.endPoint = {22, 0, 2};
        map.settings.world.gravity = {0, -45};
    } else {
        constexpr std::int64_t side = 24;
        map.settings.endPoint = {21, 0, 21};
        map.terrain = std::make_shared<Terrain>(
            Terrain{side, side, 1, std::vector(side, std::vector<std::int64_t>(side))});
    }
    return map;
}

} // namespace carom::editor
