#pragma once

#include "editor/widgets/task_bar.h"
#include "editor/workspace/workspace.h"

#include <QDir>

namespace carom::editor {

/// What the classes that read and write files share. It holds only references, so it is cheap to copy.
struct FileContext {
    Workspace& workspace;
    TaskBar& tasks;
    Preferences& preferences;

    /// The folder in which file dialogs start.
    QDir dialogFolder() const;
    void warn(const QString& title, const QString& text) const;
    /// A handler that shows its error in a warning with this title.
    OutOfMemoryHandler warningHandler(const QString& title) const;
    /// Warns and returns true if the file is open in another tab.
    bool refuseIfOpenElsewhere(const MapTab& tab, const QString& path, const QString& title) const;
};

} // namespace carom::editor
