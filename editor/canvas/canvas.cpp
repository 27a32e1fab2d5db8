#include "editor/canvas/canvas.h"

#include "editor/base/language.h"
#include "editor/canvas/debug_layers.h"
#include "editor/canvas/server_layers.h"

#include <QGuiApplication>
#include <QResizeEvent>

namespace carom::editor {

namespace {

/// All of a map. A blank one gets room to draw in, above the origin, where terrain can go.
Aabb overviewOf(const Map& map) {
    const bool isBlank = map.objects.empty() && map.terrain->isAbsent();
    return isBlank ? map.extent().merged(Aabb{{0, 0}, {24, 14}}) : map.extent();
}

} // namespace

Canvas::Canvas(Document& document, RunController& simulation, ExplanationModel& inquiry, ServerSide& server,
               const Preferences& preferences)
    : document_(document), simulation_(simulation), options_(preferences.options()),
      scene_(document, options_, [&simulation] { return simulation.frame(); }),
      context_{document,
               simulation,
               inquiry,
               server,
               options_,
               scene_.camera(),
               [this](ToolKind kind) {
                   // Later, since the tool that asks is destroyed by the switch.
                   QTimer::singleShot(0, this, [this, kind] { emit toolRequested(kind); });
               }},
      tools_(context_), fitted_(overviewOf(document.map())) {
    scene_.addLayer([this](Painter& painter, const SceneContent& content) {
        paintServerSide(painter, content, context_.server,
                        simulation_.isActive() || tools_.isPressed() ? std::nullopt : pointerPlace());
    });
    scene_.addLayer([&inquiry](Painter& painter, const SceneContent& content) {
        paintInquiry(painter, content, inquiry);
    });
    scene_.addLayer([this](Painter& painter, const SceneContent& /*content*/) { tools_.paint(painter); });
    scene_.addLayer(paintRulers);
    scene_.addLayer(paintBreakpointBanner);
    scene_.pictures().reportFaultsTo([this](const Error& error) { emit imageFailed(error); });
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
    connect(&inquiry, &ExplanationModel::changed, this, &Canvas::refresh);
    connect(&server.exported, &LiveExport::changed, this, &Canvas::refresh);
    connect(&server.checker, &Checker::changed, this, &Canvas::refresh);
    connect(&server.walker, &Walker::moved, this, &Canvas::refresh);
    connect(&server.log, &FollowedLog::changed, this, &Canvas::refresh);
    connect(&simulation, &RunController::frameChanged, this, &Canvas::refresh);
    connect(&simulation, &RunController::statusChanged, this, [this] {
        if (!simulation_.isActive()) {
            characterKeys_.releaseAll();
            shootKeyHeld_ = shootButtonHeld_ = false;
        }
    });
    connect(&simulation, &RunController::statusChanged, this, [this, wasPlaying = false]() mutable {
        const Frame* frame = simulation_.frame();
        if (std::exchange(wasPlaying, simulation_.isPlaying()) && !wasPlaying && frame != nullptr &&
            frame->hit) {
            haltUnnoticed_.setRemainingTime(std::chrono::milliseconds(700));
        }
    });
    connect(&preferences, &Preferences::optionsChanged, this, &Canvas::refresh);
}

Canvas::~Canvas() {
    setScene(nullptr);
}

void Canvas::zoomBy(double factor) {
    scene_.camera().zoom(factor, QRectF(viewport()->rect()).center());
    cameraMoved();
}

void Canvas::fit(const Aabb& area) {
    showWhole(area);
    cameraMoved();
    fitted_ = area;
}

void Canvas::fitMap() {
    fit(overviewOf(document_.map()));
}

void Canvas::showWhole(const Aabb& area) {
    scene_.camera().fit(area);
    if (options_.showRulers) {
        scene_.camera().pan(QPointF(rulerSize.width(), rulerSize.height()) / 2);
    }
}

void Canvas::lookAt(Vec2 centre, double scale) {
    scene_.camera().setScale(scale);
    scene_.camera().centreOn(centre);
    cameraMoved();
}

void Canvas::reveal(const Aabb& area) {
    if (!area.isNone() && !camera().visibleArea().meets(area)) {
        lookAt(area.centre(), camera().scale());
    }
}

void Canvas::setTool(ToolKind kind) {
    if (kind != tools_.kind()) {
        characterKeys_.releaseAll();
        simulation_.releaseKeys();
        context_.server.walker.steer({});
    }
    tools_.setTool(kind);
    refresh();
}

std::optional<Vec2> Canvas::pointerPlace() const {
    return pointer_ ? std::optional(camera().toMap(*pointer_)) : std::nullopt;
}

void Canvas::resizeEvent(QResizeEvent* event) {
    // The top left corner stays, so that a notice or a panel that appears does not move the map sideways.
    // The debugger's panels come and go below the canvas, and must not cover a level's ground.
    const bool keepsBottom = std::exchange(resizedInRun_, simulation_.isActive()) || simulation_.isActive();
    const auto anchor = [&] { return QPointF(0, keepsBottom ? camera().size().height() : 0); };
    const Vec2 corner = camera().toMap(anchor());
    const bool wasLaidOut = event->oldSize().isValid() && isVisible();
    scene_.resize(viewport()->size());
    if (fitted_) {
        showWhole(*fitted_);
    } else if (wasLaidOut) {
        scene_.camera().pan(anchor() - camera().toView(corner));
    }
    QGraphicsView::resizeEvent(event);
    emit viewChanged();
}

void Canvas::cameraMoved() {
    fitted_.reset();
    followPointer(QGuiApplication::keyboardModifiers());
}

void Canvas::followPointer(Qt::KeyboardModifiers modifiers) {
    if (pointer_) {
        tools_.move({camera().toMap(*pointer_), modifiers});
    }
    aim();
    refresh();
    emit viewChanged();
}

void Canvas::aim() {
    const std::optional<Vec2> place = pointerPlace();
    simulation_.aim(place && (shootKeyHeld_ || shootButtonHeld_) ? std::optional(roundEdited(*place))
                                                                 : std::nullopt);
}

void Canvas::refresh() {
    const Qt::CursorShape cursor =
        simulation_.isPlaying() && simulation_.hasShots() ? Qt::CrossCursor : tools_.cursor();
    if (panning_ || spaceHeld_) {
        viewport()->setCursor(panning_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    } else if (!tools_.isPressed() && viewport()->cursor().shape() != cursor) {
        viewport()->setCursor(cursor);
    }
    viewport()->update();
}

} // namespace carom::editor
