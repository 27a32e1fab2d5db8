#include "editor/actions/action_set.h"

#include "editor/base/text.h"
#include "editor/drawing/icons.h"
#include "editor/widgets/widgets.h"

#include <QMenu>

namespace carom::editor {

Command& Command::keys(const QList<QKeySequence>& keys) {
    action_->setShortcuts(keys);
    if (!keys.isEmpty()) {
        action_->setToolTip(
            Tr::tr("%1  (%2)").arg(commandName(*action_), keys.front().toString(QKeySequence::NativeText)));
    }
    return *this;
}

Command& Command::keys(QKeySequence::StandardKey standard, const QList<QKeySequence>& more) {
    QList<QKeySequence> all = QKeySequence::keyBindings(standard);
    // On X11 Qt binds these to standard commands, but Carom uses them for Duplicate and Export Again.
    all.removeAll(QKeySequence("Ctrl+D"));
    all.removeAll(QKeySequence("Ctrl+E"));
    for (const QKeySequence& key : more) {
        if (!all.contains(key)) {
            all.append(key);
        }
    }
    return keys(all);
}

Command& Command::icon(const QString& name) {
    action_->setIcon(themedIcon(name));
    action_->setIconVisibleInMenu(false);
    return *this;
}

Command& Command::when(Condition enabled) {
    enabled_ = std::move(enabled);
    return *this;
}

Command& Command::checkedWhen(Condition checked) {
    action_->setCheckable(true);
    checked_ = std::move(checked);
    return *this;
}

Command& Command::divert(Condition applies, std::function<void()> run) {
    isDiverted_ = std::move(applies);
    diversion_ = std::move(run);
    return *this;
}

Command& Command::unless(Condition forbidden) {
    forbidden_ = std::move(forbidden);
    return *this;
}

bool Command::runDiverted() const {
    const bool diverted = isDiverted_ && isDiverted_();
    if (diverted) {
        diversion_();
    }
    return diverted;
}

void Command::refresh() const {
    action_->setEnabled((!forbidden_ || !forbidden_()) &&
                        (!enabled_ || enabled_() || (isDiverted_ && isDiverted_())));
    action_->setChecked(checked_ && checked_());
}

Command& ActionSet::add(QMenu* menu, const QString& id, const QString& text, std::function<void()> run) {
    auto* action = new QAction(text, &window_);
    action->setObjectName(id);
    action->setToolTip(commandName(*action));
    Command& added = commands_.emplace_back(action);
    QObject::connect(action, &QAction::triggered, &window_, [this, &added, run = std::move(run)] {
        commitTyping();
        if (!added.runDiverted()) {
            run();
        }
        refresh();
    });
    menu->addAction(action);
    return added;
}

QMenu* ActionSet::addMenu(QMenu* parent, const QString& id, const QString& text) {
    QMenu* menu = parent->addMenu(text);
    menu->menuAction()->setObjectName(id);
    commands_.emplace_back(menu->menuAction());
    return menu;
}

QAction* ActionSet::operator[](ActionId id) const {
    const QString name = id;
    const auto found = std::ranges::find(
        commands_, name, [](const Command& command) { return command.action()->objectName(); });
    if (found == commands_.end()) {
        qFatal("The action %s has not been added.", qPrintable(name));
    }
    return found->action();
}

Command& ActionSet::command(ActionId id) {
    return *std::ranges::find(commands_, (*this)[id], &Command::action);
}

void ActionSet::fill(QMenu& menu, std::initializer_list<std::initializer_list<ActionId>> groups) const {
    for (const auto& group : groups) {
        if (&group != groups.begin()) {
            menu.addSeparator();
        }
        for (const ActionId id : group) {
            menu.addAction((*this)[id]);
        }
    }
}

void ActionSet::clear() {
    commands_.clear();
    qDeleteAll(window_.findChildren<QAction*>(Qt::FindDirectChildrenOnly));
}

void ActionSet::refresh() const {
    std::ranges::for_each(commands_, &Command::refresh);
}

} // namespace carom::editor
