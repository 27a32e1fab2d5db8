#pragma once

#include "editor/workspace/workspace.h"

#include <QListWidget>

class QMenu;

namespace carom::editor {

/// The current map's prefabs and the starters, as thumbnails to click or to drag onto the canvas.
class PrefabPalette : public QListWidget {
public:
    /// `menu` has the commands for the chosen prefab.
    PrefabPalette(Workspace& workspace, const Options& options, QMenu& menu);

    /// Paints one entry, whose thumbnail is made when it is first seen.
    void paintEntry(QPainter& painter, const QStyleOptionViewItem& option, int row) const;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Press {
        /// The tool to go back to after a drop.
        ToolId tool = ToolId::Select;
        /// The pointer has left the palette.
        bool isDragging = false;
    };

    void refresh();
    bool isPlacing() const;
    /// Hands an event at a point of the screen to the canvas. False if the point is not over it.
    bool sendToCanvas(QEvent::Type type, QPointF onScreen, Qt::KeyboardModifiers modifiers) const;
    void drop(QPointF onScreen, Qt::KeyboardModifiers modifiers, ToolId toolAfter);

    Workspace& workspace_;
    const Options& options_;
    QMenu& menu_;
    std::vector<PrefabPtr> prefabs_;
    mutable std::map<PrefabPtr, QImage> thumbnails_;
    bool isLight_ = false;
    bool wasPlacing_ = false;
    bool isRefreshing_ = false;
    std::optional<Press> press_;
};

} // namespace carom::editor
