#pragma once

#include "core/map/prefabs/aspects.h"
#include "editor/document/document.h"

#include <QWidget>

class QLabel;
class QMenu;
class QToolButton;

namespace carom::editor {

class ActionSet;

/// Says which prefab the selected objects are instances of, and reverts or applies their overrides.
class PrefabForm : public QWidget {
public:
    using ApplyEdit = std::function<void(const QString& name, const SelectionEdit& edit)>;

    PrefabForm(const ActionSet& actions, ApplyEdit apply);

    /// It hides itself if no instance is selected.
    void display(const Document& document);
    bool isOverridden(const Aspect& aspect) const;

private:
    void showTitle();
    void fillMenu();
    void addRevertAndApply(QMenu& menu, const std::optional<Aspect>& only);

    ApplyEdit apply_;
    QLabel* title_;
    QToolButton* edit_;
    QToolButton* overridesButton_;
    QMenu* menu_;
    /// Of the one prefab that is selected; otherwise empty.
    QString name_;
    /// Empty if the selection is too large to compare while the user waits.
    std::optional<std::vector<Aspect>> overrides_;
};

} // namespace carom::editor
