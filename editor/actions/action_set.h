#pragma once

#include "editor/actions/action_id.h"

#include <QAction>

#include <deque>
#include <functional>
#include <initializer_list>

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
    /// While the condition holds, the action is enabled and runs this instead.
    Command& divert(Condition applies, std::function<void()> run);
    /// A second condition, which also holds for a diversion.
    Command& unless(Condition forbidden);
    /// False if it is not diverted at the moment.
    bool runDiverted() const;

    QAction* action() const { return action_; }
    void refresh() const;

private:
    QAction* action_;
    Condition enabled_;
    Condition forbidden_;
    Condition checked_;
    Condition isDiverted_;
    std::function<void()> diversion_;
};

/// Every command of the window. Each has a stable object name, such as "file.save".
class ActionSet {
public:
    explicit ActionSet(QWidget& window) : window_(window) {}

    /// `id` is the object name. Pass an ActionId for an action that will be looked up.
    Command& add(QMenu* menu, const QString& id, const QString& text, std::function<void()> run);
    QMenu* addMenu(QMenu* parent, const QString& id, const QString& text);

    /// The action must have been added.
    QAction* operator[](ActionId id) const;
    Command& command(ActionId id);
    /// Adds existing actions to a menu, with a separator between the groups.
    void fill(QMenu& menu, std::initializer_list<std::initializer_list<ActionId>> groups) const;
    std::deque<Command>& commands() { return commands_; }
    /// Updates the enabled and checked state of every action.
    void refresh() const;
    /// Deletes every action. Delete the menus first.
    void clear();

private:
    QWidget& window_;
    std::deque<Command> commands_;
};

} // namespace carom::editor
