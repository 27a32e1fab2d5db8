#include "editor/tools/tool_driver.h"

#include "editor/tools/tool_descriptor.h"

namespace carom::editor {

ToolDriver::ToolDriver(ToolContext context)
    : context_(std::move(context)), tool_(describeTool(toolId_).make(context_)) {
    connect(&context_.document, &Document::gestureCancelled, this, [this] {
        drag_.reset();
        pressed_.reset();
        tool_->cancel();
    });
    connect(&context_.document, &Document::statusChanged, this, [this] {
        if (waiting_ && !context_.document.inGesture()) {
            drag_.reset();
            pressed_.reset();
            tool_ = std::move(waiting_);
        }
    });
}

void ToolDriver::setTool(ToolId toolId) {
    if (toolId != toolId_) {
        context_.document.cancelGesture();
        toolId_ = toolId;
        tool_ = describeTool(toolId).make(context_);
    }
}

void ToolDriver::lend(const ToolFactory& make) {
    context_.document.cancelGesture();
    context_.document.beginGesture();
    waiting_ = std::exchange(tool_, make(context_));
}

void ToolDriver::press(const Pointer& pointer) {
    context_.document.beginGesture();
    pressed_ = pointer;
    hover_ = pointer;
    isDragging_ = false;
}

void ToolDriver::doubleClick(const Pointer& pointer) {
    if (tool_->doubleClick(pointer)) {
        endGestureIfFinished();
    } else {
        press(pointer);
    }
}

void ToolDriver::move(const Pointer& pointer) {
    constexpr double dragPixels = 4;
    hover_ = pointer;
    if (pressed_ && !isDragging_ && length(pointer.at - pressed_->at) >= context_.camera.metres(dragPixels)) {
        isDragging_ = true;
        drag_ = tool_->startDrag(*pressed_);
    }
    if (drag_) {
        drag_->update(pointer);
    }
}

void ToolDriver::release(const Pointer& pointer) {
    if (!pressed_) {
        return;
    }
    if (pointer.at != hover_.value_or(*pressed_).at) {
        move(pointer);
    }
    drag_ ? drag_->finish() : tool_->click(pointer);
    drag_.reset();
    pressed_.reset();
    endGestureIfFinished();
}

void ToolDriver::pressKey(int key) {
    tool_->pressKey(key);
    endGestureIfFinished();
}

void ToolDriver::endGestureIfFinished() {
    if (!tool_->isUnfinished()) {
        context_.document.endGesture();
    }
}

void ToolDriver::paint(Painter& painter) const {
    if (drag_) {
        drag_->paint(painter);
    } else {
        tool_->paint(painter, hover_);
    }
}

Qt::CursorShape ToolDriver::cursor() const {
    return hover_ ? tool_->cursorAt(*hover_) : Qt::ArrowCursor;
}

} // namespace carom::editor
