#include "editor/base/text.h"
#include "editor/panels/panel_descriptor.h"

#include <QUndoView>

namespace carom::editor {
namespace {

QWidget* makeHistoryView(const PanelContext& context) {
    auto* history = new QUndoView;
    history->setAccessibleName(Tr::tr("History"));
    history->setEmptyLabel(Tr::tr("As opened"));
    history->setFrameShape(QFrame::NoFrame);
    history->setUniformItemSizes(true);
    history->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QObject::connect(&context.workspace, &Workspace::currentMapChanged, history, [context, history] {
        MapTab* tab = context.workspace.current();
        history->setStack(tab ? &tab->document().history() : nullptr);
    });
    return history;
}

} // namespace

PanelDescriptor historyPanel() {
    return {.name = "history",
            .title = Tr::tr("History"),
            .dock = DockId::Lists,
            .closedByDefault = true,
            .make = makeHistoryView};
}

} // namespace carom::editor
