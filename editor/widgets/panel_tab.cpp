#include "editor/widgets/panel_tab.h"

#include "editor/base/text.h"

#include <QStyle>

#include <utility>

namespace carom::editor {

PanelTab::PanelTab(const QString& label) {
    setProperty("look", "tab");
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    setLabel(label);
}

void PanelTab::setLabel(const QString& label) {
    label_ = label;
    const QString name = withoutMnemonics(label);
    setText(count_ ? tr("%1 (%2)").arg(name, locale().toString(qulonglong{*count_})) : name);
}

void PanelTab::setCount(std::optional<std::size_t> count, const char* look) {
    count_ = count;
    setLabel(label_);
    if (property("tone").toString() != look) {
        setProperty("tone", look);
        style()->polish(this);
        update();
    }
}

void PanelTab::setAvailable(bool available) {
    if (std::exchange(isAvailable_, available) != available) {
        emit availabilityChanged();
    }
}

void PanelTab::setEmpty(bool empty) {
    if (std::exchange(isEmpty_, empty) != empty) {
        emit emptinessChanged();
    }
}

} // namespace carom::editor
