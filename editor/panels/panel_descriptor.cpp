#include "editor/panels/panel_descriptor.h"

#include <algorithm>
#include <array>

namespace carom::editor {

PanelDescriptor describePanel(PanelId id) {
#define CAROM_PANEL_FUNCTION(id, describe) describe,
    static constexpr std::array functions{CAROM_PANELS(CAROM_PANEL_FUNCTION)};
#undef CAROM_PANEL_FUNCTION
    return functions.at(static_cast<std::size_t>(id))();
}

bool panelSuits(PanelId id, bool isCapture) {
    constexpr std::array forCaptures{PanelId::Objects, PanelId::Timeline, PanelId::Findings,
                                     PanelId::Explanation, PanelId::ContactLog};
    return isCapture ? std::ranges::count(forCaptures, id) > 0 : id != PanelId::Findings;
}

} // namespace carom::editor
