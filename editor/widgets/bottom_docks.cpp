#include "editor/widgets/bottom_docks.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QTimer>

#include <algorithm>

namespace carom::editor {

void fitBottomDocks(QMainWindow& window, QDockWidget* dock) {
    QList<QDockWidget*> stack;
    QList<int> heights;
    for (QDockWidget* other : window.findChildren<QDockWidget*>()) {
        if (other->isVisible() && window.dockWidgetArea(other) == Qt::BottomDockWidgetArea) {
            stack.append(other);
            const int least = other->sizeHint().height();
            heights.append(other == dock ? least : std::max(other->height(), least));
        }
    }
    QTimer::singleShot(0, dock, [&window, stack, heights] {
        window.resizeDocks(stack, heights, Qt::Vertical);
        // The old separators are not painted over otherwise.
        window.update();
    });
}

} // namespace carom::editor
