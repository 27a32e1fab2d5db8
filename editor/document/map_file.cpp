#include "editor/document/map_file.h"

#include "core/base/phrases.h"
#include "core/formats/files.h"
#include "core/formats/import/conversion.h"
#include "core/formats/map_writer.h"
#include "core/formats/recording_json.h"
#include "core/map/merging.h"

#include <QDir>
#include <QResource>

#include <algorithm>

namespace carom::editor {
namespace {

Fingerprint fingerprintOf(std::string_view bytes) {
    return Fingerprint{std::hash<std::string_view>()(bytes)};
}

void renameFiles(Map& map, const std::function<QString(const QString&)>& rename) {
    const auto update = [&](std::string& image) {
        image = rename(QString::fromStdString(image)).toStdString();
    };
    if (!map.settings.reference.image.empty()) {
        update(map.settings.reference.image);
    }
    if (!map.settings.importedFrom.empty()) {
        update(map.settings.importedFrom);
    }
    for (ObjectPtr& object : map.objects) {
        if (!object->sprite.image.empty()) {
            auto copy = std::make_shared<MapObject>(*object);
            update(copy->sprite.image);
            object = std::move(copy);
        }
    }
}

void nameFilesFrom(const QString& path, Map& map) {
    const QDir folder = QFileInfo(path).absoluteDir();
    renameFiles(map, [&](const QString& image) { return folder.relativeFilePath(image); });
}

} // namespace

std::filesystem::path toPath(const QString& path) {
    return pathFromUtf8(path.toStdString());
}

bool isSameFile(const QString& a, const QString& b) {
    std::error_code missing;
    return !a.isEmpty() && (a == b || std::filesystem::equivalent(toPath(a), toPath(b), missing));
}

std::optional<Fingerprint> fingerprintOfFile(const QString& path) {
    const Result<std::string> bytes = readFile(toPath(path));
    return bytes ? std::optional(fingerprintOf(*bytes)) : std::nullopt;
}

Result<MapFile> openMapFile(const QString& path, const Progress& progress) {
    const Result<std::string> bytes =
        isSample(path) ? QResource(path).uncompressedData().toStdString() : readFile(toPath(path));
    Result<LoadedMap> loaded =
        bytes.and_then([&](const std::string& text) { return readMap(text, progress); });
    if (!loaded) {
        return inFile<MapFile>(toPath(path), tl::unexpected(loaded.error()));
    }
    const QDir folder = QFileInfo(path).absoluteDir();
    renameFiles(loaded->map, [&](const QString& image) { return QDir::cleanPath(folder.filePath(image)); });
    if (loaded->origin == MapOrigin::Unity && !loaded->recording) {
        loaded->map = convertUnityMap(std::move(loaded->map)).map;
        loaded->map.settings.importedFrom = loaded->map.settings.import ? path.toStdString() : std::string();
    }
    return MapFile{std::move(*loaded), fingerprintOf(*bytes)};
}

Result<Fingerprint> saveMapFile(const QString& path, Map map) {
    nameFilesFrom(path, map);
    const std::string bytes = writeMap(map);
    return inFile(toPath(path), writeFile(toPath(path), bytes)).map([&] { return fingerprintOf(bytes); });
}

Result<void> saveRecordingFile(const QString& path, Map map, const Script& script, const Progress& progress) {
    nameFilesFrom(path, map);
    return record(map, script, progress).and_then([&](const Recording& recording) {
        return writeFile(toPath(path), writeRecording(recording, map));
    });
}

Result<ExportOutcome> exportMapFile(const QString& path, const Map& map, const Progress& progress) {
    ExportOutcome outcome{.errors = findProblems(map)};
    std::erase_if(outcome.errors, [](const Problem& problem) { return problem.severity != Severity::Error; });
    if (!outcome.errors.empty()) {
        return outcome;
    }
    const Result<ServerMap> compiled = compileServerMap(map, progress.part(0, 0.6));
    if (!compiled) {
        return tl::unexpected(compiled.error());
    }
    const std::string bytes = writeServerMap(*compiled);
    if (!progress.reach(0.9)) {
        return failure(phrases::cancelled);
    }
    outcome.boxes = compiled->obstacles.size();
    outcome.notes = compiled->notes;
    outcome.needlessBoxes = boxesSavedBy(mergeFlushBoxes(map));
    return inFile(toPath(path), writeFile(toPath(path), bytes)).map([&] { return outcome; });
}

QStringList samplePaths() {
    QStringList paths;
    for (const QFileInfo& sample : QDir(":/maps").entryInfoList(QDir::Files, QDir::Name)) {
        paths.insert(sample.fileName() == "yard.json" ? 0 : paths.size(), sample.filePath());
    }
    return paths;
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
