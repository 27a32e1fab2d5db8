#pragma once

#include "editor/files/file_context.h"
#include "editor/files/map_snapshot.h"
#include "editor/files/overwrite.h"

#include <QObject>

namespace carom::editor {

/// Writes the files that are made from a map, in the background: exports and recordings.
class MapExporter : public QObject {
    Q_OBJECT

public:
    explicit MapExporter(const FileContext& context);

    void exportAs(MapTab& tab);
    /// Exports as the map remembers. It asks first unless this user has exported the map to that file before.
    void exportAgain(MapTab& tab);
    /// Exports what was saved if it asks for that, on the same condition. A failure leaves the save as it is.
    void exportOnSave(MapTab& tab, const SnapshotPtr& saved, bool isClosing);
    /// The tab must have a run.
    void saveRecording(MapTab& tab);

private:
    struct Turns;
    using Job = std::function<Result<ExportOutcome>(const Progress&)>;

    /// Makes the export on any thread.
    Job jobFor(MapTab& tab, const SnapshotPtr& snapshot, const ExportChoice& choice, Overwrite overwrite);
    void exportTo(MapTab& tab, const ExportChoice& choice, Overwrite overwrite);
    /// `tab` is null if the map was closed or saved under another name during the export.
    void finishExport(MapTab* tab, const ExportChoice& choice, const Result<ExportOutcome>& outcome);
    /// Says why a save was not followed by its export. `tab` is null if the map is closed or closing.
    void reportMissedExport(MapTab* tab, const QString& reason);
    void recordTo(Output output, const Map& map, const Script& script, Overwrite overwrite);

    FileContext context_;
    std::shared_ptr<Turns> turns_;
};

} // namespace carom::editor
