#pragma once

#include "editor/window/window_parts.h"

/// Commands that need a selection.
namespace carom::editor {

/// If the selection is the last duplicate, the new one lies as far from it as it now does from its original.
void duplicateSelection(const WindowParts& parts);

/// These two open a PreviewBar.
void startArray(const WindowParts& parts);
void startTransformEach(const WindowParts& parts);

} // namespace carom::editor
