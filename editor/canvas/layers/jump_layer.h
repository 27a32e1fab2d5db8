#pragma once

#include "editor/canvas/layers/layers.h"

namespace carom::editor {

/// The jump of a selected platformer, while the map is being edited.
void paintSelectedJump(Painter& painter, const SceneContent& content);

} // namespace carom::editor
