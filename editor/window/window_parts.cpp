#include "editor/window/window_parts.h"

#include "editor/base/text.h"
#include "editor/document/selected_span.h"
#include "editor/window/docks/panels.h"

namespace carom::editor {

QWidget& WindowParts::showPanel(PanelId id) const {
    return panels.open(id);
}

Condition WindowParts::hasMap() const {
    return [&open = workspace] { return open.current() != nullptr; };
}

Condition WindowParts::isSimulating() const {
    return [&open = workspace] {
        return open.current() != nullptr && open.current()->runController().isActive();
    };
}

Condition WindowParts::hasSelected(std::size_t least) const {
    return [&open = workspace, least] {
        return open.current() != nullptr && open.current()->document().selection().size() >= least;
    };
}

Condition WindowParts::anySelected(bool (*matches)(const IndexedObject&)) const {
    return [parts = *this, matches] {
        return parts.hasSelected()() &&
               std::ranges::any_of(selectedSpanOf(parts.document()), [&](const IndexedObject& entry) {
                   return entry.selected && matches(entry);
               });
    };
}

Command& WindowParts::addEdit(QMenu* menu, const QString& id, const QString& text,
                              const SelectionEdit& edit) const {
    const auto run = [parts = *this, name = commandName(text), edit] {
        parts.document().editSelection(name, edit);
    };
    return actions.add(menu, id, text, run).when(hasSelected());
}

Command& WindowParts::addSwitch(QMenu* menu, const QString& id, const QString& text,
                                bool Options::* option) const {
    const auto isOn = [&stored = preferences, option] { return stored.options().*option; };
    return actions.add(menu, id, text, [&stored = preferences, option, isOn] { stored.set(option, !isOn()); })
        .checkedWhen(isOn);
}

Vec2 WindowParts::dropPoint() const {
    return tab().canvas().pointerPlace().value_or(tab().canvas().camera().centre());
}

SnapGrid WindowParts::grid() const {
    return preferences.options().snapToGrid ? shownGrid(preferences.options()) : fineGrid(smallestGridStep);
}

} // namespace carom::editor
