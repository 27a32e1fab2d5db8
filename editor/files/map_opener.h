#pragma once

#include "editor/files/import/level_importer.h"

#include <QObject>

#include <deque>
#include <functional>

namespace carom::editor {

/// Makes new maps and opens files. Files load in the background, one at a time, in the order requested.
class MapOpener : public QObject {
    Q_OBJECT

public:
    MapOpener(const FileContext& context, LevelImporter& importer) : context_(context), importer_(importer) {}

    void create(Viewpoint viewpoint);
    void askAndOpen();
    /// Calls `then` with the file's tab, even if it was already open. A Tiled or LDtk level is imported.
    void open(const QString& path, std::function<void(MapTab&)> then = {});
    /// Opens a file as a capture, in place of any tab that shows it already.
    void openCapture(const QString& path, const CaptureChoices& choices,
                     std::function<void(MapTab&)> then = {});
    void askAndOpenCapture(const CaptureChoices& choices);
    /// Opens a new map that holds the frame on show in a capture's tab.
    void makeMapOfFrame(MapTab& tab);
    /// Queues a file for the importer. An empty path does nothing.
    void importLevel(const QString& path);
    bool isOpening() const { return !toOpen_.empty(); }

private:
    enum class Mode { Open, Import, Capture };
    struct Request {
        QString path;
        std::function<void(MapTab&)> then;
        Mode mode = Mode::Open;
        CaptureChoices capture = {};
    };

    void enqueue(Request request);
    void openNext();
    void finishOpening(const Result<MapFile>& file);
    void startCapture();
    void finishCapture(const Result<ReadCapture>& capture);
    void finishImport(const Result<LevelImporter::Outcome>& outcome);
    /// Shows the error and drops the current request. Cancelling drops all requests.
    void failToOpen(const Error& error, const QString& title);
    /// Fails the current request and goes on to the next.
    OutOfMemoryHandler abandonOpening(const QString& title);

    FileContext context_;
    LevelImporter& importer_;
    std::deque<Request> toOpen_;
    int untitled_ = 0;
};

} // namespace carom::editor
