#include "editor/canvas/canvas.h"

#include "editor/base/language.h"
#include "editor/canvas/art/art_view.h"
#include "editor/canvas/art/source_follower.h"
#include "editor/canvas/layers/debug_layers.h"
#include "editor/canvas/layers/ghost_layers.h"
#include "editor/canvas/layers/scope_layer.h"
#include "editor/canvas/layers/server_layers.h"
#include "editor/canvas/view/view_controls.h"

#include <QGuiApplication>
#include <QResizeEvent>

namespace carom::editor {

namespace {

/// The area that Fit Map shows. A blank map gets some space above the origin, where terrain can go.
Aabb overviewOf(const Map& map) {
    const bool isBlank = map.objects.empty() && map.terrain->isAbsent();
    return isBlank ? map.extent().merged(Aabb{{0, 0}, {24, 14}}) : map.extent();
}

} // namespace

Canvas::Canvas(Document& document, RunController& runController, ExplanationModel& explanationModel,
               ServerSide& server, const Comparison& comparison, const Preferences& preferences)
    : document_(document), runController_(runController), options_(preferences.options()),
      scene_(document, options_, [&runController] { return runController.frame(); }),
      follower_(std::make_unique<Follower>(scene_.camera(), options_,
                                           [&runController] { return runController.frame(); })),
      controls_(std::make_unique<ViewControls>(*this, document, runController, options_, scene_.camera(),
                                               *follower_)),
      source_(std::make_unique<SourceFollower>(document)),
      input_(document, runController, explanationModel, server, options_, scene_.camera()),
      fitted_(overviewOf(document.map())) {
    scene_.setCovered([this] { return controls_->coveredAreas(); });
    scene_.addLayer([this, &comparison](Painter& painter, const SceneContent& content) {
        paintComparison(painter, content, comparison, document_.index());
    });
    scene_.addLayer(ConflictLayer());
    scene_.addLayer([this, &server](Painter& painter, const SceneContent& content) {
        paintServerSide(painter, content, server, input_.tools().isPressed() ? std::nullopt : pointerPlace());
    });
    scene_.addLayer([&explanationModel](Painter& painter, const SceneContent& content) {
        paintExplanation(painter, content, explanationModel);
        paintCapture(painter, content, explanationModel);
    });
    scene_.addLayer(
        [this](Painter& painter, const SceneContent& content) { paintScope(painter, content, document_); });
    scene_.addLayer(
        [this](Painter& painter, const SceneContent& /*content*/) { input_.tools().paint(painter); });
    scene_.addLayer(paintRulers);
    scene_.addLayer(paintBreakpointBanner);
    scene_.pictures().reportErrorsTo([this](const Error& error) { emit imageFailed(error); });
    setScene(&scene_);
    keepTranslated(this, [this] { setAccessibleName(tr("Map canvas")); });
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setInteractive(false);
    // Dropped files go to the window.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    connect(&document, &Document::changed, this, &Canvas::refresh);
    connect(&document, &Document::selectionChanged, this, &Canvas::refresh);
    connect(&document, &Document::gestureCancelled, viewport(), qOverload<>(&QWidget::update));
    connect(&explanationModel, &ExplanationModel::changed, this, &Canvas::refresh);
    connect(&comparison, &Comparison::changed, this, &Canvas::refresh);
    connect(&server.exported, &LiveExport::changed, this, &Canvas::refresh);
    connect(&server.checker, &Checker::changed, this, &Canvas::refresh);
    connect(&server.walker, &Walker::moved, this, &Canvas::refresh);
    connect(&server.log, &FollowedLog::changed, this, &Canvas::refresh);
    connect(&runController, &RunController::frameChanged, this, &Canvas::refresh);
    connect(&input_, &CanvasInput::changed, this, &Canvas::refresh);
    connect(&input_, &CanvasInput::viewChanged, this, &Canvas::viewChanged);
    connect(&input_, &CanvasInput::interacted, this, [this] { fitted_.reset(); });
    connect(&input_, &CanvasInput::toolRequested, this, &Canvas::toolRequested);
    connect(&input_, &CanvasInput::menuRequested, this, &Canvas::menuRequested);
    connect(&preferences, &Preferences::optionsChanged, this, &Canvas::refresh);
    connect(controls_.get(), &ViewControls::changed, this, &Canvas::refresh);
    connect(controls_.get(), &ViewControls::placePicked, this,
            [this](Vec2 place) { lookAt(place, camera().scale()); });
    connect(source_.get(), &SourceFollower::changed, this, &Canvas::takeArt);
    connectFollower(explanationModel);
}

void Canvas::takeArt() {
    scene_.setArt(source_->reading());
    // A view of the whole map takes in its art too.
    if (art() != nullptr && fitted_ && zoom_ != Zoom::Chosen) {
        fitted_ = scene_.extent();
        showWhole(*fitted_);
        emit viewChanged();
    }
    showChosenArtLayers();
    emit artChanged();
}

void Canvas::showArtLayer(const std::string& name, bool shown) {
    Preferences::setArtLayer(QString::fromStdString(document_.map().settings.importedFrom),
                             QString::fromStdString(name), shown);
    showChosenArtLayers();
}

void Canvas::showChosenArtLayers() {
    if (ArtView* view = scene_.art()) {
        view->showLayers(
            Preferences::artLayers(QString::fromStdString(document_.map().settings.importedFrom)));
    }
    refresh();
}

void Canvas::connectFollower(ExplanationModel& explanationModel) {
    connect(&runController_, &RunController::statusChanged, this, [this, wasActive = false]() mutable {
        if (std::exchange(wasActive, runController_.isActive()) != runController_.isActive()) {
            wasActive ? beginRun() : endRun();
        }
    });
    connect(&runController_, &RunController::frameChanged, this, [this] {
        // During a drag, the map must stay still under the pointer.
        if (document_.inGesture() && runController_.frame()) {
            return;
        }
        follower_->advance(runController_.isPlaying());
        if (zoom_ == Zoom::AsOpened && runController_.isPlaying() && follower_->zoomToPlay()) {
            zoom_ = Zoom::Chosen;
        }
    });
    // Queued, so that the follower has seen the frame first.
    connect(&explanationModel, &ExplanationModel::arrivedAt, follower_.get(), &Follower::show,
            Qt::QueuedConnection);
    connect(follower_.get(), &Follower::moved, this, &Canvas::cameraMoved);
    connect(follower_.get(), &Follower::changed, this, &Canvas::refresh);
    connect(follower_.get(), &Follower::changed, this, &Canvas::followingChanged);
    connect(&input_, &CanvasInput::interacted, follower_.get(), &Follower::rest);
    connect(&input_, &CanvasInput::panned, this, [this] {
        keptWhole_.reset();
        follower_->letGo();
    });
    connect(&input_, &CanvasInput::zoomed, this, [this] {
        keptWhole_.reset();
        zoom_ = Zoom::Chosen;
    });
}

void Canvas::beginRun() {
    follower_->beginRun();
    if (const Aabb extent = document_.map().extent(); camera().visibleArea().contains(extent)) {
        keptWhole_ = extent;
        beforeRun_ = camera();
    }
}

void Canvas::endRun() {
    // If only the run's panels moved the view, it goes back. They leave with the bottom left anchored.
    if (std::exchange(keptWhole_, std::nullopt) && !fitted_) {
        scene_.camera().setScale(beforeRun_.scale());
        scene_.camera().pan(QPointF(0, camera().size().height()) -
                            camera().toView(beforeRun_.toMap({0, beforeRun_.size().height()})));
        emit viewChanged();
    }
}

Canvas::~Canvas() {
    setScene(nullptr);
}

void Canvas::zoomBy(double factor) {
    zoomTo(camera().scale() * factor);
}

void Canvas::zoomTo(double scale) {
    const std::optional<Aabb> subject = follower_->isFollowing() ? follower_->subjectBounds() : std::nullopt;
    const Vec2 fixed =
        subject && camera().visibleArea().meets(*subject) ? subject->centre() : camera().centre();
    const QPointF before = camera().toView(fixed);
    scene_.camera().setScale(scale);
    scene_.camera().pan(before - camera().toView(fixed));
    zoom_ = Zoom::Chosen;
    cameraMoved();
}

void Canvas::fit(const Aabb& area) {
    showWhole(area);
    if (const std::optional<Aabb> subject = follower_->subjectBounds(); !subject || !area.meets(*subject)) {
        follower_->letGo();
    }
    follower_->rest();
    zoom_ = Zoom::Chosen;
    cameraMoved();
    fitted_ = area;
}

void Canvas::fitMap() {
    fit(art() != nullptr ? scene_.extent() : overviewOf(document_.map()));
    zoom_ = Zoom::WholeMap;
}

Aabb Canvas::selectionAsShown() const {
    const Frame* frame = runController_.frame();
    const Aabb inFrame = frame ? selectionBoundsIn(document_.index(), *frame) : Aabb::none();
    return inFrame.isNone() ? document_.selectionBounds() : inFrame;
}

void Canvas::showWhole(const Aabb& area) {
    scene_.camera().fit(area);
    if (options_.showRulers) {
        scene_.camera().pan(QPointF(rulerSize().width(), rulerSize().height()) / 2);
    }
}

void Canvas::lookAt(Vec2 centre, double scale) {
    if (centre == camera().centre()) {
        zoomTo(scale);
        return;
    }
    zoom_ = scale == camera().scale() ? zoom_ : Zoom::Chosen;
    follower_->letGo();
    scene_.camera().setScale(scale);
    scene_.camera().centreOn(centre);
    cameraMoved();
}

void Canvas::reveal(const Aabb& area) {
    if (!area.isNone() && !camera().visibleArea().meets(area)) {
        lookAt(area.centre(), camera().scale());
    }
}

void Canvas::pointOut(const Aabb& place) {
    if (std::max(place.size().x, place.size().z) < camera().metres(8) &&
        camera().scale() < Camera::normalScale / 4) {
        lookAt(place.centre(), Camera::normalScale);
    } else if (!camera().visibleArea().contains(place.centre())) {
        lookAt(place.centre(), camera().scale());
    }
}

void Canvas::pointOutWhole(const Aabb& place) {
    // Logical pixels on each side, for its frame, handles and captions.
    constexpr double margin = 48;
    const Aabb sight = areaInSight(camera(), options_);
    const Vec2 room = sight.size() * camera().scale() - Vec2{2 * margin, 2 * margin};
    const auto scaleToFit = [&](double pixels, double metres) {
        return metres > 0 ? std::max(pixels, margin) / metres : std::numeric_limits<double>::infinity();
    };
    const double fitting = std::min(scaleToFit(room.x, place.size().x), scaleToFit(room.z, place.size().z));
    const double wanted = std::min(fitting, Camera::normalScale);
    const bool keepsZoom = camera().scale() >= wanted / 2 && camera().scale() <= fitting;
    if (!keepsZoom || !sight.contains(place.grown(camera().metres(margin / 2)))) {
        const double scale = keepsZoom ? camera().scale() : wanted;
        const Vec2 offRulers = (camera().centre() - sight.centre()) * (camera().scale() / scale);
        lookAt(place.centre() + offRulers, scale);
    }
}

void Canvas::resizeEvent(QResizeEvent* event) {
    // When editing, anchor the top left corner, so that a new notice or panel does not shift the map
    // sideways. During a run, anchor the bottom left, so that the panels below do not cover the level's
    // ground.
    const bool keepsBottom =
        std::exchange(resizedInRun_, runController_.isActive()) || runController_.isActive();
    const auto anchor = [&] { return QPointF(0, keepsBottom ? camera().size().height() : 0); };
    const Vec2 corner = camera().toMap(anchor());
    const bool wasLaidOut = event->oldSize().isValid() && isVisible();
    scene_.resize(viewport()->size());
    if (fitted_) {
        showWhole(*fitted_);
    } else if (wasLaidOut) {
        scene_.camera().pan(anchor() - camera().toView(corner));
    }
    if (const Aabb sight = areaInSight(camera(), options_); keptWhole_ && !sight.contains(*keptWhole_)) {
        if (const Vec2 by = keptWhole_->centre() - sight.centre(); sight.moved(by).contains(*keptWhole_)) {
            scene_.camera().centreOn(camera().centre() + by);
        } else if (zoom_ != Zoom::Chosen) {
            showWhole(*keptWhole_);
        }
    }
    controls_->arrange();
    QGraphicsView::resizeEvent(event);
    emit viewChanged();
}

void Canvas::cameraMoved() {
    fitted_.reset();
    keptWhole_.reset();
    input_.followPointer(QGuiApplication::keyboardModifiers());
}

void Canvas::refresh() {
    if (const auto shape = input_.cursor(); shape && viewport()->cursor().shape() != *shape) {
        viewport()->setCursor(*shape);
    }
    controls_->arrange();
    viewport()->update();
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(input_.overridesShortcut(*static_cast<QKeyEvent*>(event)));
        return true;
    }
    return QGraphicsView::event(event);
}

bool Canvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        input_.mouseLeave();
    }
    if (const auto* gesture = dynamic_cast<QNativeGestureEvent*>(event);
        gesture && gesture->gestureType() == Qt::ZoomNativeGesture) {
        scene_.camera().zoom(1 + gesture->value(), gesture->position());
        zoom_ = Zoom::Chosen;
        cameraMoved();
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

void Canvas::focusInEvent(QFocusEvent* event) {
    // The user may be back from changing a sprite in another program.
    if (event->reason() == Qt::ActiveWindowFocusReason) {
        scene_.pictures().forgetStaleImages();
    }
    QGraphicsView::focusInEvent(event);
    refresh();
}

void Canvas::focusOutEvent(QFocusEvent* event) {
    input_.focusLost();
    QGraphicsView::focusOutEvent(event);
}

} // namespace carom::editor
