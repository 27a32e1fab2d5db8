#pragma once

#include "editor/files/file_context.h"
#include "editor/files/overwrite.h"

#include <QObject>

namespace carom::editor {

/// Saves maps, and offers to save a changed one before it is closed.
class MapSaver : public QObject {
    Q_OBJECT

public:
    explicit MapSaver(const FileContext& context);

    // These three return false if the user cancels or the write fails.
    bool save(MapTab& tab);
    bool saveAs(MapTab& tab);
    bool confirmClose(MapTab& tab);

    void close(MapTab& tab);

signals:
    /// With `isClosing`, the tab will be gone before any work in the background ends.
    void saved(carom::editor::MapTab& tab, bool isClosing);

private:
    bool write(MapTab& tab, const QString& path, Overwrite overwrite);

    FileContext context_;
    bool isClosing_ = false;
};

} // namespace carom::editor
