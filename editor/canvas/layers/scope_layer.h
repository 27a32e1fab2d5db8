#pragma once

#include "editor/canvas/layers/layers.h"
#include "editor/document/document.h"

namespace carom::editor {

/// Shows what is selected beyond single objects: terrain cells, a whole group, or the inside of one.
void paintScope(Painter& painter, const SceneContent& content, const Document& document);

} // namespace carom::editor
