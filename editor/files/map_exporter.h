#pragma once

#include "editor/files/file_context.h"
#include "editor/files/overwrite.h"

#include <QObject>

namespace carom::editor {

/// Writes the files that are made from a map, in the background: the server's export, and recordings.
class MapExporter : public QObject {
    Q_OBJECT

public:
    explicit MapExporter(const FileContext& context) : context_(context) {}

    void exportAs(MapTab& tab);
    /// Exports to the same file as last time, which is remembered across restarts.
    void exportAgain(MapTab& tab);
    /// The tab must have a run.
    void saveRecording(MapTab& tab);

private:
    void exportTo(MapTab& tab, const QString& path, Overwrite overwrite);
    /// `tab` is null if the map was closed or saved under another name during the export.
    void finishExport(MapTab* tab, const QString& path, const Result<ExportOutcome>& outcome);
    void recordTo(Output output, const Map& map, const Script& script, Overwrite overwrite);

    FileContext context_;
};

} // namespace carom::editor
