#pragma once

#include "editor/tools/snapping.h"
#include "editor/tools/tool.h"

namespace carom::editor {

/// A tool that draws by dragging. It shows where a drag would start.
class DragTool : public Tool {
public:
    using Tool::Tool;

    void paint(Painter& painter, const std::optional<Pointer>& hover) const override {
        if (hover) {
            paintSnappedPoint(painter, snapPoint(context(), *hover));
        }
    }
};

} // namespace carom::editor
