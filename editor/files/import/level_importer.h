#pragma once

#include "core/import/importer.h"
#include "editor/files/file_context.h"

#include <QObject>

#include <functional>
#include <memory>

namespace carom::editor {

/// Imports a Tiled, LDtk or Unity level as a new map, or as an update of the current one.
class LevelImporter : public QObject {
    Q_OBJECT

public:
    enum class Outcome {
        /// The user accepted or cancelled the import dialog.
        Done,
        /// The file is a map, and should be opened instead.
        NeedsNoImport
    };

    explicit LevelImporter(const FileContext& context) : context_(context) {}

    /// Empty if the user cancels.
    QString askForLevel() const;
    /// The file that the map was imported from. Warns and returns an empty path if the file is gone.
    QString findSourceOf(MapTab& tab) const;
    /// Reads the file in the background, shows the import dialog, and then calls `done`.
    void start(const QString& path, const std::function<void(const Result<Outcome>&)>& done,
               OutOfMemoryHandler onOutOfMemory);

private:
    Outcome offerImport(const QString& path, const std::shared_ptr<const Source>& source) const;

    FileContext context_;
};

} // namespace carom::editor
