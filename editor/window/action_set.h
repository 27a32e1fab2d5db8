#pragma once

#include <QAction>

#include <deque>
#include <functional>

class QMenu;

namespace carom::editor {

using Condition = std::function<bool()>;

/// An action, and the conditions that keep it enabled and ticked. The setters chain.
class Command {
public:
    explicit Command(QAction* action) : action_(action) {}

    Command& keys(const QList<QKeySequence>& keys);
    /// The platform's own keys for a standard command, and ours where it has none or too few.
    Command& keys(QKeySequence::StandardKey standard, const QList<QKeySequence>& more = {});
    Command& icon(const QString& name);
    Command& when(Condition enabled);
    Command& checkedWhen(Condition checked);

    QAction* action() const { return action_; }
    void refresh() const;

private:
    QAction* action_;
    Condition enabled_;
    Condition checked_;
};

/// Every command of the window, each under a stable id such as "file.save", which is its object name.
class ActionSet {
public:
    explicit ActionSet(QWidget& window) : window_(window) {}

    Command& add(QMenu* menu, const QString& id, const QString& text, std::function<void()> run);
    /// A submenu that can be found by its id.
    QMenu* addMenu(QMenu* parent, const QString& id, const QString& text);
    /// The id must exist.
    QAction* operator[](const QString& id) const;
    /// An empty id stands for a separator.
    void fill(QMenu& menu, const QStringList& ids) const;
    /// Asks each command's conditions again.
    void refresh() const;
    /// Deletes every action. The menus must have gone first.
    void clear();

private:
    QWidget& window_;
    std::deque<Command> commands_;
};

} // namespace carom::editor
