#include "editor/panels/server/problem_rows.h"

#include "core/checks/dismissal.h"
#include "editor/base/text.h"
#include "editor/drawing/theme.h"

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

} // namespace

void ProblemRows::show(const Checker* checker, bool withDismissed) {
    beginResetModel();
    checker_ = checker;
    rows_.clear();
    for (const Problem& problem : checker ? checker->problems() : std::span<const Problem>()) {
        rows_.push_back({&problem.message, &problem});
    }
    if (const CheckedMap* checked = checker ? checker->checked() : nullptr) {
        for (const Message& note : checked->report.notes) {
            rows_.push_back({&note});
        }
        for (const Problem& problem :
             withDismissed ? checked->report.dismissed : std::span<const Problem>()) {
            rows_.push_back({&problem.message, &problem, true});
        }
    }
    endResetModel();
}

std::vector<Problem> ProblemRows::problemsLike(int row) const {
    std::vector<Problem> alike;
    for (const Row& other : rows_) {
        if (other.problem && other.problem->code() == problemAt(row)->code() &&
            other.isDismissed == isDismissedAt(row)) {
            alike.push_back(*other.problem);
        }
    }
    return alike;
}

int ProblemRows::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ProblemRows::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString ProblemRows::textOf(const Row& row, int column) const {
    if (column == Sentence) {
        return toText(*row.message).simplified();
    }
    if (!row.problem) {
        return {};
    }
    if (column == FixButton) {
        return row.problem->fixes.empty() ? QString() : coreText(row.problem->fixes.front().label.english);
    }
    if (!canBeDismissed(*row.problem)) {
        return {};
    }
    return row.isDismissed ? Tr::tr("Restore") : Tr::tr("Dismiss");
}

QVariant ProblemRows::data(const QModelIndex& index, int role) const {
    const Row& row = rows_[index.row()];
    if (role == Qt::ToolTipRole && index.column() == Sentence) {
        return plainToolTip(textOf(row, Sentence) + '\n' + QString::fromUtf8(row.message->phrase.code));
    }
    return role == Qt::DisplayRole ? textOf(row, index.column()) : QVariant();
}

void ProblemDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const {
    const Theme& theme = themeFor(options_.lightTheme);
    const Problem* problem = rows_.problemAt(index.row());
    const bool isMuted = problem == nullptr || rows_.isDismissedAt(index.row());
    const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
    const QString text = index.data().toString();
    const QRectF cell = option.rect;
    painter->save();
    painter->setClipRect(cell);
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(cell, QColor(theme.accentWash));
    }
    if (index.column() == ProblemRows::Sentence) {
        paintSign(*painter, theme, {cell.left() + 21, cell.center().y()}, isMuted ? nullptr : problem);
        const QRectF room = cell.adjusted(38, 0, -6, 0);
        static const QRegularExpression beforeUnit(R"((?<=[\d)]) (?=(m|px)\b))");
        const QString unbroken = QString(text).replace(beforeUnit, QChar(QChar::Nbsp));
        const int twoLines = static_cast<int>(2 * room.width()) - 10 * option.fontMetrics.averageCharWidth();
        painter->setPen(QColor(isMuted ? theme.mutedText : theme.text));
        painter->drawText(room, Qt::AlignVCenter | Qt::TextWordWrap,
                          option.fontMetrics.elidedText(unbroken, Qt::ElideRight, twoLines));
    } else if (!text.isEmpty()) {
        const bool isFix = index.column() == ProblemRows::FixButton;
        const QRectF button(cell.left() + 2.5, cell.center().y() - 11.5, cell.width() - 5, 23);
        painter->setOpacity(rows_.isCurrent() ? 1 : 0.4);
        if (isFix || isHovered) {
            painter->setPen(QColor(theme.border));
            painter->setBrush(QColor(isHovered ? theme.hover : theme.field));
            painter->drawRoundedRect(button, 5, 5);
        }
        painter->setPen(QColor(isFix ? theme.accent : theme.mutedText));
        painter->drawText(button, Qt::AlignCenter, text);
    }
    painter->restore();
}

} // namespace carom::editor
