#pragma once

#include "editor/window/window_parts.h"

namespace carom::editor {

/// Makes Cut, Copy, Duplicate and Delete work on terrain cells while some are selected.
void divertToCells(const WindowParts& parts);

/// Pastes a clipping that holds cells, and chooses the tool that moves them.
void pasteCellsAt(const WindowParts& parts, const Map& clipping, std::optional<Vec2> place);

} // namespace carom::editor
