#include "editor/panels/server/move_log_panel.h"

#include "editor/base/text.h"
#include "editor/drawing/theme.h"
#include "editor/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLocale>
#include <QScrollBar>
#include <QTableView>

namespace carom::editor {

class MoveLogPanel::Rows : public QAbstractTableModel {
public:
    enum Column { Line, Time, Player, Result, ColumnCount };

    Rows(const Options& options, QObject* parent) : QAbstractTableModel(parent), options_(options) {}

    void restart(const FollowedLog* log, bool onlyDiffering) {
        beginResetModel();
        log_ = log;
        onlyDiffering_ = onlyDiffering;
        entries_.clear();
        seen_ = 0;
        endResetModel();
        catchUp();
    }

    void catchUp() {
        std::vector<std::size_t> added;
        for (; log_ != nullptr && seen_ < log_->notable().size(); ++seen_) {
            const std::size_t entry = log_->notable()[seen_];
            if (!onlyDiffering_ || log_->entries()[entry].audited.outcome == MoveOutcome::Differs) {
                added.push_back(entry);
            }
        }
        if (!added.empty()) {
            beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(added.size()) - 1);
            entries_.insert(entries_.end(), added.begin(), added.end());
            endInsertRows();
        }
    }

    /// For each row, its index in the log's entries.
    std::span<const std::size_t> entries() const { return entries_; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(entries_.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        const QStringList titles{Tr::tr("Line"), Tr::tr("Time"), Tr::tr("Player"), Tr::tr("Result")};
        return role == Qt::DisplayRole ? titles.value(section) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const auto& [move, audited] = log_->entries()[entries_[index.row()]];
        const Theme& theme = themeFor(options_.lightTheme);
        if (role == Qt::ForegroundRole && index.column() != Player) {
            const QRgb result = audited.outcome == MoveOutcome::Differs ? theme.danger : theme.text;
            return QColor(index.column() == Result ? result : theme.mutedText);
        }
        if (role != Qt::DisplayRole) {
            return {};
        }
        switch (index.column()) {
        case Line:
            return QLocale().toString(static_cast<qulonglong>(move->line));
        case Time:
            return QString::fromStdString(move->time).simplified();
        case Player:
            return QString::fromStdString(move->player).simplified();
        default:
            return resultOf(audited);
        }
    }

private:
    static QString resultOf(const AuditedMove& audited) {
        const QString stopped = audited.outcome == MoveOutcome::MetPlayer ? Tr::tr("Met a player at %1")
                                                                          : Tr::tr("Stopped at %1");
        return (audited.outcome == MoveOutcome::Differs ? Tr::tr("Differs: logged end %1") : stopped)
            .arg(toText(asPoint(audited.end)));
    }

    const Options& options_;
    const FollowedLog* log_ = nullptr;
    bool onlyDiffering_ = false;
    std::vector<std::size_t> entries_;
    std::size_t seen_ = 0;
};

MoveLogPanel::MoveLogPanel(const Options& options)
    : rows_(new Rows(options, this)), table_(new QTableView), summary_(new ElidedLabel("muted")),
      errorLabel_(new ElidedLabel("refusal")), onlyDiffering_(new QCheckBox(tr("Only differing"))),
      follow_(new QCheckBox(tr("Follow"))) {
    table_->setAccessibleName(tr("Stopped moves"));
    table_->setModel(rows_);
    table_->setFrameShape(QFrame::NoFrame);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->setSelectionBehavior(QTableView::SelectRows);
    table_->setSelectionMode(QTableView::SingleSelection);
    table_->setMinimumHeight(64);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setSectionsClickable(false);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    table_->setColumnWidth(Rows::Line, 70);
    table_->setColumnWidth(Rows::Time, 190);
    summary_->setObjectName("logSummary");
    errorLabel_->setContentsMargins(4, 0, 0, 0);
    QToolButton* close = smallButton(tr("Close"), tr("Close the log"));

    auto* top = new QHBoxLayout;
    top->setContentsMargins(4, 0, 0, 0);
    top->setSpacing(10);
    top->addWidget(summary_, 1);
    top->addWidget(onlyDiffering_);
    top->addWidget(follow_);
    top->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 10, 0);
    column->setSpacing(3);
    column->addLayout(top);
    column->addWidget(errorLabel_);
    column->addWidget(table_, 1);

    connect(close, &QToolButton::clicked, this, [this] { log_->close(); });
    connect(follow_, &QCheckBox::clicked, this, [this](bool follow) { log_->setFollowing(follow); });
    connect(onlyDiffering_, &QCheckBox::clicked, this, &MoveLogPanel::restart);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                const auto entry =
                    chosen.isEmpty() ? std::nullopt : std::optional(rows_->entries()[chosen.first().top()]);
                if (entry == log_->chosen()) {
                    return;
                }
                log_->choose(entry);
                if (const std::optional<MoveExplanation>& explanation = log_->explanation()) {
                    emit moveChosen(Aabb::between(explanation->from.onGround(), explanation->to.onGround()));
                }
            });
}

void MoveLogPanel::attach(FollowedLog* log) {
    log_ = log;
    subscription_ = std::make_unique<QObject>();
    if (log) {
        connect(log, &FollowedLog::restarted, subscription_.get(), [this] { restart(); });
        connect(log, &FollowedLog::changed, subscription_.get(), [this] { refresh(); });
    }
    restart();
}

void MoveLogPanel::restart() {
    rows_->restart(log_, onlyDiffering_->isChecked());
    if (log_ != nullptr && log_->chosen()) {
        const auto row = std::ranges::find(rows_->entries(), *log_->chosen());
        row == rows_->entries().end() ? log_->choose({})
                                      : table_->selectRow(static_cast<int>(row - rows_->entries().begin()));
    }
    refresh();
}

void MoveLogPanel::refresh() {
    if (!log_) {
        return;
    }
    const bool wasAtEnd = table_->verticalScrollBar()->value() == table_->verticalScrollBar()->maximum();
    rows_->catchUp();
    if (wasAtEnd && log_->isFollowing() && !log_->chosen()) {
        table_->scrollToBottom();
    }
    const QString counts = tr("Moves %L1 · players %L2 · stopped %L3")
                               .arg(log_->entries().size())
                               .arg(log_->players().size())
                               .arg(log_->notable().size() - log_->differing());
    summary_->setText(log_->compared() == 0 ? tr("%1 · no ends logged").arg(counts)
                                            : tr("%1 · differing %L2").arg(counts).arg(log_->differing()));
    follow_->setChecked(log_->isFollowing());
    errorLabel_->setVisible(!log_->errors().isEmpty());
    errorLabel_->setText(log_->errors().mid(0, 2).join(" · ").simplified());
    errorLabel_->setToolTip(plainToolTip(log_->errors().join('\n')));
}

} // namespace carom::editor
