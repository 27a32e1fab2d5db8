#include "editor/files/map_saver.h"

#include "core/base/phrases.h"
#include "editor/base/text.h"
#include "editor/files/dialogs.h"
#include "editor/widgets/widgets.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace carom::editor {

MapSaver::MapSaver(const FileContext& context) : context_(context) {
    connect(&context.workspace, &Workspace::closeRequested, this, [this](MapTab* tab) { close(*tab); });
}

bool MapSaver::save(MapTab& tab) {
    if (tab.document().path().isEmpty()) {
        return saveAs(tab);
    }
    if (tab.wouldOverwriteOthers() &&
        showMessage(&context_.workspace, QMessageBox::Warning, tr("Save Map"),
                    tr("Another program has changed %1. Save over its changes?").arg(tab.document().title()),
                    QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Save) {
        tab.checkDisk();
        return false;
    }
    return write(tab, tab.document().path(), Overwrite::ByRule);
}

bool MapSaver::saveAs(MapTab& tab) {
    // For a map that came from a recording or a Unity export, suggest a name other than that file's.
    const bool isFromOtherFile =
        tab.document().path().isEmpty() && !tab.source().isEmpty() && !isSample(tab.source());
    const QString title =
        isFromOtherFile ? QFileInfo(tab.source()).baseName() + ".map.json" : tab.document().title();
    const QString path =
        askWhereToWrite(&context_.workspace, tr("Save Map"),
                        context_.dialogFolder().filePath(title.contains('.') ? title : title + ".json"));
    return !path.isEmpty() && !context_.refuseIfOpenElsewhere(tab, path, tr("Cannot Save the Map")) &&
           write(tab, path, Overwrite::Confirm);
}

bool MapSaver::write(MapTab& tab, const QString& path, Overwrite overwrite) {
    const Result<void> written =
        checkOverwrite(tab.outputTo(path, OutputKind::Map), tab.document().committedMap(), overwrite)
            .and_then([&] { return tab.saveAs(QString(path), overwrite == Overwrite::Agreed); });
    if (!written) {
        const Error& error = written.error();
        if (whatWouldBeLost(error) != nullptr) {
            return refuseOrAskToReplace(&context_.workspace, tr("Cannot Save the Map"), error) &&
                   write(tab, path, Overwrite::Agreed);
        }
        context_.warn(tr("Cannot Save the Map"),
                      error.cause.phrase.code == phrases::notSynced.code
                          ? toText(error)
                          : tr("%1\n\nThe file on disk is as it was, and your changes are still here.")
                                .arg(toText(error)));
        return false;
    }
    context_.preferences.addRecentFile(tab.document().path());
    emit context_.workspace.announced(tr("Saved %1").arg(QDir::toNativeSeparators(tab.document().path())));
    emit context_.workspace.filesChanged();
    emit saved(tab, isClosing_);
    return true;
}

bool MapSaver::confirmClose(MapTab& tab) {
    if (!tab.document().isModified()) {
        return true;
    }
    context_.workspace.bringForward(&tab);
    const auto answer = showMessage(&context_.workspace, QMessageBox::Question, tr("Unsaved Changes"),
                                    tr("Save the changes to %1?").arg(tab.document().title()),
                                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    const QScopedValueRollback closing(isClosing_, true);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(tab));
}

void MapSaver::close(MapTab& tab) {
    commitTyping();
    if (confirmClose(tab)) {
        context_.workspace.remove(&tab);
        emit context_.workspace.filesChanged();
    }
}

} // namespace carom::editor
