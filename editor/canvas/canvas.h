#pragma once

#include "editor/canvas/canvas_input.h"
#include "editor/canvas/map_scene.h"

#include <QGraphicsView>

namespace carom::editor {

class Comparison;
class Follower;
class SourceFollower;
class ViewControls;

/// The view of one map: its layers and its camera. It passes mouse and key events to a CanvasInput.
class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    Canvas(Document& document, RunController& runController, ExplanationModel& explanationModel,
           ServerSide& server, const Comparison& comparison, const Preferences& preferences);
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
    /// Centres a place whose middle is out of view, and zooms in on one that is too small to see.
    void pointOut(const Aabb& place);
    /// The same, but it also pans or zooms out until all of the place is in view.
    void pointOutWhole(const Aabb& place);
    /// The bounds of the selection, where it is in the frame on show.
    Aabb selectionAsShown() const;

    Follower& follower() const { return *follower_; }
    ViewControls& controls() const { return *controls_; }
    const SourceFollower& source() const { return *source_; }
    /// Null unless the map was imported from a level with pictures, and they have been read.
    const ArtView* art() const { return scene_.art(); }
    /// The choice is remembered for the map's source.
    void showArtLayer(const std::string& name, bool shown);
    /// Repaints it. Call this when a widget that floats over it has moved.
    void refresh();

    void setTool(ToolId toolId) { input_.setTool(toolId); }
    ToolDriver& tools() { return input_.tools(); }
    /// Empty while the pointer is elsewhere.
    std::optional<Vec2> pointerPlace() const { return input_.pointerPlace(); }

signals:
    /// The camera or the pointer moved.
    void viewChanged();
    /// The camera has begun or ceased to follow.
    void followingChanged();
    void artChanged();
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
    /// Where the zoom comes from. Only one that the user did not choose changes for a run.
    enum class Zoom { AsOpened, WholeMap, Chosen };

    void connectFollower(ExplanationModel& explanationModel);
    void takeArt();
    void showChosenArtLayers();
    void beginRun();
    void endRun();
    void zoomTo(double scale);
    void showWhole(const Aabb& area);
    void cameraMoved();

    Document& document_;
    RunController& runController_;
    const Options& options_;
    MapScene scene_;
    std::unique_ptr<Follower> follower_;
    std::unique_ptr<ViewControls> controls_;
    std::unique_ptr<SourceFollower> source_;
    CanvasInput input_;
    /// The area that is fitted to the view again at each resize, until the user moves the camera.
    std::optional<Aabb> fitted_;
    /// A map that was all in view when its run began, and is to stay so as the run's panels open.
    std::optional<Aabb> keptWhole_;
    /// The view as the last run began.
    Camera beforeRun_;
    Zoom zoom_ = Zoom::AsOpened;
    bool resizedInRun_ = false;
};

} // namespace carom::editor
