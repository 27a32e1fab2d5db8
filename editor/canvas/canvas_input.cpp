#include "editor/canvas/canvas_input.h"

#include "core/map/edit/edits.h"
#include "core/map/platforming/platformers.h"
#include "editor/base/snap_grid.h"
#include "editor/canvas/layers/layers.h"
#include "editor/server/server_side.h"
#include "editor/tools/select/cell_edits.h"
#include "editor/tools/selecting.h"

#include <QApplication>
#include <QTimer>

#include <algorithm>
#include <cmath>
#include <utility>

namespace carom::editor {
namespace {

/// Zero for any other key.
Vec2 arrowDirection(int key) {
    const auto is = [&](Qt::Key arrow) { return key == arrow ? 1.0 : 0.0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Up) - is(Qt::Key_Down)};
}

bool isCommandKey(const QKeyEvent& event) {
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

/// Some platforms report a modifier key's own event with the modifiers as they were before it.
Qt::KeyboardModifiers modifiersAfter(const QKeyEvent& event, bool held) {
    Qt::KeyboardModifiers modifiers = event.modifiers();
    if (event.key() == Qt::Key_Shift || event.key() == Qt::Key_Control) {
        modifiers.setFlag(event.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier, held);
    }
    return modifiers;
}

} // namespace

CanvasInput::CanvasInput(Document& document, RunController& runController, ExplanationModel& explanationModel,
                         ServerSide& server, const Options& options, Camera& camera)
    : document_(document), runController_(runController), camera_(camera),
      context_{document,
               runController,
               explanationModel,
               server,
               options,
               camera,
               [this](ToolId toolId) {
                   // Deferred, because the switch destroys the tool that asks for it.
                   QTimer::singleShot(0, this, [this, toolId] { emit toolRequested(toolId); });
               },
               [this] { emit changed(); }},
      tools_(context_) {
    connect(&runController, &RunController::statusChanged, this, [this] {
        if (!runController_.isActive()) {
            characterKeys_.releaseAll();
            shootKeyHeld_ = shootButtonHeld_ = false;
        }
    });
    connect(&runController, &RunController::statusChanged, this, [this, wasPlaying = false]() mutable {
        const Frame* frame = runController_.frame();
        if (std::exchange(wasPlaying, runController_.isPlaying()) && !wasPlaying && frame != nullptr &&
            frame->hit) {
            haltUnnoticed_.setRemainingTime(std::chrono::milliseconds(700));
        }
    });
}

void CanvasInput::setTool(ToolId toolId) {
    const bool changes = toolId != tools_.toolId();
    if (changes) {
        releaseMovementKeys();
    }
    tools_.setTool(toolId);
    if (changes && toolId != ToolId::TerrainSelect && document_.selectedCells()) {
        document_.select(document_.selection());
    }
    emit changed();
}

std::optional<Qt::CursorShape> CanvasInput::cursor() const {
    if (panning_ || spaceHeld_) {
        return panning_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    }
    if (tools_.isPressed()) {
        return std::nullopt;
    }
    return runController_.isPlaying() && runController_.hasShots() ? Qt::CrossCursor : tools_.cursor();
}

std::optional<Vec2> CanvasInput::pointerPlace() const {
    return pointer_ ? std::optional(camera_.toMap(*pointer_)) : std::nullopt;
}

void CanvasInput::followPointer(Qt::KeyboardModifiers modifiers) {
    if (pointer_) {
        tools_.move({camera_.toMap(*pointer_), modifiers});
    }
    aim();
    emit changed();
    emit viewChanged();
}

void CanvasInput::aim() {
    const std::optional<Vec2> place = pointerPlace();
    runController_.aim(place && (shootKeyHeld_ || shootButtonHeld_) ? std::optional(roundEdited(*place))
                                                                    : std::nullopt);
}

Pointer CanvasInput::pointerOf(const QSinglePointEvent& event) const {
    return {camera_.toMap(event.position()), event.modifiers()};
}

bool CanvasInput::isMeantToShoot(const QMouseEvent& event) const {
    if (event.button() != Qt::LeftButton || !runController_.hasShots() || tools_.toolId() != ToolId::Select) {
        return false;
    }
    const Frame* frame = runController_.frame();
    const bool isOver = frame != nullptr && frame->state.game.isOver();
    return runController_.isPlaying() ||
           (!event.modifiers().testFlag(Qt::ControlModifier) && (isOver || !haltUnnoticed_.hasExpired()));
}

void CanvasInput::mousePress(const QMouseEvent& event) {
    pointer_ = event.position();
    if (!isMeantToShoot(event)) {
        emit interacted();
    }
    const bool onRuler = context_.options.showRulers &&
                         (pointer_->x() < rulerSize().width() || pointer_->y() < rulerSize().height());
    if (event.button() == Qt::MiddleButton || (event.button() == Qt::LeftButton && spaceHeld_)) {
        panning_ = true;
    } else if (isMeantToShoot(event)) {
        shootButtonHeld_ = runController_.isPlaying();
        aim();
    } else if (event.button() == Qt::LeftButton && !onRuler) {
        tools_.press(pointerOf(event));
    }
    emit changed();
}

void CanvasInput::mouseDoubleClick(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton || spaceHeld_ || isMeantToShoot(event)) {
        mousePress(event);
        return;
    }
    tools_.doubleClick(pointerOf(event));
    emit changed();
}

void CanvasInput::mouseMove(const QMouseEvent& event) {
    if (panning_ && pointer_) {
        camera_.pan(event.position() - *pointer_);
        emit panned();
    }
    pointer_ = event.position();
    followPointer(event.modifiers());
}

void CanvasInput::mouseRelease(const QMouseEvent& event) {
    if (event.button() == Qt::LeftButton && std::exchange(shootButtonHeld_, false)) {
        aim();
    } else if (event.button() == Qt::LeftButton) {
        tools_.release(pointerOf(event));
    }
    panning_ = panning_ && (event.buttons().testFlag(Qt::MiddleButton) ||
                            (spaceHeld_ && event.buttons().testFlag(Qt::LeftButton)));
    emit changed();
}

void CanvasInput::mouseLeave() {
    // Keep the position while a popup is open, since its command applies where it was opened.
    if (!tools_.isPressed() && !panning_ && QApplication::activePopupWidget() == nullptr) {
        pointer_.reset();
        tools_.leave();
        followPointer({});
    }
}

void CanvasInput::wheel(const QWheelEvent& event) {
    constexpr double zoomPerNotch = 1.2;
    constexpr double pixelsPerNotch = 60;
    const QPointF notches = QPointF(event.angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        // Exponential, so that many small deltas zoom as much as one large one.
        camera_.zoom(std::pow(zoomPerNotch, notches.y()), event.position());
        emit zoomed();
    } else {
        const QPointF delta =
            event.pixelDelta().isNull() ? notches * pixelsPerNotch : QPointF(event.pixelDelta());
        const bool sideways = event.modifiers().testFlag(Qt::ShiftModifier) && delta.x() == 0;
        camera_.pan(sideways ? delta.transposed() : delta);
        emit panned();
    }
    emit interacted();
    pointer_ = event.position();
    followPointer(event.modifiers());
}

void CanvasInput::contextMenu(const QContextMenuEvent& event) {
    if (document_.inGesture()) {
        document_.cancelGesture();
        return;
    }
    if (event.reason() == QContextMenuEvent::Mouse &&
        !isOnSelectedCells(document_, camera_.toMap(event.pos()))) {
        const Selection stack = objectsAt(context_, camera_.toMap(event.pos()));
        if (std::ranges::none_of(stack,
                                 [&](ObjectKey key) { return document_.index().find(key)->selected; })) {
            selectByClick(context_, {camera_.toMap(event.pos()), {}});
        }
    }
    emit menuRequested(event.globalPos());
}

bool CanvasInput::overridesShortcut(const QKeyEvent& event) const {
    const bool follows = event.keyCombination() == (Qt::SHIFT | Qt::Key_F);
    return !follows && (drivesCharacter(event) || isStrayLetter(event) || tools_.wantsKey(event.key()));
}

bool CanvasInput::isStrayLetter(const QKeyEvent& event) const {
    const Frame* frame = runController_.frame();
    return runController_.isPlaying() && frame != nullptr && !frame->state.characters.empty() &&
           !isCommandKey(event) && event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z;
}

bool CanvasInput::drivesCharacter(const QKeyEvent& event) const {
    const bool walks = tools_.toolId() == ToolId::Walk && event.key() != Qt::Key_Space;
    const bool shoots = event.key() == Qt::Key_F && runController_.hasShots();
    return (runController_.isActive() || walks) && !document_.isCapture() && !isCommandKey(event) &&
           (CharacterKeys::drives(event.key()) || shoots);
}

bool CanvasInput::keyPress(const QKeyEvent& event) {
    const Vec2 direction = arrowDirection(event.key());
    if (drivesCharacter(event) || event.key() == Qt::Key_Space || event.key() == Qt::Key_Shift ||
        event.key() == Qt::Key_Control) {
        holdKey(event, true);
    } else if (tools_.wantsKey(event.key())) {
        tools_.pressKey(event.key());
    } else if (event.key() == Qt::Key_Escape) {
        escape();
    } else if (direction != Vec2{} && !document_.inGesture() && !runController_.isActive()) {
        nudge(direction, event.modifiers());
    } else {
        return false;
    }
    emit changed();
    return true;
}

void CanvasInput::holdKey(const QKeyEvent& event, bool held) {
    if (event.isAutoRepeat()) {
        return;
    }
    if (event.key() == Qt::Key_Space) {
        spaceHeld_ = held && (!runController_.isActive() || document_.isCapture());
    }
    if (event.key() == Qt::Key_F) {
        shootKeyHeld_ = held;
    }
    if (tools_.toolId() == ToolId::Walk) {
        characterKeys_.setHeld(event.key(), held);
        context_.server.walker.steer(characterKeys_.input().move);
    } else if (runController_.isActive()) {
        characterKeys_.setHeld(event.key(), held);
        runController_.setInput(characterKeys_.input(hasLadders(document_.map())));
    }
    followPointer(modifiersAfter(event, held));
}

void CanvasInput::escape() {
    if (document_.inGesture()) {
        document_.cancelGesture();
    } else if (tools_.toolId() != ToolId::Select && !document_.selectedCells()) {
        emit toolRequested(ToolId::Select);
    } else if (!document_.enteredGroup().empty() && !document_.selectedCells() &&
               !runController_.isActive()) {
        document_.leaveGroup();
    } else {
        document_.select({});
    }
}

void CanvasInput::nudge(Vec2 direction, Qt::KeyboardModifiers modifiers) {
    const double steps = modifiers.testFlag(Qt::ShiftModifier) ? 4 : 1;
    if (document_.selectedCells()) {
        const Cell by{static_cast<int>(direction.x * steps), static_cast<int>(direction.z * steps)};
        const Selection keys = document_.selection();
        editCells(document_, tr("Nudge"), keys,
                  [&](const Map& map) { return moveCells(map, *document_.selectedCells(), keys, by); });
        return;
    }
    if (document_.selection().empty()) {
        camera_.pan(QPointF(-direction.x, direction.z) * 40 * steps);
        emit interacted();
        followPointer(QGuiApplication::keyboardModifiers());
        return;
    }
    SnapGrid grid = shownGrid(context_.options);
    if (modifiers.testFlag(Qt::AltModifier)) {
        grid.step = grid.units.inPixels ? 1 : grid.step * 0.1;
    }
    const double step = grid.stepInMetres() * steps;
    document_.editSelection(tr("Nudge"), [&](const Map& map, auto keys) {
        return keepWholePixels(moveObjects(map, keys, direction * step));
    });
}

void CanvasInput::releaseMovementKeys() {
    characterKeys_.releaseAll();
    runController_.releaseKeys();
    context_.server.walker.steer({});
}

void CanvasInput::focusLost() {
    if (tools_.isPressed()) {
        document_.cancelGesture();
    }
    spaceHeld_ = false;
    panning_ = false;
    shootKeyHeld_ = shootButtonHeld_ = false;
    releaseMovementKeys();
    emit changed();
}

} // namespace carom::editor
