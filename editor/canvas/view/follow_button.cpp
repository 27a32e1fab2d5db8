#include "editor/canvas/view/follow_button.h"

#include "editor/drawing/theme.h"

#include <QPainter>

namespace carom::editor {
namespace {

QFont followButtonFont(QFont font) {
    font.setPixelSize(11);
    return font;
}

} // namespace

FollowButton::FollowButton(const Options& options, QWidget* parent)
    : QAbstractButton(parent), options_(options) {
    setObjectName("followButton");
    // The keys must go on driving the character.
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::PointingHandCursor);
    hide();
}

void FollowButton::display(const QString& words, bool isFollowing) {
    if (std::exchange(isFollowing_, isFollowing) != isFollowing || words != accessibleName()) {
        setAccessibleName(words);
        resize(QFontMetrics(followButtonFont(font())).size(Qt::TextSingleLine, words) + QSize(30, 10));
        update();
    }
    setVisible(!words.isEmpty());
}

void FollowButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = themeFor(options_.lightTheme);
    const QColor mark(isFollowing_ ? theme.accent : theme.mutedText);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(isFollowing_ ? theme.accent : theme.axis));
    painter.setBrush(QColor::fromRgba(faded(theme.canvas, 0.9)));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.setPen(mark);
    painter.setBrush(isFollowing_ ? QBrush(mark) : QBrush());
    painter.drawEllipse(QPointF(12, height() / 2.0), 3.5, 3.5);
    painter.setFont(followButtonFont(font()));
    painter.setPen(QColor(theme.text));
    painter.drawText(rect().adjusted(22, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine, accessibleName());
}

} // namespace carom::editor
