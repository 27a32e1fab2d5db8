#include "core/timeline/naming.h"
#include "editor/base/text.h"
#include "editor/panels/run/run_panel.h"

#include <QAbstractListModel>
#include <QBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QTimer>

namespace carom::editor {
namespace {

/// Lists the newest contact first. A row's text is made only when it is shown or filtered.
class ContactLogModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    /// A row is kept if it has every word of the filter.
    void display(const Frame* frame, const QString& filter) {
        const auto log = frame ? frame->log : nullptr;
        const auto lastOf = [](const auto& entries) {
            return entries && !entries->empty()
                       ? std::tuple(entries->size(), entries->back().frame, entries->back().a)
                       : std::tuple<std::size_t, std::int64_t, ObjectId>();
        };
        // A capture has another map in each frame, and the same log until it grows.
        const bool isSame =
            log && (frame->name ? log == log_ : frame->map == map_ && lastOf(log) == lastOf(log_));
        if (isSame && filter == filter_) {
            return;
        }
        beginResetModel();
        name_ = log ? frame->name : nullptr;
        number_ = log ? frame->number : nullptr;
        if (log && !name_ && frame->map != map_) {
            map_ = frame->map;
            names_.emplace(*map_);
        }
        log_ = log;
        filter_ = filter;
        rows_.clear();
        const QStringList words = filter.split(' ', Qt::SkipEmptyParts);
        for (std::size_t i = log ? log->size() : 0; i-- > 0;) {
            const QString text = words.isEmpty() ? QString() : wordsFor((*log)[i]);
            if (std::ranges::all_of(
                    words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); })) {
                rows_.push_back(&(*log)[i]);
            }
        }
        endResetModel();
    }

    const LoggedContact& at(const QModelIndex& index) const { return *rows_[index.row()]; }

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(rows_.size()); }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
            return {};
        }
        const QString text = Tr::tr("%1   %2").arg(
            QString::number(number_ ? number_(at(index).frame) : at(index).frame), wordsFor(at(index)));
        return role == Qt::DisplayRole ? text : plainToolTip(text);
    }

private:
    QString wordsFor(const LoggedContact& entry) const {
        const auto* crossing = std::get_if<Crossing>(&entry.kind);
        const std::size_t kind = crossing ? 4 + static_cast<std::size_t>(*crossing)
                                          : static_cast<std::size_t>(std::get<ContactKind>(entry.kind));
        return patterns_.at(kind).arg(nameFor(entry.a), nameFor(entry.b));
    }

    QString nameFor(const Party& party) const { return toText(name_ ? name_(party) : names_->of(party)); }

    /// For each ContactKind, and then each Crossing.
    std::array<QString, 6> patterns_{Tr::tr("%1 hits %2"),          Tr::tr("%1 overlaps %2"),
                                     Tr::tr("%1 rests against %2"), Tr::tr("%1 touches %2"),
                                     Tr::tr("%1 enters %2"),        Tr::tr("%1 leaves %2")};
    std::shared_ptr<const Map> map_;
    std::optional<Names> names_;
    std::function<Message(const Party&)> name_;
    std::function<std::int64_t(std::int64_t)> number_;
    std::shared_ptr<const std::vector<LoggedContact>> log_;
    QString filter_;
    std::vector<const LoggedContact*> rows_;
};

class ContactLogPanel : public RunPanel {
public:
    explicit ContactLogPanel(const PanelContext& context) : RunPanel(context), tab_(context.tab) {
        filter_->setAccessibleName(Tr::tr("Filter contacts"));
        filter_->setPlaceholderText(Tr::tr("Filter by name, id or kind"));
        filter_->setClearButtonEnabled(true);
        auto* list = new QListView;
        list->setAccessibleName(Tr::tr("Contact log"));
        list->setModel(model_);
        list->setUniformItemSizes(true);
        list->setFrameShape(QFrame::NoFrame);
        list->setFocusPolicy(Qt::TabFocus);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(12, 4, 12, 6);
        column->addWidget(filter_);
        column->addWidget(list, 1);

        // While playing, refresh only four times a second.
        throttle_.setSingleShot(true);
        throttle_.setInterval(std::chrono::milliseconds(250));
        connect(&throttle_, &QTimer::timeout, this, &ContactLogPanel::catchUp);
        connect(&context.workspace, &Workspace::currentMapChanged, &throttle_,
                [this, context] { context.workspace.current() ? catchUp() : throttle_.stop(); });
        connect(filter_, &QLineEdit::textChanged, this, [this] { refreshIfShown(); });
        for (const auto signal : {&QListView::clicked, &QListView::activated}) {
            connect(list, signal, this, [this](const QModelIndex& index) { reveal(model_->at(index)); });
        }
    }

protected:
    void subscribe(const QObject& link) override {
        connect(&runController(), &RunController::frameChanged, &link, [this] {
            if (!runController().isPlaying()) {
                catchUp();
            } else if (!throttle_.isActive()) {
                throttle_.start();
            }
        });
    }

    void refresh() override {
        model_->display(runController().frame(), filter_->text());
        setTitle({},
                 filter_->text().isEmpty() ? QString() : Tr::tr("matching: %L1").arg(model_->rowCount({})));
    }

private:
    /// The count is kept up while the list is out of sight.
    void catchUp() {
        const Frame* frame = runController().frame();
        tab_.setCount(frame && frame->log ? frame->log->size() : 0);
        refreshIfShown();
    }

    void reveal(const LoggedContact entry) {
        explanationModel().choose({entry.a, entry.b});
        explanationModel().pickContactIn(entry.frame, entry.place);
    }

    PanelTab& tab_;
    QLineEdit* filter_ = new QLineEdit;
    ContactLogModel* model_ = new ContactLogModel(this);
    QTimer throttle_;
};

} // namespace

PanelDescriptor contactLogPanel() {
    return {.name = "contactLog",
            .title = Tr::tr("Contacts"),
            .dock = DockId::Bottom,
            .runOnly =
                RunOnly{.setting = contactLogSetting, .menuText = Tr::tr("&Contact Log"), .keys = {{"F4"}}},
            .make = [](const PanelContext& context) { return new ContactLogPanel(context); }};
}

} // namespace carom::editor
