#pragma once

#include "core/base/progress.h"
#include "core/formats/map_reader.h"
#include "core/output/output.h"

#include <QString>

/// Maps to and from files. An open map names its images and its source by absolute paths, so that they
/// survive Save As and pasting; a file names them from its own folder, so that a project can move.
namespace carom::editor {

/// A hash of a file's content.
enum class Fingerprint : std::size_t {};

struct MapFile {
    LoadedMap loaded;
    Fingerprint fingerprint{};
};

struct ExportOutcome {
    /// When there are any, nothing was written.
    std::vector<Problem> errors;
    /// Boxes for a server, and objects for Tiled.
    std::size_t count = 0;
    /// How many boxes merging flush ones would save.
    std::size_t mergeableBoxes = 0;
    std::vector<Message> notes;
};

std::filesystem::path toPath(const QString& path);
/// Whether two paths lead to one file, through symbolic links too.
bool isSameFile(const QString& a, const QString& b);

/// Empty if the file cannot be read.
std::optional<Fingerprint> fingerprintOfFile(const QString& path);

/// Also reads the samples, whose paths start with a colon.
Result<MapFile> openMapFile(const QString& path, const Progress& progress = {});
/// `mayWrite` is asked just before the file is touched, and its error stops the save.
Result<Fingerprint> saveMapFile(const Output& output, const Map& map,
                                const std::function<Result<void>()>& mayWrite = {});
Result<void> saveRecordingFile(const Output& output, const Map& map, const Script& script,
                               const Progress& progress);
Result<ExportOutcome> exportMapFile(const Output& output, const Map& map, ExportTarget target,
                                    const Progress& progress = {});

/// The levels that come with Carom; the first is the one to show a newcomer.
QStringList samplePaths();
/// A capture of a small game that has bugs.
QString sampleCapturePath();
bool isSample(const QString& path);

enum class Viewpoint { Side, TopDown };

Map newMap(Viewpoint viewpoint);

} // namespace carom::editor
