#include "editor/canvas/canvas.h"
#include "editor/tools/selecting.h"

#include <QApplication>
#include <QMouseEvent>

namespace carom::editor {

Pointer Canvas::pointerOf(const QSinglePointEvent& event) const {
    return {camera().toMap(event.position()), event.modifiers()};
}

bool Canvas::viewportEvent(QEvent* event) {
    // A popup takes the pointer, but its command is meant for the place where it was opened.
    if (event->type() == QEvent::Leave && !tools_.isPressed() && !panning_ &&
        QApplication::activePopupWidget() == nullptr) {
        pointer_.reset();
        tools_.leave();
        followPointer({});
    }
    if (const auto* gesture = dynamic_cast<QNativeGestureEvent*>(event);
        gesture && gesture->gestureType() == Qt::ZoomNativeGesture) {
        scene_.camera().zoom(1 + gesture->value(), gesture->position());
        cameraMoved();
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

bool Canvas::isMeantToShoot(const QMouseEvent& event) const {
    if (event.button() != Qt::LeftButton || !simulation_.hasShots() || tools_.kind() != ToolKind::Select) {
        return false;
    }
    const Frame* frame = simulation_.frame();
    const bool isOver = frame != nullptr && frame->state.game.isOver();
    return simulation_.isPlaying() ||
           (!event.modifiers().testFlag(Qt::ControlModifier) && (isOver || !haltUnnoticed_.hasExpired()));
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (!isMeantToShoot(*event)) {
        fitted_.reset();
    }
    const bool onRuler =
        options_.showRulers && (pointer_->x() < rulerSize.width() || pointer_->y() < rulerSize.height());
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && spaceHeld_)) {
        panning_ = true;
    } else if (isMeantToShoot(*event)) {
        shootButtonHeld_ = simulation_.isPlaying();
        aim();
    } else if (event->button() == Qt::LeftButton && !onRuler) {
        tools_.press(pointerOf(*event));
    }
    refresh();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || spaceHeld_ || isMeantToShoot(*event)) {
        mousePressEvent(event);
        return;
    }
    tools_.doubleClick(pointerOf(*event));
    refresh();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (panning_ && pointer_) {
        scene_.camera().pan(event->position() - *pointer_);
    }
    pointer_ = event->position();
    followPointer(event->modifiers());
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && std::exchange(shootButtonHeld_, false)) {
        aim();
    } else if (event->button() == Qt::LeftButton) {
        tools_.release(pointerOf(*event));
    }
    panning_ = panning_ && (event->buttons().testFlag(Qt::MiddleButton) ||
                            (spaceHeld_ && event->buttons().testFlag(Qt::LeftButton)));
    refresh();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr double zoomPerNotch = 1.2;
    constexpr double pixelsPerNotch = 60;
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        // A power, so that many small deltas come to the same as one large one.
        scene_.camera().zoom(std::pow(zoomPerNotch, notches.y()), event->position());
    } else {
        const QPointF way =
            event->pixelDelta().isNull() ? notches * pixelsPerNotch : QPointF(event->pixelDelta());
        const bool sideways = event->modifiers().testFlag(Qt::ShiftModifier) && way.x() == 0;
        scene_.camera().pan(sideways ? way.transposed() : way);
    }
    fitted_.reset();
    pointer_ = event->position();
    followPointer(event->modifiers());
    event->accept();
}

void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    if (document_.inGesture()) {
        document_.cancelGesture();
        return;
    }
    if (event->reason() == QContextMenuEvent::Mouse) {
        const Selection stack = objectsAt(context_, camera().toMap(event->pos()));
        if (std::ranges::none_of(stack,
                                 [&](ObjectKey key) { return document_.index().find(key)->selected; })) {
            document_.select(stack.empty() ? Selection() : Selection{stack.front()});
        }
    }
    emit menuRequested(event->globalPos());
}

} // namespace carom::editor
