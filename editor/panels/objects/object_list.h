#pragma once

#include "editor/panels/objects/object_list_model.h"

#include <QTableView>

namespace carom::editor {

/// The rows of the object list: it selects, renames, and hides and locks groups.
class ObjectList : public QTableView {
    Q_OBJECT

public:
    ObjectList();
    ~ObjectList() override;

    /// Null when no map is open.
    void setDocument(Document* document);
    void setFilter(const QString& filter) { model_.setFilter(filter); }
    /// Selects everything that the filter lets through.
    void selectListed();
    /// Starts renaming the first selected object.
    void renameSelected();

signals:
    /// The user chose objects here, which may be out of view.
    void objectsChosen();
    void menuRequested(QPoint globalPosition);

protected:
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void followSelection();
    void choose(int row, Qt::KeyboardModifiers modifiers);
    /// False if the point is on none of the heading's switches.
    bool pressSwitch(int row, QPoint point);
    void setCollapsed(int row, bool collapsed);
    void toggle(std::string group, bool GroupState::* flag);

    ObjectListModel model_;
    QMetaObject::Connection subscription_;
    /// Where a Shift-click's range starts.
    int anchorRow_ = 0;
    bool choosing_ = false;
};

} // namespace carom::editor
