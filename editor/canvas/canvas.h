#pragma once

#include "editor/canvas/canvas_input.h"
#include "editor/canvas/map_scene.h"

#include <QGraphicsView>

namespace carom::editor {

/// The view of one map: its layers and its camera. It passes mouse and key events to a CanvasInput.
class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    Canvas(Document& document, RunController& runController, ExplanationModel& explanationModel,
           ServerSide& server, const Preferences& preferences);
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

    void setTool(ToolId toolId) { input_.setTool(toolId); }
    ToolDriver& tools() { return input_.tools(); }
    /// Empty while the pointer is elsewhere.
    std::optional<Vec2> pointerPlace() const { return input_.pointerPlace(); }

signals:
    /// The camera or the pointer moved.
    void viewChanged();
    void toolRequested(carom::editor::ToolId toolId);
    void menuRequested(QPoint globalPosition);
    void imageFailed(const carom::Error& error);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { input_.mousePress(*event); }
    void mouseDoubleClickEvent(QMouseEvent* event) override { input_.mouseDoubleClick(*event); }
    void mouseMoveEvent(QMouseEvent* event) override { input_.mouseMove(*event); }
    void mouseReleaseEvent(QMouseEvent* event) override { input_.mouseRelease(*event); }
    void wheelEvent(QWheelEvent* event) override {
        input_.wheel(*event);
        event->accept();
    }
    void contextMenuEvent(QContextMenuEvent* event) override { input_.contextMenu(*event); }
    void keyPressEvent(QKeyEvent* event) override { event->setAccepted(input_.keyPress(*event)); }
    void keyReleaseEvent(QKeyEvent* event) override { input_.keyRelease(*event); }
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void showWhole(const Aabb& area);
    void cameraMoved();
    void refresh();

    Document& document_;
    RunController& runController_;
    const Options& options_;
    MapScene scene_;
    CanvasInput input_;
    /// The area that is fitted to the view again at each resize, until the user moves the camera.
    std::optional<Aabb> fitted_;
    bool resizedInRun_ = false;
};

} // namespace carom::editor
