#pragma once

#include <array>

/// Every panel, in the order in which they are docked and listed: its id, and the function in the panel's own
/// file that returns its PanelDescriptor.
#define CAROM_PANELS(PANEL)                                                                                  \
    PANEL(Objects, objectsPanel)                                                                             \
    PANEL(Prefabs, prefabsPanel)                                                                             \
    PANEL(History, historyPanel)                                                                             \
    PANEL(Inspector, inspectorPanel)                                                                         \
    PANEL(Problems, problemsPanel)                                                                           \
    PANEL(Timeline, timelinePanel)                                                                           \
    PANEL(Findings, findingsPanel)                                                                           \
    PANEL(Explanation, explanationPanel)                                                                     \
    PANEL(Monitor, monitorPanel)                                                                             \
    PANEL(ContactLog, contactLogPanel)

namespace carom::editor {

#define CAROM_PANEL_ID(id, describe) id,
enum class PanelId { CAROM_PANELS(CAROM_PANEL_ID) };
#undef CAROM_PANEL_ID

#define CAROM_PANEL_ID(id, describe) PanelId::id,
inline constexpr std::array allPanels{CAROM_PANELS(CAROM_PANEL_ID)};
#undef CAROM_PANEL_ID

} // namespace carom::editor
