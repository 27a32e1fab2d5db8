#pragma once

#include "editor/document/document.h"
#include "editor/panels/inspector/property_form.h"

class QLabel;
class QListWidget;
class QToolButton;

namespace carom::editor {

/// Lists a map's rules, and edits the one that is chosen.
class RulesForm : public QWidget {
public:
    using Apply = std::function<void(const QString& name, const Edit& edit)>;

    /// The fields use `host` for all but their commits.
    RulesForm(Apply apply, FieldHost host);

    /// Add and Remove, for the owner to place.
    QWidget* buttons() const { return buttons_; }
    void display(const Map& map);

private:
    FieldHost hostFor(const RuleProperty& property);
    void showChosen();

    Apply apply_;
    FieldHost host_;
    std::vector<Rule> rules_;
    /// For each rule.
    std::vector<std::vector<Message>> faults_;

    QWidget* buttons_ = new QWidget(this);
    QListWidget* list_;
    QToolButton* remove_;
    QLabel* warning_;
    PropertyForm* form_;
};

} // namespace carom::editor
