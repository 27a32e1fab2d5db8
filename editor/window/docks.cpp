#include "editor/base/text.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/objects/object_list.h"
#include "editor/widgets/widgets.h"
#include "editor/window/bars.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QMainWindow>
#include <QUndoView>

namespace carom::editor {

QDockWidget* addDock(QMainWindow& window, Qt::DockWidgetArea area, const QString& id, const QString& title,
                     QWidget* content) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(id);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setTitleBarWidget(new PanelTitle(title));
    dock->setWidget(content);
    window.addDockWidget(area, dock);
    return dock;
}

void addDocks(const WindowParts& parts) {
    QMainWindow& window = parts.window;
    auto* objects = new ObjectList;
    auto* filter = new QLineEdit;
    auto* inspector = new Inspector;
    auto* history = new QUndoView;
    history->setAccessibleName(Tr::tr("History"));
    history->setEmptyLabel(Tr::tr("As opened"));
    history->setFrameShape(QFrame::NoFrame);
    history->setUniformItemSizes(true);
    history->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    // The side panels reach the full height, and a panel at the bottom lies between them.
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* objectDock =
        addDock(window, Qt::LeftDockWidgetArea, "objects", Tr::tr("Objects"), withFilterBox(objects, filter));
    QDockWidget* historyDock = addDock(window, Qt::LeftDockWidgetArea, "history", Tr::tr("History"), history);
    QDockWidget* inspectorDock =
        addDock(window, Qt::RightDockWidgetArea, "inspector", Tr::tr("Inspector"), inspector);
    parts.panels = {objectDock, filter, objects, inspectorDock};
    window.resizeDocks({objectDock, inspectorDock}, {230, 316}, Qt::Horizontal);
    window.resizeDocks({objectDock, historyDock}, {600, 170}, Qt::Vertical);

    auto* title = static_cast<PanelTitle*>(inspectorDock->titleBarWidget());
    QObject::connect(inspector, &Inspector::subjectChanged, title, &PanelTitle::setTexts);
    QObject::connect(inspector, &Inspector::terrainRequested, &parts.workspace, &Workspace::terrainRequested);
    QObject::connect(objects, &ObjectList::menuRequested, &parts.workspace, &Workspace::menuRequested);
    QObject::connect(objects, &ObjectList::objectsChosen, objects,
                     [parts] { parts.tab().canvas().reveal(parts.document().selectionBounds()); });
    QObject::connect(&parts.workspace, &Workspace::currentMapChanged, objects, [=] {
        MapTab* tab = parts.workspace.current();
        objects->setDocument(tab ? &tab->document() : nullptr);
        inspector->inspect(tab ? &tab->document() : nullptr, tab ? &tab->simulation() : nullptr);
        history->setStack(tab ? &tab->document().history() : nullptr);
    });
}

} // namespace carom::editor
