#pragma once

#include "editor/tools/tool.h"

namespace carom::editor {

/// Distinguishes clicks from drags, passes them to the current tool, and makes each gesture one undo step.
class ToolDriver : public QObject {
    Q_OBJECT

public:
    explicit ToolDriver(ToolContext context);

    ToolId toolId() const { return toolId_; }
    void setTool(ToolId toolId);
    /// Begins a gesture, and gives the mouse and keys to another tool until it ends.
    void lend(const std::function<std::unique_ptr<Tool>(const ToolContext&)>& make);

    void press(const Pointer& pointer);
    void doubleClick(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    void leave() { hover_.reset(); }
    bool isPressed() const { return pressed_.has_value(); }

    bool wantsKey(int key) const { return !pressed_ && tool_->wantsKey(key); }
    void pressKey(int key);

    void paint(Painter& painter) const;
    Qt::CursorShape cursor() const;

private:
    void endGestureIfFinished();

    ToolContext context_;
    ToolId toolId_ = ToolId::Select;
    std::unique_ptr<Tool> tool_;
    /// The chosen tool, while tool_ is another.
    std::unique_ptr<Tool> waiting_;
    std::unique_ptr<Drag> drag_;
    std::optional<Pointer> pressed_;
    std::optional<Pointer> hover_;
    bool isDragging_ = false;
};

} // namespace carom::editor
