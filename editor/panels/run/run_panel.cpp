#include "editor/panels/run/run_panel.h"

namespace carom::editor {

RunPanel::RunPanel(const PanelContext& context) : title_(context.title) {
    connect(&context.workspace, &Workspace::currentMapChanged, this,
            [this, &workspace = context.workspace] { attach(workspace.current()); });
    connect(&context.workspace, &Workspace::unitsChanged, this, &RunPanel::refreshIfShown);
}

void RunPanel::attach(MapTab* tab) {
    runController_ = tab ? &tab->runController() : nullptr;
    explanationModel_ = tab ? &tab->explanationModel() : nullptr;
    subscription_ = std::make_unique<QObject>();
    if (tab) {
        subscribe(*subscription_);
    }
    refreshIfShown();
}

void RunPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refreshIfShown();
}

void RunPanel::refreshIfShown() {
    if (isVisible() && runController_ != nullptr) {
        refresh();
    }
}

} // namespace carom::editor
