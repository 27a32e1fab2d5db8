#include "editor/base/text.h"
#include "editor/drawing/theme.h"
#include "editor/panels/run/run_panel.h"

#include <QPainter>

namespace carom::editor {
namespace {

/// A bar for each of the last steps, split by phase, over the counts of the frame on show.
class MonitorPanel : public RunPanel {
public:
    explicit MonitorPanel(const PanelContext& context)
        : RunPanel(context), options_(context.preferences.options()) {
        setAccessibleName(Tr::tr("Step time"));
        setMinimumHeight(64 + 2 * fontMetrics().lineSpacing());
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

protected:
    void subscribe(const QObject& link) override {
        refreshOn(runController(), &RunController::overviewChanged, link);
    }

    void refresh() override {
        const Frame* frame = runController().frame();
        costs_ = frame ? frame->costs : std::vector<StepCost>();
        counts_ = frame ? Tr::tr("pairs tested %L1 · contacts %L2 · asleep %L3 · %4")
                              .arg(frame->report.pairsTested)
                              .arg(frame->report.contacts.size())
                              .arg(frame->state.sleep.sleepers.size())
                              .arg(locale().formattedDataSize(
                                  static_cast<qint64>(runController().overview().bytes), 1))
                        : QString();
        setAccessibleDescription(counts_);
        setToolTip(
            Tr::tr("The history takes this much of its budget of %1.")
                .arg(locale().formattedDataSize(static_cast<qint64>(runController().overview().budget), 0)));
        setTitle(Tr::tr("Step time"),
                 costs_.empty() ? QString()
                                : Tr::tr("%1 ms").arg(1000 * percentileSeconds(0.5, recentSteps), 0, 'g', 2));
        update();
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = themeFor(options_.lightTheme);
        const std::array phases{std::tuple{&PhaseTimes::broad, theme.accent, Tr::tr("broad")},
                                std::tuple{&PhaseTimes::narrow, theme.hitbox, Tr::tr("narrow")},
                                std::tuple{&PhaseTimes::response, theme.guide, Tr::tr("response")}};
        const int line = fontMetrics().lineSpacing();
        const QRectF plot = QRectF(rect()).adjusted(14, 4, -12, -10 - 2 * line);
        QPainter painter(this);
        painter.fillRect(plot, QColor(theme.field));
        // One slow step must not flatten the rest.
        const double tallest = costs_.empty() ? 1 : 1.2 * percentileSeconds(0.95, costs_.size()) + 1e-9;
        const double wide = plot.width() / Debugger::costsKept;
        double x = plot.right() - wide * static_cast<double>(costs_.size());
        for (const StepCost& cost : costs_) {
            double foot = plot.bottom();
            for (const auto& [phase, colour, name] : phases) {
                const double top = std::max(foot - plot.height() * (cost.times.*phase) / tallest, plot.top());
                painter.fillRect(QRectF(x, top, wide, foot - top), QColor::fromRgba(faded(colour, 0.8)));
                foot = top;
            }
            x += wide;
        }
        QPointF pen(plot.left(), plot.bottom() + 4 + fontMetrics().ascent());
        for (const auto& [phase, colour, name] : phases) {
            painter.setPen(QColor(colour));
            painter.drawText(pen, name);
            pen.rx() += fontMetrics().horizontalAdvance(name) + 12;
        }
        painter.setPen(QColor(theme.mutedText));
        painter.drawText(QPointF(plot.left(), pen.y() + line),
                         fontMetrics().elidedText(counts_, Qt::ElideRight, static_cast<int>(plot.width())));
    }

private:
    static constexpr std::size_t recentSteps = 30;

    /// A percentile of the last steps' times, with `share` from 0 to 1.
    double percentileSeconds(double share, std::size_t steps) const {
        std::vector<double> totals;
        for (const StepCost& cost : std::span(costs_).last(std::min(steps, costs_.size()))) {
            totals.push_back(cost.times.total());
        }
        std::ranges::sort(totals);
        return totals[static_cast<std::size_t>(share * static_cast<double>(totals.size()))];
    }

    const Options& options_;
    std::vector<StepCost> costs_;
    QString counts_;
};

} // namespace

PanelDescriptor monitorPanel() {
    return {.name = "monitor",
            .title = Tr::tr("Step time"),
            .dock = DockId::Bottom,
            .runOnly = RunOnly{.setting = {"debugger/monitor", false}, .menuText = Tr::tr("&Step Time")},
            .make = [](const PanelContext& context) { return new MonitorPanel(context); }};
}

} // namespace carom::editor
