#include "editor/window/docks/panel_dock.h"

#include "editor/drawing/icons.h"

#include <QBoxLayout>

#include <algorithm>

namespace carom::editor {

PanelDock::PanelDock(const QString& name, bool hasTabs)
    : hasTabs_(hasTabs), tabs_(new QHBoxLayout), titles_(new QHBoxLayout) {
    setObjectName(name);
    auto* strip = new QWidget;
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addLayout(tabs_);
    if (hasTabs) {
        // Logical pixels. It is fixed, so that no count or note can move the canvas.
        constexpr int stripHeight = 24;
        strip->setFixedHeight(stripHeight);
        row->setContentsMargins(6, 0, 6, 0);
        row->addStretch(1);
    }
    row->addLayout(titles_);
    row->addWidget(fold_);
    titles_->setContentsMargins(0, 0, hasTabs ? 4 : 0, 0);
    setTitleBarWidget(strip);
    setWidget(new QWidget);
    (new QVBoxLayout(widget()))->setContentsMargins({});

    fold_->setFocusPolicy(Qt::NoFocus);
    fold_->setIconSize({14, 14});
    fold_->hide();
    connect(fold_, &QToolButton::clicked, this,
            [this] { view_.isFolded ? emit opened(view_.front) : emit folded(); });
}

void PanelDock::add(PanelId id, const Page& page) {
    pages_[id] = page;
    tabs_->addWidget(page.tab);
    titles_->addWidget(page.title);
    widget()->layout()->addWidget(page.content);
    page.tab->hide();
    page.content->hide();
    if (hasTabs_) {
        page.title->showOnlyNote();
    }
    connect(page.tab, &QToolButton::clicked, this, [this, id] {
        view_.canFold && !view_.isFolded && view_.front == id ? emit folded() : emit opened(id);
    });
}

void PanelDock::display(const DockView& view) {
    view_ = view;
    if (view.listed.empty()) {
        hide();
        return;
    }
    // Hiding comes first, so that the window never has to make room for two panels.
    for (const auto& [id, page] : pages_) {
        const bool isOpen = id == view.front && !view.isFolded;
        page.tab->setVisible(hasTabs_ && std::ranges::count(view.listed, id) > 0);
        page.tab->setChecked(isOpen);
        if (id != view.front) {
            page.title->hide();
        }
        if (!isOpen) {
            page.content->hide();
        }
    }
    const Page& front = pages_.at(view.front);
    front.title->show();
    front.content->setVisible(!view.isFolded);
    fold_->setVisible(view.canFold);
    fold_->setIcon(themedIcon(view.isFolded ? "right" : "down"));
    fold_->setToolTip(view.isFolded ? tr("Unfold the panel") : tr("Fold the panel"));

    const int oneLine = view.isEmpty && !view.isFolded ? fontMetrics().lineSpacing() + 10 : 0;
    const int fixedHeight = view.isFolded || view.isEmpty ? oneLine : widget()->sizeHint().height();
    widget()->setMinimumHeight(oneLine);
    widget()->setMaximumHeight(isResizable() ? QWIDGETSIZE_MAX : fixedHeight);
    show();
}

bool PanelDock::isResizable() const {
    return !view_.listed.empty() && !view_.isFolded && !view_.isEmpty &&
           pages_.at(view_.front).content->sizePolicy().verticalPolicy() != QSizePolicy::Fixed;
}

} // namespace carom::editor
