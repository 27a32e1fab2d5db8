#include "editor/panels/panel_descriptor.h"

#include <array>

namespace carom::editor {

PanelDescriptor describePanel(PanelId id) {
#define CAROM_PANEL_FUNCTION(id, describe) describe,
    static constexpr std::array functions{CAROM_PANELS(CAROM_PANEL_FUNCTION)};
#undef CAROM_PANEL_FUNCTION
    return functions.at(static_cast<std::size_t>(id))();
}

} // namespace carom::editor
