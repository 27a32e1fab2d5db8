#pragma once

#include "editor/canvas/character_keys.h"
#include "editor/canvas/map_scene.h"
#include "editor/tools/tool_driver.h"

#include <QDeadlineTimer>
#include <QGraphicsView>
#include <QMouseEvent>

namespace carom::editor {

/// Shows one map, pans and zooms, and turns the mouse and keyboard into calls to the tools.
class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    Canvas(Document& document, RunController& simulation, ExplanationModel& inquiry, ServerSide& server,
           const Preferences& preferences);
    ~Canvas() override;

    const Camera& camera() const { return scene_.camera(); }
    void zoomBy(double factor);
    void fit(const Aabb& area);
    void fitMap();
    /// True until the user moves the camera or works on the map.
    bool isFitted() const { return fitted_.has_value(); }
    void lookAt(Vec2 centre, double scale);
    /// Pans only if none of the area is in view.
    void reveal(const Aabb& area);

    void setTool(ToolKind kind);
    /// Empty while the pointer is elsewhere.
    std::optional<Vec2> pointerPlace() const;

signals:
    /// The camera or the pointer moved.
    void viewChanged();
    void toolRequested(carom::editor::ToolKind kind);
    void menuRequested(QPoint globalPosition);
    void imageFailed(const carom::Error& error);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    Pointer pointerOf(const QSinglePointEvent& event) const;
    /// Whether a press of the left button is meant as a shot, even if it comes too late to be one.
    bool isMeantToShoot(const QMouseEvent& event) const;
    bool drivesCharacter(const QKeyEvent& event) const;
    /// A letter beside those that drive the character must not choose a tool.
    bool isStrayLetter(const QKeyEvent& event) const;
    void holdKey(const QKeyEvent& event, bool held);
    /// Tells the run whether a trigger is held, and where the pointer is.
    void aim();
    void escape();
    void nudge(Vec2 direction, Qt::KeyboardModifiers modifiers);
    void showWhole(const Aabb& area);
    void cameraMoved();
    /// Tells the tool where the pointer now is on the map, and repaints.
    void followPointer(Qt::KeyboardModifiers modifiers);
    void refresh();

    Document& document_;
    RunController& simulation_;
    const Options& options_;
    MapScene scene_;
    ToolContext context_;
    ToolDriver tools_;
    CharacterKeys characterKeys_;
    /// In view pixels.
    std::optional<QPointF> pointer_;
    /// Shown whole at each resize, until the user moves the camera.
    std::optional<Aabb> fitted_;
    bool resizedInRun_ = false;
    bool spaceHeld_ = false;
    bool panning_ = false;
    bool shootKeyHeld_ = false;
    bool shootButtonHeld_ = false;
    /// Runs for a moment after a run has halted by itself, which the player has yet to notice.
    QDeadlineTimer haltUnnoticed_{0};
};

} // namespace carom::editor
