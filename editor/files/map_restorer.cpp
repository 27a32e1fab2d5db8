#include "editor/files/map_restorer.h"

#include "editor/base/text.h"
#include "editor/files/dialogs.h"

#include <QFileInfo>

namespace carom::editor {

MapRestorer::MapRestorer(const FileContext& context, const QString& recoveryFolder)
    : context_(context), recovery_(recoveryFolder) {
    connect(&context.workspace, &Workspace::tabAdded, this,
            [this](MapTab* tab) { recovery_.protect(tab->document()); });
    connect(&recovery_, &Recovery::failed, this, [this](const QString& reason) {
        emit context_.workspace.refused(
            tr("Carom cannot keep a recovery copy, so save often. %1").arg(reason));
    });
}

void MapRestorer::offerRecovery() {
    const std::vector<Abandoned> maps = recovery_.claimAbandoned();
    const RecoveryChoice choice =
        maps.empty() ? RecoveryChoice::Later : askAboutAbandoned(&context_.workspace, maps);
    for (const Abandoned& work : maps) {
        if (choice == RecoveryChoice::Restore) {
            restore(work);
        } else if (choice == RecoveryChoice::Discard) {
            recovery_.discard(work);
        }
    }
}

void MapRestorer::restore(const Abandoned& work) {
    Result<Map> map = Recovery::read(work);
    if (!map) {
        context_.warn(tr("Cannot Restore the Map"), toText(map.error()));
        return;
    }
    auto tab = std::make_unique<MapTab>(std::move(*map), work.title, context_.preferences);
    // Two editors may have died with one file open; only the first copy is tied to it.
    if (!work.path.isEmpty() && !context_.workspace.tabOf(work.path)) {
        const bool fileIsNewer = QFileInfo(work.path).lastModified() > work.written;
        tab->bindTo(work.path,
                    fileIsNewer ? Fingerprint() : fingerprintOfFile(work.path).value_or(Fingerprint()));
        if (fileIsNewer) {
            tab->notices().post(
                {Notice::Topic::Disk, Notice::Tone::Warning,
                 tr("The file on disk is newer than this restored copy. Save As keeps both.")});
        }
    }
    tab->document().history().resetClean();
    context_.workspace.add(std::move(tab));
    recovery_.discard(work);
}

} // namespace carom::editor
