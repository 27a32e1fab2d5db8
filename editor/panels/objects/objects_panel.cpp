#include "editor/panels/objects/objects_panel.h"

#include "editor/base/text.h"
#include "editor/panels/objects/object_list.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace carom::editor {

ObjectsPanel::ObjectsPanel(const PanelContext& context) : list_(new ObjectList), filter_(new QLineEdit) {
    filter_->setPlaceholderText(tr("Filter by name, type or id"));
    filter_->setAccessibleName(tr("Filter objects"));
    filter_->setToolTip(tr("Enter selects all that match"));
    filter_->setClearButtonEnabled(true);
    connect(filter_, &QLineEdit::textChanged, list_, &ObjectList::setFilter);
    connect(filter_, &QLineEdit::returnPressed, list_, &ObjectList::selectListed);

    auto* column = new QVBoxLayout(this);
    auto* inset = new QHBoxLayout;
    column->setContentsMargins({});
    inset->setContentsMargins(12, 4, 12, 0);
    inset->addWidget(filter_);
    column->addLayout(inset);
    column->addWidget(list_);
    setMinimumWidth(200);

    Workspace& workspace = context.workspace;
    connect(list_, &ObjectList::menuRequested, &workspace, &Workspace::menuRequested);
    connect(list_, &ObjectList::objectsChosen, this, [&workspace] {
        MapTab& tab = *workspace.current();
        tab.canvas().reveal(tab.canvas().selectionAsShown());
    });
    connect(&workspace, &Workspace::currentMapChanged, this, [this, &workspace] {
        list_->setDocument(workspace.current() ? &workspace.current()->document() : nullptr);
    });
}

void ObjectsPanel::focusFilter() {
    filter_->setFocus(Qt::ShortcutFocusReason);
}

void ObjectsPanel::renameSelected() {
    filter_->clear();
    list_->renameSelected();
}

PanelDescriptor objectsPanel() {
    return {.name = "objects",
            .title = Tr::tr("Objects"),
            .dock = DockId::Lists,
            .make = [](const PanelContext& context) { return new ObjectsPanel(context); }};
}

} // namespace carom::editor
