#include "core/map/edit/edits.h"
#include "editor/canvas/canvas.h"
#include "editor/server/server_side.h"

#include <QKeyEvent>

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

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        event->setAccepted(drivesCharacter(key) || isStrayLetter(key) || tools_.wantsKey(key.key()));
        return true;
    }
    return QGraphicsView::event(event);
}

bool Canvas::isStrayLetter(const QKeyEvent& event) const {
    const Frame* frame = simulation_.frame();
    return simulation_.isPlaying() && frame != nullptr && !frame->state.characters.empty() &&
           !isCommandKey(event) && event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z;
}

bool Canvas::drivesCharacter(const QKeyEvent& event) const {
    const bool walks = tools_.kind() == ToolKind::Walk && event.key() != Qt::Key_Space;
    const bool shoots = event.key() == Qt::Key_F && simulation_.hasShots();
    return (simulation_.isActive() || walks) && !isCommandKey(event) &&
           (CharacterKeys::drives(event.key()) || shoots);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const Vec2 direction = arrowDirection(event->key());
    if (drivesCharacter(*event) || event->key() == Qt::Key_Space || event->key() == Qt::Key_Shift ||
        event->key() == Qt::Key_Control) {
        holdKey(*event, true);
    } else if (tools_.wantsKey(event->key())) {
        tools_.pressKey(event->key());
    } else if (event->key() == Qt::Key_Escape) {
        escape();
    } else if (direction != Vec2{} && !document_.inGesture() && !simulation_.isActive()) {
        nudge(direction, event->modifiers());
    } else {
        event->ignore();
    }
    refresh();
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    holdKey(*event, false);
}

void Canvas::holdKey(const QKeyEvent& event, bool held) {
    if (event.isAutoRepeat()) {
        return;
    }
    if (event.key() == Qt::Key_Space) {
        spaceHeld_ = held && !simulation_.isActive();
    }
    if (event.key() == Qt::Key_F) {
        shootKeyHeld_ = held;
    }
    if (tools_.kind() == ToolKind::Walk) {
        characterKeys_.setHeld(event.key(), held);
        context_.server.walker.steer(characterKeys_.input().move);
    } else if (simulation_.isActive()) {
        characterKeys_.setHeld(event.key(), held);
        simulation_.setInput(characterKeys_.input());
    }
    followPointer(modifiersAfter(event, held));
}

void Canvas::escape() {
    if (document_.inGesture()) {
        document_.cancelGesture();
    } else if (tools_.kind() != ToolKind::Select) {
        emit toolRequested(ToolKind::Select);
    } else {
        document_.select({});
    }
}

void Canvas::nudge(Vec2 direction, Qt::KeyboardModifiers modifiers) {
    const double steps = modifiers.testFlag(Qt::ShiftModifier) ? 4 : 1;
    if (document_.selection().empty()) {
        scene_.camera().pan(QPointF(-direction.x, direction.z) * 40 * steps);
        cameraMoved();
        return;
    }
    const double step = options_.gridStep * steps * (modifiers.testFlag(Qt::AltModifier) ? 0.1 : 1);
    document_.editSelection(
        tr("Nudge"), [&](const Map& map, auto keys) { return moveObjects(map, keys, direction * step); });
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
    // Whatever is held now is released where the canvas cannot see it.
    if (tools_.isPressed()) {
        document_.cancelGesture();
    }
    spaceHeld_ = false;
    panning_ = false;
    shootKeyHeld_ = shootButtonHeld_ = false;
    characterKeys_.releaseAll();
    simulation_.releaseKeys();
    context_.server.walker.steer({});
    QGraphicsView::focusOutEvent(event);
    refresh();
}

} // namespace carom::editor
