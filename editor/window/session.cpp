#include "editor/window/session.h"

#include <QFileInfo>
#include <QPointer>

namespace carom::editor {

void rememberOpenMaps(const Workspace& workspace) {
    Session session{{}, workspace.current() ? workspace.current()->source() : QString()};
    for (MapTab* tab : workspace.tabs()) {
        if (const Camera& camera = tab->canvas().camera(); !tab->source().isEmpty()) {
            session.tabs.push_back({tab->source(),
                                    {camera.centre().x, camera.centre().z},
                                    tab->canvas().isFitted() ? 0 : camera.scale(),
                                    tab->captureFeed().choices().follows,
                                    tab->captureFeed().choices().mapPath});
        }
    }
    Preferences::setSession(session);
}

void reopenMaps(Workspace& workspace, Files& files, const QStringList& paths, const CaptureChoices& choices) {
    const std::optional<Session> stored = Preferences::session();
    const Session session = stored.value_or(Session());

    files.restorer.offerRecovery();
    const QPointer<MapTab> restored = workspace.current();
    const auto showFront = [&workspace, restored, last = session.current] {
        if (MapTab* front = restored ? restored.data() : workspace.tabOf(last)) {
            workspace.bringForward(front);
        }
    };
    for (const Session::Tab& entry : session.tabs) {
        const auto restoreView = [entry, showFront](MapTab& tab) {
            if (entry.scale > 0) {
                tab.canvas().lookAt({entry.centre.x(), entry.centre.y()}, entry.scale);
            }
            showFront();
        };
        if (!QFileInfo::exists(entry.path)) {
            continue;
        }
        if (entry.follows || !entry.overMap.isEmpty()) {
            files.opener.openCapture(entry.path, {entry.follows, entry.overMap}, restoreView);
        } else {
            files.opener.open(entry.path, restoreView);
        }
    }
    const bool showsSample = !stored && paths.isEmpty() && restored == nullptr;
    for (const QString& path : showsSample ? samplePaths().mid(0, 1) : paths) {
        choices.follows || !choices.mapPath.isEmpty() ? files.opener.openCapture(path, choices)
                                                      : files.opener.open(path);
    }
}

} // namespace carom::editor
