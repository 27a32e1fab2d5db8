#pragma once

#include "editor/base/preferences.h"
#include "editor/server/checker.h"

#include <QAbstractTableModel>
#include <QStyledItemDelegate>

#include <map>
#include <set>

namespace carom::editor {

/// A checker's problems, then its notes, then on request what was dismissed. Several problems of one kind lie
/// under a heading, which folds.
class ProblemRows : public QAbstractTableModel {
public:
    enum Column { Sentence, FixButton, DismissButton, ColumnCount };

    struct Row {
        enum class Kind { Single, Heading, Member, Note };

        Kind kind = Kind::Single;
        const Message* message = nullptr;
        /// Null for a note. For a heading, its first problem that has a fix, or else its first.
        const Problem* problem = nullptr;
        bool isDismissed = false;
        // These two are for a heading.
        std::size_t count = 0;
        bool isFolded = false;

        bool isHeading() const { return kind == Kind::Heading; }
        /// The fix that a column's button makes, or null. A merge conflict has one for each side.
        const Fix* fixIn(int column) const;
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// `checker` may be null. Call it again whenever its lists change.
    void show(const Checker* checker, bool withDismissed);
    /// It takes effect at the next show().
    void setFolded(const Row& heading, bool folded);

    const Row& at(int row) const { return rows_[row]; }
    /// The problems with the same code, dismissed or not as this one is.
    std::vector<Problem> problemsLike(int row) const;
    bool isFixing(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    /// A code, and whether its problems are dismissed.
    using Group = std::pair<std::string_view, bool>;

    std::span<const Problem> listOf(bool dismissed) const;
    void addGrouped(bool dismissed);

    const Checker* checker_ = nullptr;
    std::vector<Row> rows_;
    /// What the user has folded or unfolded.
    std::map<Group, bool> folds_;
    /// These keep their heading down to their last problem, so that the rows stay under the pointer.
    std::set<Group> headed_;
};

/// Draws a row as a sign, a sentence of up to two lines, and two buttons.
class ProblemDelegate : public QStyledItemDelegate {
public:
    ProblemDelegate(const ProblemRows& rows, const Options& options, QObject* parent)
        : QStyledItemDelegate(parent), rows_(rows), options_(options) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    const ProblemRows& rows_;
    const Options& options_;
};

} // namespace carom::editor
