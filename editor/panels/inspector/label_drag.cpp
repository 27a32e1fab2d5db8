#include "editor/panels/inspector/label_drag.h"

#include "editor/widgets/widgets.h"

#include <QWidget>

#include <cmath>

namespace carom::editor {

LabelDrag::LabelDrag(QWidget& label, Target target, std::optional<int> width)
    : QObject(&label), label_(label), target_(std::move(target)), width_(width) {
    label.installEventFilter(this);
    if (!width) {
        label.setCursor(Qt::SizeHorCursor);
    }
}

bool LabelDrag::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        if (const auto& press = *static_cast<QMouseEvent*>(event);
            press.button() == Qt::LeftButton && grips(press)) {
            last_ = press.globalPosition().toPoint();
        }
        return last_.has_value();
    case QEvent::MouseMove:
        follow(*static_cast<QMouseEvent*>(event));
        return last_.has_value();
    case QEvent::MouseButtonRelease:
    case QEvent::Hide:
        finish(DragStage::Ended);
        return false;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        if (!axis_) {
            return false;
        }
        // No command may change the map or the selection under the drag.
        event->accept();
        if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            finish(DragStage::Cancelled);
        }
        return true;
    default:
        return false;
    }
}

void LabelDrag::follow(const QMouseEvent& event) {
    constexpr int pixelsPerStep = 4;
    if (!last_) {
        if (width_) {
            label_.setCursor(grips(event) ? Qt::SizeHorCursor : Qt::IBeamCursor);
        }
        return;
    }
    const QPoint moved = event.globalPosition().toPoint() - *last_;
    if (!axis_) {
        if (moved.manhattanLength() < pixelsPerStep) {
            return;
        }
        commitTyping();
        axis_ = std::abs(moved.x()) >= std::abs(moved.y()) ? Qt::Horizontal : Qt::Vertical;
        steps_ = 0;
        label_.grabKeyboard();
        target_.stage(DragStage::Began);
    }
    const int whole = (axis_ == Qt::Horizontal ? moved.x() : -moved.y()) / pixelsPerStep;
    if (whole == 0) {
        return;
    }
    *last_ += (axis_ == Qt::Horizontal ? QPoint(whole, 0) : QPoint(0, -whole)) * pixelsPerStep;
    const double coarse = event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    steps_ += whole * (event.modifiers().testFlag(Qt::ControlModifier) ? 0.1 : coarse);
    target_.change(steps_, *axis_);
}

void LabelDrag::finish(DragStage stage) {
    last_.reset();
    if (std::exchange(axis_, std::nullopt)) {
        label_.releaseKeyboard();
        target_.stage(stage);
    }
}

} // namespace carom::editor
