#include "editor/base/text.h"
#include "editor/panels/run/run_panel.h"
#include "editor/panels/run/timeline_bar.h"
#include "editor/widgets/widgets.h"

#include <QBoxLayout>
#include <QMenu>

namespace carom::editor {
namespace {

QString comparisonOf(const RunOverview& overview) {
    const bool isGhost = overview.baseline == Baseline::Ghost;
    if (overview.firstDifference) {
        return (isGhost ? Tr::tr("Differs from the ghost from frame %1")
                        : Tr::tr("Differs from the recording from frame %1"))
            .arg(*overview.firstDifference);
    }
    if (overview.baseline == Baseline::None) {
        return {};
    }
    return (isGhost ? Tr::tr("The same as before, up to frame %1") : Tr::tr("As recorded, up to frame %1"))
        .arg(overview.sameUpTo);
}

class TimelinePanel : public RunPanel {
public:
    explicit TimelinePanel(const PanelContext& context)
        : RunPanel(context), bar_(new TimelineBar(context.preferences.options())) {
        breakpoints_->setMenu(context.actions[action::simulationBreakpoints]->menu());
        breakpoints_->setPopupMode(QToolButton::InstantPopup);
        auto* row = new QHBoxLayout;
        row->setSpacing(4);
        row->addWidget(breakpoints_);
        row->addSpacing(12);
        row->addWidget(inputLabel_);
        addLatch(*row, "←", Tr::tr("Hold left"), {{-1, 0}});
        addLatch(*row, "→", Tr::tr("Hold right"), {{1, 0}});
        addLatch(*row, "↑", Tr::tr("Hold up"), {{0, 1}});
        addLatch(*row, "↓", Tr::tr("Hold down"), {{0, -1}});
        addLatch(*row, Tr::tr("Jump"), Tr::tr("Jump in the next step"), {{}, true});
        row->addSpacing(12);
        comparison_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        comparison_->setObjectName("comparison");
        row->addWidget(comparison_, 1);
        row->addWidget(goToDifference_);
        row->addWidget(forget_);
        row->addWidget(stopShort_);
        auto* column = new QVBoxLayout(this);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        column->setContentsMargins(14, 4, 12, 5);
        column->setSpacing(4);
        column->addWidget(bar_, 1);
        column->addLayout(row);

        connect(bar_, &QAbstractSlider::actionTriggered, this,
                [this] { runController().goTo(bar_->sliderPosition()); });
        connect(goToDifference_, &QToolButton::clicked, this,
                [this] { runController().goTo(runController().overview().firstDifference.value_or(0)); });
        connect(forget_, &QToolButton::clicked, this, [this] { runController().forgetGhost(); });
        connect(stopShort_, &QToolButton::clicked, this, [this] { runController().stopShort(); });
    }

protected:
    void subscribe(const QObject& link) override {
        for (const auto signal :
             {&RunController::overviewChanged, &RunController::inputChanged, &RunController::statusChanged}) {
            refreshOn(runController(), signal, link);
        }
    }

    void refresh() override {
        const RunOverview& overview = runController().overview();
        const Frame* frame = runController().frame();
        const bool isWorking = runController().isBehind() && !runController().isPlaying();
        const std::int64_t now = frame ? frame->state.frame : 0;
        bar_->display(overview, isWorking ? -1 : now);
        const double seconds = frame ? static_cast<double>(now) / frame->world->settings().tickRate : 0;
        const std::int64_t last = std::max(overview.frames, overview.goal);
        stopShort_->setVisible(overview.goal > overview.recorded);
        setTitle(Tr::tr("Timeline"),
                 overview.recorded < last
                     ? Tr::tr("simulating frame %1 of %2").arg(overview.recorded).arg(last)
                     : Tr::tr("frame %1 of %2 · %3 s").arg(now).arg(overview.frames).arg(seconds, 0, 'f', 2));

        const std::size_t breakpoints = runController().breakpoints().size();
        breakpoints_->setText(breakpoints == 0 ? Tr::tr("Breakpoints")
                                               : Tr::tr("Breakpoints: %1").arg(breakpoints));
        comparison_->setText(comparisonOf(overview));
        goToDifference_->setVisible(overview.firstDifference.has_value());
        forget_->setVisible(overview.baseline == Baseline::Ghost);

        const bool takesInput = frame != nullptr && !frame->state.characters.empty();
        const Input next = runController().nextInput();
        inputLabel_->setVisible(takesInput);
        for (const auto& [button, part] : latches_) {
            button->setVisible(takesInput);
            button->setChecked(part.jump ? next.jump : dot(part.move, next.move) > 0);
        }
    }

private:
    void addLatch(QBoxLayout& row, const QString& text, const QString& name, const Input& part) {
        QToolButton* button = smallButton(text, name);
        button->setCheckable(true);
        row.addWidget(button);
        latches_.emplace_back(button, part);
        connect(button, &QToolButton::clicked, this, [this, part] { runController().toggleLatch(part); });
    }

    TimelineBar* bar_;
    QToolButton* breakpoints_ = smallButton({}, Tr::tr("Breakpoints"));
    QLabel* inputLabel_ = plainLabel(Tr::tr("Input"), "muted");
    std::vector<std::pair<QToolButton*, Input>> latches_;
    QLabel* comparison_ = new ElidedLabel("muted");
    QToolButton* goToDifference_ =
        smallButton(Tr::tr("Go There"), Tr::tr("Go to the first frame that differs"));
    QToolButton* forget_ = smallButton(Tr::tr("Clear"), Tr::tr("Forget the run before the change"));
    QToolButton* stopShort_ =
        smallButton(Tr::tr("Stop Here"), Tr::tr("Stop at the last frame that has been simulated"));
};

} // namespace

PanelDescriptor timelinePanel() {
    return {.name = "timeline",
            .title = Tr::tr("Timeline"),
            .dock = DockId::Bottom,
            .runOnly = RunOnly{.setting = {"debugger/timeline", true}, .menuText = Tr::tr("&Timeline")},
            .make = [](const PanelContext& context) { return new TimelinePanel(context); }};
}

} // namespace carom::editor
