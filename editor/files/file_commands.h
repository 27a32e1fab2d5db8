#pragma once

#include "core/import/importer.h"
#include "editor/document/recovery.h"
#include "editor/widgets/task_bar.h"
#include "editor/workspace/workspace.h"

#include <deque>

namespace carom::editor {

/// Makes, opens, imports, saves, exports and closes maps, and asks the user what each of those needs.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, TaskBar& tasks, Preferences& preferences,
                 const QString& recoveryFolder);

    void create(Viewpoint viewpoint);
    void askAndOpen();
    /// Loads in the background, in the order asked. `then` is given the tab, also if it was open already.
    void open(const QString& path, std::function<void(MapTab&)> then = {});
    /// Opening a level of Tiled or LDtk leads to the same dialog as these two.
    void askAndImport();
    /// The map must have been imported.
    void importAgain(MapTab& tab);
    bool isOpening() const { return !toOpen_.empty(); }
    /// Offers the unsaved maps of editors that died.
    void offerRecovery();

    // These give false if the user cancels or the write fails.
    bool save(MapTab& tab);
    bool saveAs(MapTab& tab);
    /// Offers to save a changed map.
    bool mayClose(MapTab& tab);
    void close(MapTab& tab);

    void exportAs(MapTab& tab);
    /// To where the map was last exported, in this run or an earlier one.
    void exportAgain(MapTab& tab);

    /// Needs a run.
    void saveRecording(MapTab& tab);
    /// Runs the map at five times the speed, with the run's input if there is one, and lists what tunnelled.
    void stressTest(MapTab& tab);

signals:
    void announced(const QString& news);
    /// A map was opened, closed or given another file.
    void filesChanged();

private:
    enum class Way { Open, Import };

    struct Request {
        QString path;
        std::function<void(MapTab&)> then;
        Way way = Way::Open;
    };

    void enqueue(Request request);
    void openNext();
    void finishOpening(const Result<MapFile>& file);
    /// Says why, and drops the request; or all of them, if it was cancelled.
    void failToOpen(const Error& error, const QString& title);
    void startImport(const QString& path);
    void finishImport(const Result<std::shared_ptr<const Source>>& source);
    void offerImport(const QString& path, const std::shared_ptr<const Source>& source);
    void adopt(std::unique_ptr<MapTab> tab);
    void restore(const Abandoned& work);
    /// For a request that ran out of memory.
    Rescue abandonOpening(const QString& title);
    /// Shows the error in a box of this title.
    Rescue warnAs(const QString& title);
    bool write(MapTab& tab, const QString& path, bool replace = false);
    void exportTo(MapTab& tab, const QString& path, bool replace = false);
    void finishExport(MapTab* tab, const QString& path, const Result<ExportOutcome>& outcome);
    void recordTo(const Output& output, const Map& map, const Script& script);
    void stress(const QString& title, const Map& map, Script script);
    /// True, and says so, if the file is open in another tab.
    bool refuseIfOpenElsewhere(const MapTab& tab, const QString& path, const QString& title);
    /// Where file dialogs start.
    QDir workingFolder() const;

    Workspace& workspace_;
    TaskBar& tasks_;
    Preferences& preferences_;
    Recovery recovery_;
    std::deque<Request> toOpen_;
    int untitled_ = 0;
};

} // namespace carom::editor
