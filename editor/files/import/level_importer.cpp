#include "editor/files/import/level_importer.h"

#include "core/import/importer_table.h"
#include "core/import/reimport/earlier_import.h"
#include "editor/base/text.h"
#include "editor/files/import/import_dialog.h"

#include <QFileDialog>
#include <QPointer>

namespace carom::editor {
namespace {

QString importSourceOf(MapTab& tab) {
    return QString::fromStdString(tab.document().map().settings.importedFrom);
}

/// Avoids the source's own name, since the source may be a .json file too.
QString titleForImport(const Map& map, const QString& source) {
    const QString name = QString::fromStdString(map.settings.name).remove('/');
    const QFileInfo file(source);
    const QString stem = name.isEmpty() ? file.completeBaseName() : name;
    return stem + (file.fileName().compare(stem + ".json", Qt::CaseInsensitive) == 0 ? ".map.json" : ".json");
}

} // namespace

QString LevelImporter::askForLevel() const {
    return QFileDialog::getOpenFileName(
        &context_.workspace, tr("Import Level"), context_.dialogFolder().path(),
        tr("Levels (%1);;All files (*)").arg(QString::fromStdString(importerFilePatterns())));
}

QString LevelImporter::findSourceOf(MapTab& tab) const {
    if (QFileInfo::exists(importSourceOf(tab))) {
        return importSourceOf(tab);
    }
    context_.warn(tr("Cannot Import Again"),
                  tr("%1 is no longer there. Choose the file with Import Level, and tick Update.")
                      .arg(QDir::toNativeSeparators(importSourceOf(tab))));
    return {};
}

void LevelImporter::start(const QString& path, const std::function<void(const Result<Outcome>&)>& done,
                          OutOfMemoryHandler onOutOfMemory) {
    LevelSelector selector{.isRequired = false};
    if (MapTab* tab = context_.workspace.current();
        tab != nullptr && isSameFile(importSourceOf(*tab), path)) {
        selector = rememberedLevel(*tab->document().map().settings.import, false);
    }
    context_.tasks.run(
        tr("Reading %1").arg(QFileInfo(path).fileName()),
        [this, path, selector, done](const Progress& progress) -> Continuation {
            const auto share = [](Source read) { return std::make_shared<const Source>(std::move(read)); };
            Result<std::shared_ptr<const Source>> source = loadSource(toPath(path), selector).map(share);
            if (!progress.reach(1)) {
                source = failure(phrases::cancelled);
            }
            return [this, path, source, done] {
                done(source.map([&](const auto& read) { return offerImport(path, read); }));
            };
        },
        std::move(onOutOfMemory));
}

LevelImporter::Outcome LevelImporter::offerImport(const QString& path,
                                                  const std::shared_ptr<const Source>& source) const {
    if (!isForeign(*source)) {
        return Outcome::NeedsNoImport;
    }
    const QPointer<MapTab> current = context_.workspace.current();
    std::optional<Updatable> updatable;
    if (current && current->document().map().settings.import) {
        current->document().cancelGesture();
        updatable = {current->document().title(), current->document().map()};
    }
    ImportDialog dialog(&context_.workspace, path, source, std::move(updatable),
                        context_.preferences.options().lightTheme);
    if (dialog.exec() != QDialog::Accepted) {
        return Outcome::Done;
    }
    // The file may have been reloaded while the dialog was open, so compute the update again.
    if (dialog.updates() && current && current->document().map().settings.import) {
        const ImportChoices choices = dialog.choices();
        std::vector<Message> notes;
        const auto update = [&](const Map& map) {
            return importSource(dialog.source(), choices, &map).map([&](Imported imported) {
                imported.map.settings.importedFrom = path.toStdString();
                notes = std::move(imported.notes);
                return patchBetween(map, imported.map);
            });
        };
        if (current->document().editAside(tr("Import Again"), update)) {
            emit context_.workspace.announced(toText(notes.front()));
        }
        return Outcome::Done;
    }
    Map map = dialog.map();
    map.settings.importedFrom = map.settings.import ? path.toStdString() : std::string();
    const QString title = titleForImport(map, path);
    auto tab = std::make_unique<MapTab>(std::move(map), title, context_.preferences);
    tab->document().setSaved(std::nullopt);
    context_.workspace.add(std::move(tab));
    return Outcome::Done;
}

} // namespace carom::editor
