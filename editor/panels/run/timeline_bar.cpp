#include "editor/panels/run/timeline_bar.h"

#include "editor/drawing/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace carom::editor {
namespace {

constexpr double barMargin = 8;

} // namespace

TimelineBar::TimelineBar(const Options& options) : options_(options) {
    setAccessibleName(tr("Frame"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setPageStep(60);
    setMinimumSize(200, 40);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TimelineBar::display(const RunOverview& overview, std::int64_t frame) {
    overview_ = overview;
    setRange(0, static_cast<int>(std::min<std::int64_t>(overview.frames, std::numeric_limits<int>::max())));
    if (!isSliderDown() && frame >= 0) {
        setValue(static_cast<int>(frame));
    }
    update();
}

double TimelineBar::pixelsPerFrame() const {
    constexpr int minFrames = 120;
    return (width() - 2 * barMargin) / std::max(maximum(), minFrames);
}

double TimelineBar::placeOf(std::int64_t frame) const {
    return barMargin + static_cast<double>(frame) * pixelsPerFrame();
}

void TimelineBar::paintActivity(QPainter& painter) const {
    if (overview_.activity.empty()) {
        return;
    }
    const double busiest = std::max(std::ranges::max(overview_.activity), 2U);
    const double wide = std::clamp(static_cast<double>(overview_.stretch) * pixelsPerFrame() - 1, 1.5, 4.0);
    for (std::int64_t stretch = 0; stretch < std::ssize(overview_.activity); ++stretch) {
        if (const std::uint32_t contacts = overview_.activity[stretch]; contacts > 0) {
            const double tall = 2 + (height() - 22) * std::sqrt(contacts / busiest);
            painter.fillRect(
                QRectF(placeOf(stretch * overview_.stretch) - wide / 2, height() - 4 - tall, wide, tall),
                QColor::fromRgba(faded(themeFor(options_.lightTheme).hitbox, 0.75)));
        }
    }
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = themeFor(options_.lightTheme);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(hasFocus() ? theme.accent : theme.border));
    painter.setBrush(QColor(theme.field));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.setPen(Qt::NoPen);
    painter.fillRect(
        QRectF(QPointF(barMargin, height() - 4), QPointF(placeOf(overview_.recorded), height() - 3)),
        QColor(theme.axis));

    if (const auto differs = overview_.firstDifference) {
        const double from = placeOf(*differs);
        painter.fillRect(QRectF(from, 1, std::max(placeOf(maximum()) - from, 0.0), height() - 2),
                         QColor::fromRgba(faded(theme.guide, 0.1)));
        painter.fillRect(QRectF(from - 1, 1, 2, height() - 2), QColor(theme.guide));
    }
    paintActivity(painter);
    painter.fillRect(QRectF(placeOf(sliderPosition()) - 1, 0, 2, height()), QColor(theme.selection));
    painter.setBrush(QColor(theme.danger));
    double last = -barMargin;
    for (const std::int64_t frame : overview_.marks) {
        if (const double x = placeOf(frame); x - last >= 3) {
            painter.drawPolygon(QPolygonF({{x, 3}, {x + 4.5, 8.5}, {x, 14}, {x - 4.5, 8.5}}));
            last = x;
        }
    }
    painter.setBrush(QColor(theme.warning));
    last = -barMargin;
    for (const std::int64_t frame : overview_.findings) {
        if (const double x = placeOf(frame); x - last >= 3) {
            painter.drawPolygon(QPolygonF({{x - 5.5, 1}, {x + 5.5, 1}, {x, 11}}));
            last = x;
        }
    }
}

void TimelineBar::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        setSliderDown(true);
        mouseMoveEvent(event);
    }
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event) {
    if (!isSliderDown()) {
        return;
    }
    const double x = event->position().x();
    std::int64_t frame = std::llround((x - barMargin) / pixelsPerFrame());
    // In a long run a pixel is many frames, so a click on a mark means the mark.
    const auto away = [&](std::int64_t mark) { return std::abs(placeOf(mark) - x); };
    std::vector<std::int64_t> marks = overview_.findings;
    marks.insert(marks.end(), overview_.marks.begin(), overview_.marks.end());
    if (const auto mark = std::ranges::min_element(marks, {}, away);
        mark != marks.end() && away(*mark) < 5 && event->position().y() < 16) {
        frame = *mark;
    }
    setSliderPosition(static_cast<int>(std::clamp<std::int64_t>(frame, 0, maximum())));
}

void TimelineBar::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
}

} // namespace carom::editor
