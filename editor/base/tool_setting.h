#pragma once

#include "core/map/properties.h"

namespace carom::editor {

/// Something that the user sets for a tool, such as a wall's thickness. It is remembered between runs.
/// Its key is unique among all tools, such as "wall.thickness". Its value is a flag, a number, a vector, a
/// text or a choice.
struct ToolSetting : PropertyInfo {
    PropertyValue initial;
    /// Replaces the label in the bar, where the tool or the setting before it says the rest.
    const char* shortLabel = nullptr;
};

} // namespace carom::editor
