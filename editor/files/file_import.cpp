#include "core/import/importer_table.h"
#include "core/import/reimport/earlier_import.h"
#include "editor/base/text.h"
#include "editor/files/dialogs.h"
#include "editor/files/file_commands.h"
#include "editor/files/import_dialog.h"

#include <QFileDialog>
#include <QPointer>

namespace carom::editor {
namespace {

QString importSourceOf(MapTab& tab) {
    return QString::fromStdString(tab.document().map().settings.importedFrom);
}

/// Never the name of the source itself, which may be JSON too.
QString titleForImport(const Map& map, const QString& source) {
    const QString name = QString::fromStdString(map.settings.name).remove('/');
    const QFileInfo file(source);
    const QString stem = name.isEmpty() ? file.completeBaseName() : name;
    return stem + (file.fileName().compare(stem + ".json", Qt::CaseInsensitive) == 0 ? ".map.json" : ".json");
}

} // namespace

void FileCommands::askAndImport() {
    const QString path = QFileDialog::getOpenFileName(
        &workspace_, tr("Import Level"), workingFolder().path(),
        tr("Levels (%1);;All files (*)").arg(QString::fromStdString(importerFilePatterns())));
    if (!path.isEmpty()) {
        enqueue({QFileInfo(path).absoluteFilePath(), {}, Way::Import});
    }
}

void FileCommands::importAgain(MapTab& tab) {
    if (QFileInfo::exists(importSourceOf(tab))) {
        enqueue({importSourceOf(tab), {}, Way::Import});
        return;
    }
    tell(&workspace_, QMessageBox::Warning, tr("Cannot Import Again"),
         tr("%1 is no longer there. Choose the file with Import Level, and tick Update.")
             .arg(QDir::toNativeSeparators(importSourceOf(tab))));
}

void FileCommands::startImport(const QString& path) {
    LevelSelector wish{.isRequired = false};
    if (MapTab* tab = workspace_.current(); tab != nullptr && isSameFile(importSourceOf(*tab), path)) {
        wish = rememberedLevel(*tab->document().map().settings.import, false);
    }
    tasks_.run(
        tr("Reading %1").arg(QFileInfo(path).fileName()),
        [this, path, wish](const Progress& progress) -> Continuation {
            const auto share = [](Source read) { return std::make_shared<const Source>(std::move(read)); };
            Result<std::shared_ptr<const Source>> source = loadSource(toPath(path), wish).map(share);
            if (!progress.reach(1)) {
                source = failure(phrases::cancelled);
            }
            return [this, source] { finishImport(source); };
        },
        abandonOpening(tr("Cannot Import the Level")));
}

void FileCommands::finishImport(const Result<std::shared_ptr<const Source>>& source) {
    if (!source) {
        failToOpen(source.error(), tr("Cannot Import the Level"));
    } else if (!isForeign(**source)) {
        toOpen_.front().way = Way::Open;
    } else {
        offerImport(toOpen_.front().path, *source);
        toOpen_.pop_front();
    }
    openNext();
}

void FileCommands::offerImport(const QString& path, const std::shared_ptr<const Source>& source) {
    const QPointer<MapTab> current = workspace_.current();
    std::optional<Updatable> updatable;
    if (current && current->document().map().settings.import) {
        current->document().cancelGesture();
        updatable = {current->document().title(), current->document().map()};
    }
    ImportDialog dialog(&workspace_, path, source, std::move(updatable), preferences_.options().lightTheme);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    // The file may have been reloaded while the dialog was open, so an update is worked out once more.
    if (dialog.updates() && current && current->document().map().settings.import) {
        current->document().edit(tr("Import Again"), [&](const Map& map) {
            return importSource(dialog.source(), dialog.choices(), &map).map([&](Imported imported) {
                imported.map.settings.importedFrom = path.toStdString();
                emit announced(toText(imported.notes.front()));
                return patchBetween(map, imported.map);
            });
        });
        return;
    }
    Map map = dialog.map();
    map.settings.importedFrom = map.settings.import ? path.toStdString() : std::string();
    const QString title = titleForImport(map, path);
    auto tab = std::make_unique<MapTab>(std::move(map), title, preferences_);
    tab->document().history().resetClean();
    adopt(std::move(tab));
}

} // namespace carom::editor
