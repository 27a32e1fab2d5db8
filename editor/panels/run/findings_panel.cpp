#include "core/capture/playback/captured_explanation.h"
#include "editor/base/text.h"
#include "editor/panels/run/run_panel.h"

#include <QAbstractTableModel>
#include <QBoxLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPointer>
#include <QStyledItemDelegate>
#include <QTableView>

namespace carom::editor {
namespace {

/// A capture's findings, and then its bad frames. The columns are the place, the kind and the sentence.
class FindingRows : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Rows are added and changed in place, so that a live game does not upset the user's choice or
    /// scrolling. Gives false if nothing changed.
    bool display(const std::shared_ptr<const CaptureView>& view) {
        const int before = rowCount({});
        const int after = countOf(view.get());
        const bool isSame = view && view_ && view->findings == view_->findings && before == after;
        if (after > before) {
            beginInsertRows({}, before, after - 1);
            view_ = view;
            endInsertRows();
        } else if (after < before) {
            beginRemoveRows({}, after, before - 1);
            view_ = view;
            endRemoveRows();
        }
        view_ = view;
        if (!isSame && after > 0) {
            emit dataChanged(index(0, 0), index(after - 1, 2));
        }
        return !isSame;
    }

    /// Null for a bad frame.
    const ShownFinding* findingAt(int row) const {
        return row >= 0 && row < std::ssize(*view_->findings)
                   ? &(*view_->findings)[static_cast<std::size_t>(row)]
                   : nullptr;
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : countOf(view_.get());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 3; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::TextAlignmentRole) {
            return QVariant::fromValue(Qt::AlignLeft | Qt::AlignTop);
        }
        if (role == Qt::ToolTipRole) {
            return plainToolTip(textsOf(index.row()).back());
        }
        return role == Qt::DisplayRole ? textsOf(index.row()).at(index.column()) : QVariant();
    }

private:
    static int countOf(const CaptureView* view) {
        return view ? static_cast<int>(view->findings->size() + view->capture.errors.size()) : 0;
    }

    QStringList textsOf(int row) const {
        if (const ShownFinding* shown = findingAt(row)) {
            const CaptureFinding& finding = shown->finding;
            return {Tr::tr("frame %1").arg(finding.firstNumber), toText(titleOf(finding.kind)),
                    toText(finding.message, view_->units)};
        }
        const Error& error = view_->capture.errors[static_cast<std::size_t>(row) - view_->findings->size()];
        const auto* place = std::get_if<TextPosition>(&error.place);
        return {place ? Tr::tr("line %1").arg(place->line) : QString(), Tr::tr("Bad frame"),
                toText(error.cause)};
    }

    std::shared_ptr<const CaptureView> view_;
};

/// Wraps the text of the current row alone, since the others have room for one line.
class FindingDelegate : public QStyledItemDelegate {
public:
    explicit FindingDelegate(QTableView& list) : QStyledItemDelegate(&list), list_(list) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->features.setFlag(QStyleOptionViewItem::WrapText, index.row() == list_.currentIndex().row());
    }

private:
    const QTableView& list_;
};

/// Its current row grows to show the whole sentence.
class FindingList : public QTableView {
public:
    explicit FindingList(std::function<void(int)> choose) : choose_(std::move(choose)) {
        setAccessibleName(Tr::tr("Findings"));
        setItemDelegate(new FindingDelegate(*this));
        setFrameShape(NoFrame);
        setShowGrid(false);
        setSelectionBehavior(SelectRows);
        setSelectionMode(SingleSelection);
        setTabKeyNavigation(false);
        setFocusPolicy(Qt::TabFocus);
        setVerticalScrollMode(ScrollPerPixel);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        horizontalHeader()->hide();
        horizontalHeader()->setStretchLastSection(true);
        verticalHeader()->hide();
        verticalHeader()->setMinimumSectionSize(1);
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
        connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) { choose_(index.row()); });
        connect(horizontalHeader(), &QHeaderView::sectionResized, this, [this] { growCurrentRow(); });
    }

    /// Logical pixels. Four rows, which leave the canvas half a screen of 1280 × 720.
    QSize sizeHint() const override { return {400, 80}; }

    void growCurrentRow() {
        if (grown_ >= 0 && grown_ < model()->rowCount()) {
            setRowHeight(grown_, verticalHeader()->defaultSectionSize());
        }
        grown_ = currentIndex().row();
        if (grown_ >= 0) {
            setRowHeight(grown_,
                         std::max(sizeHintForRow(grown_) + 2, verticalHeader()->defaultSectionSize()));
        }
    }

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override {
        // Not during a click, which must be released on the row where it was pressed.
        if (QGuiApplication::mouseButtons() == Qt::NoButton) {
            growCurrentRow();
        }
        QTableView::currentChanged(current, previous);
    }

    void keyPressEvent(QKeyEvent* event) override {
        const int before = currentIndex().row();
        QTableView::keyPressEvent(event);
        if (currentIndex().row() != before || event->key() == Qt::Key_Return ||
            event->key() == Qt::Key_Enter) {
            choose_(currentIndex().row());
        }
    }

private:
    std::function<void(int)> choose_;
    int grown_ = -1;
};

class FindingsPanel : public RunPanel {
public:
    explicit FindingsPanel(const PanelContext& context)
        : RunPanel(context), workspace_(context.workspace), tab_(context.tab), note_(context.title) {
        list_->setModel(rows_);
        list_->setColumnWidth(0, fontMetrics().horizontalAdvance(Tr::tr("frame %1").arg(9999999)));
        list_->setColumnWidth(
            1, fontMetrics().horizontalAdvance(toText(titleOf(FindingKind::MissedContact))) + 16);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(11, 2, 12, 0);
        column->addWidget(list_);
    }

protected:
    void subscribe(const QObject& link) override {
        rows_->display(nullptr);
        // Also while it is hidden, since its tab has the count.
        connect(&runController(), &RunController::frameChanged, &link, [this] { refresh(); });
        refresh();
    }

    void refresh() override {
        const Frame* frame = runController().frame();
        const std::shared_ptr<const CaptureView> view = frame ? frame->capture : nullptr;
        if (rows_->display(view)) {
            list_->growCurrentRow();
        }
        if (view) {
            const std::size_t count = view->findings->size() + view->findingsLeftOut;
            tab_.setCount(count, count > 0 ? "warning" : "");
            // Logical pixels. A longer note would widen the window.
            constexpr int widestNote = 520;
            const QString summary = summaryOf(*view);
            setTitle({}, fontMetrics().elidedText(summary, Qt::ElideRight, widestNote));
            note_.setToolTip(plainToolTip(summary));
            if (count > 0 && !openedFor_.contains(&runController())) {
                openedFor_.append(&runController());
                tab_.askToOpen();
            }
            followExplanation(*frame);
        }
    }

private:
    static QString summaryOf(const CaptureView& view) {
        const Capture& capture = view.capture;
        QStringList parts{Tr::tr("Frames: %L1").arg(capture.frames.size())};
        const auto addCount = [&](const QString& text, std::size_t count) {
            if (count > 0) {
                parts.append(text.arg(count));
            }
        };
        addCount(Tr::tr("Other lines skipped: %L1"), capture.skippedLines);
        addCount(Tr::tr("Bad frames: %L1"), capture.badFrames);
        addCount(Tr::tr("Findings not listed: %L1"), view.findingsLeftOut);
        addCount(Tr::tr("Frames too crowded to test movers against each other: %L1"), view.crowdedFrames);
        if (view.findings->empty() && !capture.frames.empty()) {
            parts.prepend(Tr::tr("Nothing wrong was found"));
        }
        return parts.join(QStringLiteral(" · "));
    }

    /// Marks the finding that is being explained, however the user came to it.
    void followExplanation(const Frame& frame) {
        const std::vector<Party> chosen = explanationModel().chosenParties();
        const std::vector<const ShownFinding*> shown = findingsIn(frame, chosen);
        if (!runController().isPlaying() && !runController().isBehind() && !shown.empty() &&
            std::ranges::count(shown, rows_->findingAt(list_->currentIndex().row())) == 0) {
            list_->setCurrentIndex(
                rows_->index(static_cast<int>(shown.front() - frame.capture->findings->data()), 0));
        }
    }

    void choose(int row) {
        list_->growCurrentRow();
        list_->scrollTo(list_->currentIndex());
        if (const ShownFinding* shown = row >= 0 ? rows_->findingAt(row) : nullptr) {
            workspace_.current()->showInCapture(static_cast<std::int64_t>(shown->finding.first),
                                                std::vector(shown->parties));
        }
    }

    Workspace& workspace_;
    PanelTab& tab_;
    PanelTitle& note_;
    /// It opens by itself once for each capture, at the first finding.
    QList<QPointer<RunController>> openedFor_;
    FindingRows* rows_ = new FindingRows(this);
    FindingList* list_ = new FindingList([this](int row) { choose(row); });
};

} // namespace

PanelDescriptor findingsPanel() {
    return {.name = "findings",
            .title = Tr::tr("Findings"),
            .dock = DockId::Bottom,
            .runOnly = RunOnly{.setting = {"debugger/findings", true}, .menuText = Tr::tr("&Findings")},
            .make = [](const PanelContext& context) { return new FindingsPanel(context); }};
}

} // namespace carom::editor
