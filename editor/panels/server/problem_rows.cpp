#include "editor/panels/server/problem_rows.h"

#include "core/checks/dismissal.h"
#include "core/compare/conflicts.h"
#include "editor/base/text.h"
#include "editor/drawing/icons.h"
#include "editor/drawing/theme.h"
#include "editor/panels/row_button.h"
#include "editor/panels/server/problem_kinds.h"

#include <QPainter>
#include <QRegularExpression>

namespace carom::editor {
namespace {

/// A triangle for a warning, a disc for an error, and a dot without a problem.
void paintSign(QPainter& painter, const Theme& theme, QPointF centre, const Problem* problem) {
    painter.setPen(Qt::NoPen);
    if (!problem) {
        painter.setBrush(QColor(theme.mutedText));
        painter.drawEllipse(centre, 3, 3);
    } else if (problem->severity == Severity::Error) {
        painter.setBrush(QColor(theme.danger));
        painter.drawEllipse(centre, 6, 6);
    } else {
        painter.setBrush(QColor(theme.warning));
        painter.drawPolygon(QPolygonF{{-7, 5}, {7, 5}, {0, -7}}.translated(centre));
    }
}

QString textOfProblemRow(const ProblemRows::Row& row, int column) {
    if (column == ProblemRows::Sentence) {
        return row.isHeading() ? Tr::tr("%1 (%2)").arg(headingOfProblems(row.problem->code()),
                                                       QLocale().toString(qulonglong{row.count}))
                               : toText(*row.message).simplified();
    }
    if (!row.problem) {
        return {};
    }
    if (const Fix* fix = row.fixIn(column)) {
        const QString label = coreText(fix->label.english);
        return row.isHeading() ? Tr::tr("%1: All").arg(label) : label;
    }
    if (column == ProblemRows::FixButton || !canBeDismissed(*row.problem)) {
        return {};
    }
    if (row.isHeading()) {
        return row.isDismissed ? Tr::tr("Restore All") : Tr::tr("Dismiss All");
    }
    return row.isDismissed ? Tr::tr("Restore") : Tr::tr("Dismiss");
}

void paintProblemSentence(QPainter& painter, const Theme& theme, const QStyleOptionViewItem& option,
                          const ProblemRows::Row& row, const QString& text) {
    const QRectF cell = option.rect;
    const bool isMuted = row.problem == nullptr || row.isDismissed;
    const bool isMember = row.kind == ProblemRows::Row::Kind::Member;
    if (!isMember) {
        paintSign(painter, theme, {cell.left() + 32, cell.center().y()}, isMuted ? nullptr : row.problem);
    }
    if (row.isHeading()) {
        paintIcon(painter, {cell.left() + 7, cell.center().y() - 7, 14, 14}, row.isFolded ? "right" : "down",
                  theme.mutedText);
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        painter.setFont(bold);
    }
    const QRectF room = cell.adjusted(isMember ? 62 : 48, 0, -6, 0);
    static const QRegularExpression beforeUnit(R"((?<=[\d)]) (?=(m|px)\b))");
    const QString unbroken = QString(text).replace(beforeUnit, QChar(QChar::Nbsp));
    const int twoLines = static_cast<int>(2 * room.width()) - 10 * option.fontMetrics.averageCharWidth();
    painter.setPen(QColor(isMuted ? theme.mutedText : theme.text));
    painter.drawText(room, Qt::AlignVCenter | Qt::TextWordWrap,
                     option.fontMetrics.elidedText(unbroken, Qt::ElideRight, twoLines));
}

} // namespace

const Fix* ProblemRows::Row::fixIn(int column) const {
    if (problem == nullptr || problem->fixes.empty() || column == Sentence) {
        return nullptr;
    }
    if (column == FixButton) {
        return &problem->fixes.front();
    }
    return problem->code() == conflictCode ? &problem->fixes.back() : nullptr;
}

void ProblemRows::show(const Checker* checker, bool withDismissed) {
    beginResetModel();
    if (std::exchange(checker_, checker) != checker) {
        folds_.clear();
        headed_.clear();
    }
    rows_.clear();
    addGrouped(false);
    if (const CheckedMap* checked = checker ? checker->checked() : nullptr) {
        for (const Message& note : checked->report.notes) {
            rows_.push_back({Row::Kind::Note, &note});
        }
    }
    if (withDismissed) {
        addGrouped(true);
    }
    headed_.clear();
    for (const Row& row : rows_) {
        if (row.isHeading()) {
            headed_.emplace(row.problem->code(), row.isDismissed);
        }
    }
    endResetModel();
}

std::span<const Problem> ProblemRows::listOf(bool dismissed) const {
    if (checker_ == nullptr || (dismissed && checker_->checked() == nullptr)) {
        return {};
    }
    return dismissed ? checker_->checked()->report.dismissed : checker_->problems();
}

void ProblemRows::addGrouped(bool dismissed) {
    // In the order of each kind's first problem, so errors stay first.
    std::vector<std::vector<const Problem*>> kinds;
    for (const Problem& problem : listOf(dismissed)) {
        const auto kind =
            std::ranges::find(kinds, problem.code(), [](const auto& alike) { return alike.front()->code(); });
        (kind == kinds.end() ? kinds.emplace_back() : *kind).push_back(&problem);
    }
    for (const std::vector<const Problem*>& alike : kinds) {
        if (alike.size() == 1 && !headed_.contains({alike.front()->code(), dismissed})) {
            rows_.push_back({Row::Kind::Single, &alike.front()->message, alike.front(), dismissed});
            continue;
        }
        const auto fixable =
            std::ranges::find_if(alike, [](const Problem* problem) { return !problem->fixes.empty(); });
        const Problem* sample = fixable == alike.end() ? alike.front() : *fixable;
        // A long kind starts folded, or it would push the others out of sight. Conflicts come before all
        // else.
        constexpr std::size_t longKind = 10;
        const auto chosen = folds_.find({sample->code(), dismissed});
        const bool startsFolded =
            kinds.size() > 1 && alike.size() >= longKind && sample->code() != conflictCode;
        const bool isFolded = chosen == folds_.end() ? startsFolded : chosen->second;
        rows_.push_back({Row::Kind::Heading, &sample->message, sample, dismissed, alike.size(), isFolded});
        for (const Problem* problem : std::span(alike).first(isFolded ? 0 : alike.size())) {
            rows_.push_back({Row::Kind::Member, &problem->message, problem, dismissed});
        }
    }
}

void ProblemRows::setFolded(const Row& heading, bool folded) {
    folds_[{heading.problem->code(), heading.isDismissed}] = folded;
}

std::vector<Problem> ProblemRows::problemsLike(int row) const {
    std::vector<Problem> alike;
    std::ranges::copy_if(listOf(at(row).isDismissed), std::back_inserter(alike),
                         [&](const Problem& other) { return other.code() == at(row).problem->code(); });
    return alike;
}

bool ProblemRows::isFixing(int row) const {
    return at(row).problem != nullptr && checker_->isFixing(*at(row).problem);
}

int ProblemRows::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ProblemRows::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ProblemRows::data(const QModelIndex& index, int role) const {
    const Row& row = rows_[index.row()];
    if (role == Qt::ToolTipRole && index.column() == Sentence) {
        return plainToolTip(textOfProblemRow(row, Sentence) + '\n' +
                            QString::fromUtf8(row.message->phrase.code));
    }
    return role == Qt::DisplayRole ? textOfProblemRow(row, index.column()) : QVariant();
}

void ProblemDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const {
    const Theme& theme = themeFor(options_.lightTheme);
    const QString text = index.data().toString();
    const QRectF cell = option.rect;
    painter->save();
    painter->setClipRect(cell);
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(cell, QColor(theme.accentWash));
    }
    if (index.column() == ProblemRows::Sentence) {
        paintProblemSentence(*painter, theme, option, rows_.at(index.row()), text);
    } else if (!text.isEmpty()) {
        painter->setOpacity(rows_.isFixing(index.row()) ? 0.4 : 1);
        if (rows_.at(index.row()).fixIn(index.column()) == nullptr) {
            paintRowButton(*painter, theme, option, text, theme.mutedText, RowButtonLook::Plain);
        } else {
            // A second fix keeps their side of a conflict, and has its colour on the canvas.
            const QRgb colour = index.column() == ProblemRows::FixButton ? theme.accent : theme.guide;
            paintRowButton(*painter, theme, option, text, colour, RowButtonLook::Framed);
        }
    }
    painter->restore();
}

} // namespace carom::editor
