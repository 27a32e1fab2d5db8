#include "editor/files/map_restorer.h"

#include "core/base/out_of_memory.h"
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
    const std::vector<AbandonedMap> maps = recovery_.claimAbandoned();
    const RecoveryChoice choice =
        maps.empty() ? RecoveryChoice::Later : askAboutAbandoned(&context_.workspace, maps);
    for (const AbandonedMap& abandoned : maps) {
        if (choice == RecoveryChoice::Restore) {
            restore(abandoned);
        } else if (choice == RecoveryChoice::Discard) {
            recovery_.discard(abandoned);
        }
    }
}

void MapRestorer::restore(const AbandonedMap& abandoned) {
    Result<Map> map;
    runAndWait([&] { map = unlessOutOfMemory([&] { return Recovery::read(abandoned); }); });
    if (!map) {
        context_.warn(tr("Cannot Restore the Map"), toText(map.error()));
        return;
    }
    auto tab = std::make_unique<MapTab>(std::move(*map), abandoned.title, context_.preferences);
    // Two editors may have crashed with the same file open. Only the first restored copy is bound to it.
    if (!abandoned.path.isEmpty() && !context_.workspace.tabOf(abandoned.path)) {
        const bool fileIsNewer = QFileInfo(abandoned.path).lastModified() > abandoned.written;
        tab->bindTo(abandoned.path,
                    fileIsNewer ? Fingerprint() : fingerprintOfFile(abandoned.path).value_or(Fingerprint()));
        if (fileIsNewer) {
            tab->notices().post(
                {Notice::Topic::Disk, Notice::Tone::Warning,
                 tr("The file on disk is newer than this restored copy. Save As keeps both.")});
        }
    }
    tab->document().setSaved(std::nullopt);
    context_.workspace.add(std::move(tab));
    recovery_.discard(abandoned);
}

} // namespace carom::editor
