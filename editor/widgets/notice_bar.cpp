#include "editor/widgets/notice_bar.h"

#include "editor/base/text.h"
#include "editor/drawing/icons.h"
#include "editor/widgets/widgets.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace carom::editor {

NoticeBar::NoticeBar() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
}

void NoticeBar::post(const Notice& notice) {
    constexpr std::array looks{"information", "warning", "error"};
    dismiss(notice.topic);
    auto* strip = new QFrame;
    strip->setProperty("notice", looks[static_cast<std::size_t>(notice.tone)]);
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(12, 6, 6, 6);

    QLabel* text = plainLabel(notice.text);
    text->setObjectName("notice");
    text->setWordWrap(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path has no place to wrap, and must not widen the window.
    text->setMinimumWidth(1);
    row->addWidget(text, 1);
    for (const Notice::Button& choice : notice.buttons) {
        auto* button = new QPushButton(choice.text);
        connect(button, &QPushButton::clicked, this, choice.run);
        row->addWidget(button);
    }
    auto* close = new QToolButton;
    close->setIcon(themedIcon("close"));
    close->setAccessibleName(Tr::tr("Dismiss notice"));
    connect(close, &QToolButton::clicked, this, [this, topic = notice.topic] { dismiss(topic); });
    row->addWidget(close);

    layout()->addWidget(strip);
    strip->show();
    strips_[notice.topic] = strip;
}

void NoticeBar::dismiss(Notice::Topic topic) {
    if (const auto strip = strips_.extract(topic)) {
        // Otherwise the keyboard would go on to a button of the next notice.
        if (strip.mapped()->isAncestorOf(window()->focusWidget()) && parentWidget() != nullptr) {
            parentWidget()->setFocus();
        }
        strip.mapped()->hide();
        strip.mapped()->deleteLater();
    }
}

} // namespace carom::editor
