#include "editor/panels/run/run_panel.h"

namespace carom::editor {

void RunPanel::attach(RunController* simulation, ExplanationModel* inquiry) {
    simulation_ = simulation;
    inquiry_ = inquiry;
    subscription_ = std::make_unique<QObject>();
    if (simulation) {
        subscribe(*subscription_);
    }
    refreshIfShown();
}

void RunPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refreshIfShown();
}

void RunPanel::refreshIfShown() {
    if (isVisible() && simulation_ != nullptr) {
        refresh();
    }
}

} // namespace carom::editor
