#pragma once

#include <array>

/// Every panel, in the order of their tabs and menu entries: its id, and the function in the panel's own
/// file that returns its PanelDescriptor.
#define CAROM_PANELS(PANEL)                                                                                  \
    PANEL(Objects, objectsPanel)                                                                             \
    PANEL(Prefabs, prefabsPanel)                                                                             \
    PANEL(History, historyPanel)                                                                             \
    PANEL(Inspector, inspectorPanel)                                                                         \
    PANEL(Explanation, explanationPanel)                                                                     \
    PANEL(Timeline, timelinePanel)                                                                           \
    PANEL(Findings, findingsPanel)                                                                           \
    PANEL(Problems, problemsPanel)                                                                           \
    PANEL(Changes, changesPanel)                                                                             \
    PANEL(MoveLog, moveLogPanel)                                                                             \
    PANEL(ContactLog, contactLogPanel)                                                                       \
    PANEL(Monitor, monitorPanel)

namespace carom::editor {

/// The first three start in one column beside the canvas, in this order. Panels in one dock are its tabs.
enum class DockId { Lists, Inspector, Explanation, Bottom };

#define CAROM_PANEL_ID(id, describe) id,
enum class PanelId { CAROM_PANELS(CAROM_PANEL_ID) };
#undef CAROM_PANEL_ID

#define CAROM_PANEL_ID(id, describe) PanelId::id,
inline constexpr std::array allPanels{CAROM_PANELS(CAROM_PANEL_ID)};
#undef CAROM_PANEL_ID

} // namespace carom::editor
