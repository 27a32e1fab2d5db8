#include "editor/window/docks/dock_layout.h"

#include "editor/panels/panel_descriptor.h"

#include <algorithm>

namespace carom::editor {
namespace {

QVariant storedDockChoice(const std::optional<DockChoice>& choice) {
    return choice ? QVariantMap{{"front", describePanel(choice->front).name}, {"folded", choice->isFolded}}
                  : QVariantMap();
}

std::optional<DockChoice> dockChoiceFrom(const QVariantMap& stored) {
    for (const PanelId id : allPanels) {
        if (describePanel(id).name == stored.value("front").toString()) {
            return DockChoice{id, stored.value("folded").toBool()};
        }
    }
    return std::nullopt;
}

} // namespace

QString nameOfDock(DockId dock) {
    constexpr std::array names{"lists", "inspector", "explanation", "bottom"};
    return names.at(static_cast<std::size_t>(dock));
}

DockLayout::DockLayout()
    : docks{{DockId::Lists, {225}},
            {DockId::Inspector, {415}},
            {DockId::Explanation, {440}},
            {DockId::Bottom, {228}}} {
    for (const PanelId id : allPanels) {
        if (describePanel(id).closedByDefault) {
            closed.insert(id);
        }
    }
}

DockLayout::DockLayout(const QVariantMap& stored) : DockLayout() {
    constexpr int tallest = 10'000;
    for (auto& [id, dock] : docks) {
        const QVariantMap entry = stored.value(nameOfDock(id)).toMap();
        const int height = entry.value("height").toInt();
        dock.height = height > 0 ? std::min(height, tallest) : dock.height;
        // What the bottom dock had to show went with the last session.
        if (id != DockId::Bottom) {
            dock.inEdit = dockChoiceFrom(entry.value("edit").toMap());
            dock.inRun = dockChoiceFrom(entry.value("run").toMap());
        }
    }
    const QVariantMap isClosed = stored.value("closed").toMap();
    const std::set<PanelId> byDefault = std::exchange(closed, {});
    for (const PanelId id : allPanels) {
        if (isClosed.value(describePanel(id).name, byDefault.contains(id)).toBool()) {
            closed.insert(id);
        }
    }
}

QVariantMap DockLayout::toStored() const {
    QVariantMap isClosed;
    for (const PanelId id : allPanels) {
        isClosed[describePanel(id).name] = closed.contains(id);
    }
    QVariantMap stored{{"closed", isClosed}};
    for (const auto& [id, dock] : docks) {
        stored[nameOfDock(id)] = QVariantMap{{"height", dock.height},
                                             {"edit", storedDockChoice(dock.inEdit)},
                                             {"run", storedDockChoice(dock.inRun)}};
    }
    return stored;
}

} // namespace carom::editor
