#include "editor/base/preferences.h"

#include <QSettings>

#include <algorithm>

namespace carom::editor {
namespace {

constexpr auto recentFilesKey = "files/recent";

template <class Visit>
void forEachOption(Options& options, const Visit& visit) {
    visit("view/lightTheme", options.lightTheme);
    visit("view/grid", options.showGrid);
    visit("view/rulers", options.showRulers);
    visit("view/sprites", options.showSprites);
    visit("view/reference", options.showReference);
    visit("hitboxes/on", options.hitboxes);
    visit("hitboxes/shapes", options.hitShapes);
    visit("hitboxes/bounds", options.hitBounds);
    visit("hitboxes/contacts", options.hitContacts);
    visit("hitboxes/velocities", options.hitVelocities);
    visit("hitboxes/cells", options.hitCells);
    visit("debugger/trails", options.trails);
    visit("debugger/timeline", options.showTimeline);
    visit("debugger/explanation", options.showExplanation);
    visit("debugger/monitor", options.showMonitor);
    visit("debugger/contactLog", options.showContactLog);
    visit("debugger/historyMebibytes", options.historyMebibytes);
    visit("server/view", options.serverView);
    visit("server/reachability", options.reachability);
    visit("snap/grid", options.snapToGrid);
    visit("snap/objects", options.snapToObjects);
    visit("snap/step", options.gridStep);
    visit("terrain/brushSize", options.brushSize);
}

} // namespace

Preferences::Preferences() {
    const QSettings settings;
    forEachOption(options_, [&]<class Value>(const char* key, Value& value) {
        value = settings.value(key, value).template value<Value>();
    });
    const bool stepIsSound = options_.gridStep >= smallestGridStep && options_.gridStep <= largestGridStep;
    options_.gridStep = stepIsSound ? options_.gridStep : Options().gridStep;
    options_.brushSize = std::clamp(options_.brushSize, 1, largestBrush);
    options_.historyMebibytes = std::clamp(options_.historyMebibytes, smallestHistory, largestHistory);
}

void Preferences::store() {
    QSettings settings;
    forEachOption(options_, [&](const char* key, auto value) { settings.setValue(key, value); });
    emit optionsChanged();
}

QStringList Preferences::recentFiles() const {
    return QSettings().value(recentFilesKey).toStringList();
}

void Preferences::addRecentFile(const QString& path) {
    constexpr qsizetype most = 12;
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue(recentFilesKey, files.mid(0, most));
    emit recentFilesChanged();
}

void Preferences::clearRecentFiles() {
    QSettings().remove(recentFilesKey);
    emit recentFilesChanged();
}

} // namespace carom::editor
