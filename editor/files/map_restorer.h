#pragma once

#include "editor/document/recovery.h"
#include "editor/files/file_context.h"

#include <QObject>

namespace carom::editor {

/// Keeps a recovery copy of every open map, and restores the copies that a crash left behind.
class MapRestorer : public QObject {
    Q_OBJECT

public:
    MapRestorer(const FileContext& context, const QString& recoveryFolder);

    /// Asks whether to restore the unsaved maps of editors that crashed, if there are any.
    void offerRecovery();

private:
    void restore(const AbandonedMap& abandoned);

    FileContext context_;
    Recovery recovery_;
};

} // namespace carom::editor
