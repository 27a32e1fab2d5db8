#pragma once

#include "editor/canvas/character_keys.h"
#include "editor/tools/tool_driver.h"

#include <QContextMenuEvent>
#include <QDeadlineTimer>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QWheelEvent>

#include <optional>

namespace carom::editor {

/// Routes a canvas's mouse and keyboard to the current tool, the camera or the running game.
class CanvasInput : public QObject {
    Q_OBJECT

public:
    CanvasInput(Document& document, RunController& runController, ExplanationModel& explanationModel,
                ServerSide& server, const Options& options, Camera& camera);

    const ToolDriver& tools() const { return tools_; }
    ToolDriver& tools() { return tools_; }
    void setTool(ToolId toolId);
    /// In map coordinates. Empty while the pointer is off the canvas.
    std::optional<Vec2> pointerPlace() const;
    /// Empty while a tool is being dragged, which keeps the cursor that it started with.
    std::optional<Qt::CursorShape> cursor() const;
    /// Tells the tool and the game where the pointer is on the map. Call it after moving the camera.
    void followPointer(Qt::KeyboardModifiers modifiers);

    void mousePress(const QMouseEvent& event);
    void mouseDoubleClick(const QMouseEvent& event);
    void mouseMove(const QMouseEvent& event);
    void mouseRelease(const QMouseEvent& event);
    void mouseLeave();
    void wheel(const QWheelEvent& event);
    void contextMenu(const QContextMenuEvent& event);

    /// Whether the key goes to the canvas even if it is a shortcut of the window.
    bool overridesShortcut(const QKeyEvent& event) const;
    /// Returns false for a key that the canvas does not use.
    bool keyPress(const QKeyEvent& event);
    void keyRelease(const QKeyEvent& event) { holdKey(event, false); }
    /// Releases every key and button, since their release events will go to another widget.
    void focusLost();

signals:
    /// The cursor or the tool's overlay may have changed.
    void changed();
    /// The camera or the pointer moved.
    void viewChanged();
    /// The user moved the camera or began to work on the map.
    void interacted();
    /// The user moved the camera in one of these ways.
    void panned();
    void zoomed();
    void toolRequested(carom::editor::ToolId toolId);
    void menuRequested(QPoint globalPosition);

private:
    Pointer pointerOf(const QSinglePointEvent& event) const;
    /// Whether a left click is meant as a shot. It may be one even though the game has just stopped.
    bool isMeantToShoot(const QMouseEvent& event) const;
    bool drivesCharacter(const QKeyEvent& event) const;
    /// A letter that is hit by mistake during play, and must not switch tools.
    bool isStrayLetter(const QKeyEvent& event) const;
    void holdKey(const QKeyEvent& event, bool held);
    void releaseMovementKeys();
    /// Tells the run whether a trigger is held, and where the pointer is.
    void aim();
    void escape();
    void nudge(Vec2 direction, Qt::KeyboardModifiers modifiers);

    Document& document_;
    RunController& runController_;
    Camera& camera_;
    ToolContext context_;
    ToolDriver tools_;
    CharacterKeys characterKeys_;
    /// In view pixels.
    std::optional<QPointF> pointer_;
    bool spaceHeld_ = false;
    bool panning_ = false;
    bool shootKeyHeld_ = false;
    bool shootButtonHeld_ = false;
    /// Runs for a moment after a breakpoint stops the game, while the player may still be clicking to shoot.
    QDeadlineTimer haltUnnoticed_{0};
};

} // namespace carom::editor
