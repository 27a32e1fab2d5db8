#pragma once

#include "editor/tools/tool.h"

namespace carom::editor {

/// The objects under a point, the topmost first and dimmed ones last; or, if there are none, those a few
/// pixels from it.
Selection objectsAt(const ToolContext& context, Vec2 point);

/// A click selects the topmost object. Shift adds or removes it, and Ctrl or Alt goes down through a stack.
void selectByClick(const ToolContext& context, const Pointer& pointer);

/// In a paused run, a click on a contact explains it, and Ctrl+click or Alt+click picks the second object of
/// a pair. Returns false for any other click.
bool explainByClick(const ToolContext& context, const Pointer& pointer);

/// Selects what the band touches. Shift adds to the selection.
std::unique_ptr<Drag> startRubberBand(const ToolContext& context, const Pointer& pressed);

} // namespace carom::editor
