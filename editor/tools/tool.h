#pragma once

#include "editor/base/preferences.h"
#include "editor/document/document.h"
#include "editor/drawing/painter.h"
#include "editor/run/explanation_model.h"
#include "editor/tools/tool_table.h"

#include <functional>
#include <memory>
#include <optional>

namespace carom::editor {

struct ServerSide;

/// Where the pointer is on the map, and the keys held.
struct Pointer {
    Vec2 at;
    Qt::KeyboardModifiers modifiers;

    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
    bool alt() const { return modifiers.testFlag(Qt::AltModifier); }
};

struct ToolContext {
    Document& document;
    RunController& runController;
    ExplanationModel& explanationModel;
    ServerSide& server;
    const Options& options;
    const Camera& camera;
    std::function<void(ToolId)> switchTool;
    /// For a tool whose picture changes without the user's input.
    std::function<void()> repaint;

    /// In metres: how near the pointer must be to grab a handle.
    double pickRadius() const { return camera.metres(7); }
};

/// One mouse drag. It changes the map only through Document::preview, always from its starting values, so it
/// has nothing to clean up when it ends or is cancelled.
class Drag {
public:
    virtual ~Drag() = default;

    virtual void update(const Pointer& pointer) = 0;
    /// For a drag that changes something other than the map. Not called if it is cancelled.
    virtual void finish() {}
    virtual void paint(Painter& painter) const = 0;
};

/// Turns clicks and drags into previews. ToolDriver begins and ends the gesture around them.
class Tool {
public:
    explicit Tool(const ToolContext& context) : context_(context) {}
    virtual ~Tool() = default;

    /// Without a drag, the release counts as a click.
    virtual std::unique_ptr<Drag> startDrag(const Pointer& /*pressed*/) { return nullptr; }
    virtual void click(const Pointer& /*pointer*/) {}
    /// Comes after a click at the same place. Return false to treat it as a second click.
    virtual bool doubleClick(const Pointer& /*pointer*/) { return false; }
    /// False leaves the key to the window.
    virtual bool wantsKey(int /*key*/) const { return false; }
    virtual void pressKey(int /*key*/) {}

    /// While true, the gesture stays open between clicks.
    virtual bool isUnfinished() const { return false; }
    virtual void cancel() {}

    /// Not called during a drag. `hover` is empty while the pointer is off the canvas.
    virtual void paint(Painter& /*painter*/, const std::optional<Pointer>& /*hover*/) const {}
    virtual Qt::CursorShape cursorAt(const Pointer& /*pointer*/) const { return Qt::CrossCursor; }

protected:
    const ToolContext& context() const { return context_; }
    Document& document() const { return context_.document; }

private:
    const ToolContext& context_;
};

} // namespace carom::editor
