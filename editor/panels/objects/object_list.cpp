#include "editor/panels/objects/object_list.h"

#include "core/map/edit/groups.h"
#include "editor/panels/objects/object_row.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QToolTip>

namespace carom::editor {

ObjectList::ObjectList() {
    setModel(&model_);
    setItemDelegate(new ObjectRowDelegate(model_, this));
    setAccessibleName(tr("Objects"));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(ObjectRowDelegate::height);
    verticalHeader()->setDefaultSectionSize(ObjectRowDelegate::height);
}

ObjectList::~ObjectList() {
    setModel(nullptr);
}

void ObjectList::setDocument(Document* document) {
    disconnect(subscription_);
    model_.setDocument(document);
    if (document) {
        subscription_ = connect(document, &Document::selectionChanged, this, &ObjectList::followSelection);
        followSelection();
    }
}

void ObjectList::followSelection() {
    viewport()->update();
    const Selection& keys = model_.document()->selection();
    std::optional<int> row = keys.empty() || choosing_ ? std::nullopt : model_.rowOf(keys.front());
    if (!row) {
        return;
    }
    // A stack stays one row, and shows how many of its objects are selected.
    if (const ObjectListModel::Row shown = model_.at(*row);
        keys.size() == 1 && shown.branch->collapsed && !shown.stack) {
        model_.setCollapsed(*row, false);
        row = model_.rowOf(keys.front());
    }
    anchorRow_ = *row;
    setCurrentIndex(model_.index(*row));
    scrollTo(currentIndex());
}

void ObjectList::selectListed() {
    if (model_.rowCount() > 0) {
        anchorRow_ = 0;
        choose(model_.rowCount() - 1, Qt::ShiftModifier);
    }
}

void ObjectList::renameSelected() {
    followSelection();
    if (currentIndex().isValid() && model_.at(currentIndex().row()).stack != nullptr) {
        model_.setCollapsed(currentIndex().row(), false);
        followSelection();
    }
    if (currentIndex().isValid()) {
        edit(currentIndex());
    }
}

void ObjectList::choose(int row, Qt::KeyboardModifiers modifiers) {
    const bool isRange = modifiers.testFlag(Qt::ShiftModifier);
    const bool adds = modifiers.testFlag(Qt::ControlModifier);
    anchorRow_ = isRange ? std::min(anchorRow_, model_.rowCount() - 1) : row;
    Selection keys = adds ? model_.document()->selection() : Selection();
    for (int i = std::min(row, anchorRow_); i <= std::max(row, anchorRow_); ++i) {
        const ObjectListModel::Branch& branch = *model_.at(i).branch;
        if (const IndexedObject* entry = model_.at(i).object) {
            if (!adds || isRange || std::erase(keys, entry->key) == 0) {
                keys.push_back(entry->key);
            }
        } else if (!isRange || branch.collapsed) {
            keys.insert(keys.end(), branch.keys.begin(), branch.keys.end());
        }
    }
    choosing_ = true;
    if (model_.at(row).object == nullptr) {
        model_.document()->leaveGroup();
    }
    model_.document()->select(std::move(keys));
    choosing_ = false;
    emit objectsChosen();
}

void ObjectList::setCollapsed(int row, bool collapsed) {
    const int heading = model_.at(row).branch->row;
    model_.setCollapsed(row, collapsed);
    setCurrentIndex(model_.index(heading));
}

void ObjectList::toggle(std::string group, bool GroupState::* flag) {
    GroupState state = model_.document()->map().settings.stateOfGroup(group);
    state.*flag = !(state.*flag);
    const QString hides = state.hidden ? tr("Hide Group") : tr("Show Group");
    const QString locks = state.locked ? tr("Lock Group") : tr("Unlock Group");
    const QString selects = state.asOne ? tr("Select Group as One") : tr("Select Members Singly");
    const QString name = flag == &GroupState::hidden ? hides : locks;
    model_.document()->edit(flag == &GroupState::asOne ? selects : name,
                            [&](const Map& map) { return setGroupState(map, group, state); });
}

bool ObjectList::pressSwitch(int row, QPoint point) {
    const ObjectListModel::Row shown = model_.at(row);
    const QRect area =
        visualRect(model_.index(row)).adjusted(shown.depth * ObjectRowDelegate::stackIndent, 0, 0, 0);
    if (shown.object) {
        return false;
    }
    if (ObjectRowDelegate::arrowArea(area).contains(point)) {
        setCollapsed(row, !shown.branch->collapsed);
    } else if (shown.isGroup() && ObjectRowDelegate::eyeArea(area).contains(point)) {
        toggle(shown.heading->group, &GroupState::hidden);
    } else if (shown.isGroup() && ObjectRowDelegate::lockArea(area).contains(point)) {
        toggle(shown.heading->group, &GroupState::locked);
    } else if (shown.isGroup() && ObjectRowDelegate::asOneArea(area).contains(point)) {
        toggle(shown.heading->group, &GroupState::asOne);
    } else {
        return false;
    }
    return true;
}

QVariant ObjectList::inputMethodQuery(Qt::InputMethodQuery query) const {
    // Disable the input method, or on an editable row it would swallow the tools' shortcuts.
    return query == Qt::ImEnabled ? QVariant(false) : QTableView::inputMethodQuery(query);
}

bool ObjectList::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QModelIndex index = indexAt(help->pos());
        if (index.isValid() && model_.at(index.row()).isGroup() &&
            ObjectRowDelegate::asOneArea(visualRect(index)).contains(help->pos())) {
            QToolTip::showText(help->globalPos(),
                               tr("Whether the group is selected, moved and copied as one"), this);
            return true;
        }
    }
    return QTableView::viewportEvent(event);
}

void ObjectList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (event->button() != Qt::LeftButton || !model_.document()) {
        return;
    }
    if (!index.isValid()) {
        model_.document()->select({});
    } else if (!pressSwitch(index.row(), event->pos())) {
        setCurrentIndex(index);
        choose(index.row(), event->modifiers());
    }
}

void ObjectList::mouseMoveEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (event->buttons() == Qt::LeftButton && index.isValid() && currentIndex().isValid() &&
        index != currentIndex()) {
        setCurrentIndex(index);
        choose(index.row(), event->modifiers() | Qt::ShiftModifier);
    }
}

void ObjectList::mouseDoubleClickEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid() || event->button() != Qt::LeftButton || pressSwitch(index.row(), event->pos())) {
        return;
    }
    if (index.flags().testFlag(Qt::ItemIsEditable)) {
        edit(index);
    } else if (const ObjectListModel::Row shown = model_.at(index.row()); !shown.object) {
        setCollapsed(index.row(), !shown.branch->collapsed);
    }
}

void ObjectList::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    const int key = event->key();
    if (before.isValid() && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        setCollapsed(before.row(), key == Qt::Key_Left);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (state() != EditingState && before.flags().testFlag(Qt::ItemIsEditable)) {
            edit(before);
        }
    } else {
        QTableView::keyPressEvent(event);
        if (currentIndex().isValid() && (currentIndex() != before || key == Qt::Key_Space)) {
            choose(currentIndex().row(), event->modifiers() & Qt::ShiftModifier);
        }
    }
}

void ObjectList::contextMenuEvent(QContextMenuEvent* event) {
    const QModelIndex index =
        event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (!index.isValid()) {
        return;
    }
    const ObjectListModel::Row shown = model_.at(index.row());
    const IndexedObject* entry = shown.object;
    const std::string group = shown.heading->group;
    const IndexedObject* first = entry ? entry : model_.document()->index().find(shown.branch->keys.front());
    if (!shown.isGroup() && (group.empty() || first->isSelectable())) {
        if (!entry || !entry->selected) {
            choose(index.row(), {});
        }
        emit menuRequested(event->globalPos());
        return;
    }
    const GroupState state = model_.document()->map().settings.stateOfGroup(group);
    const QPersistentModelIndex heading = model_.index(shown.headingRow);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(state.hidden ? tr("&Show Group") : tr("&Hide Group"), this,
                    [this, group] { toggle(group, &GroupState::hidden); });
    menu->addAction(state.locked ? tr("Un&lock Group") : tr("&Lock Group"), this,
                    [this, group] { toggle(group, &GroupState::locked); });
    menu->addAction(state.asOne ? tr("Select &Members Singly") : tr("Select Group as &One"), this,
                    [this, group] { toggle(group, &GroupState::asOne); });
    menu->addAction(tr("&Rename Group"), this, [this, heading] { edit(heading); });
    menu->addAction(tr("&Ungroup"), this, [this, group] {
        model_.document()->edit(tr("Ungroup"), [&](const Map& map) { return renameGroup(map, group, {}); });
    });
    menu->popup(event->globalPos());
}

} // namespace carom::editor
