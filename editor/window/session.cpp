#include "editor/window/session.h"

#include <QFileInfo>
#include <QPointer>
#include <QSettings>

namespace carom::editor {
namespace {

constexpr auto openMapsKey = "session/maps";
constexpr auto currentMapKey = "session/current";

} // namespace

void rememberOpenMaps(const Workspace& workspace) {
    QVariantList maps;
    for (MapTab* tab : workspace.tabs()) {
        if (tab->source().isEmpty()) {
            continue;
        }
        QVariantMap entry{{"path", tab->source()}};
        if (const Camera& camera = tab->canvas().camera(); !tab->canvas().isFitted()) {
            entry.insert({{"x", camera.centre().x}, {"z", camera.centre().z}, {"scale", camera.scale()}});
        }
        maps.append(entry);
    }
    QSettings settings;
    settings.setValue(openMapsKey, maps);
    settings.setValue(currentMapKey, workspace.current() ? workspace.current()->source() : QString());
}

void reopenMaps(Workspace& workspace, FileCommands& files, const QStringList& paths) {
    const QSettings settings;
    const bool isFirstStart = !settings.contains(currentMapKey);
    const QVariantList maps = settings.value(openMapsKey).toList();
    const QString last = settings.value(currentMapKey).toString();

    files.offerRecovery();
    const QPointer<MapTab> restored = workspace.current();
    const auto showFront = [&workspace, restored, last] {
        if (MapTab* front = restored ? restored.data() : workspace.tabOf(last)) {
            workspace.bringForward(front);
        }
    };
    for (const QVariant& map : maps) {
        const QVariantMap entry = map.toMap();
        if (QFileInfo::exists(entry["path"].toString())) {
            files.open(entry["path"].toString(), [entry, showFront](MapTab& tab) {
                if (const double scale = entry["scale"].toDouble(); scale > 0) {
                    tab.canvas().lookAt({entry["x"].toDouble(), entry["z"].toDouble()}, scale);
                }
                showFront();
            });
        }
    }
    for (const QString& path :
         isFirstStart&& paths.isEmpty() && !restored ? samplePaths().mid(0, 1) : paths) {
        files.open(path);
    }
}

} // namespace carom::editor
