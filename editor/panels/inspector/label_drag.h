#pragma once

#include <QMouseEvent>
#include <QObject>

#include <functional>
#include <optional>

class QWidget;

namespace carom::editor {

/// The edits between `Began` and either end each replace the last, and make one undo step or none.
enum class DragStage { Began, Ended, Cancelled };

/// Turns a drag of a number's label into changes of the number. Shift makes the steps ten times larger, Ctrl
/// ten times smaller, and Escape cancels.
class LabelDrag : public QObject {
public:
    struct Target {
        std::function<void(DragStage)> stage;
        /// Is given the steps since the press, positive to the right and upward. `axis` is the one along
        /// which the drag began.
        std::function<void(double steps, Qt::Orientation axis)> change;
    };

    /// The label owns it. With a `width`, only that many pixels at its left take the drag.
    LabelDrag(QWidget& label, Target target, std::optional<int> width = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool grips(const QMouseEvent& event) const { return !width_ || event.position().x() < *width_; }
    void follow(const QMouseEvent& event);
    void finish(DragStage stage);

    QWidget& label_;
    Target target_;
    std::optional<int> width_;
    /// On the screen; empty while the button is up.
    std::optional<QPoint> last_;
    /// Empty until the pointer has moved far enough to count as a drag.
    std::optional<Qt::Orientation> axis_;
    double steps_ = 0;
};

} // namespace carom::editor
