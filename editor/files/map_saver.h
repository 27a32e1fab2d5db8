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

private:
    bool write(MapTab& tab, const QString& path, Overwrite overwrite);

    FileContext context_;
};

} // namespace carom::editor
