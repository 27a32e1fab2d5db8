#include "editor/panels/inspector/prefab_form.h"

#include "core/map/prefabs/overrides.h"
#include "core/map/prefabs/prefab.h"
#include "editor/actions/action_set.h"
#include "editor/base/text.h"
#include "editor/document/prefab_queries.h"
#include "editor/panels/inspector/property_form.h"
#include "editor/widgets/widgets.h"

#include <QBoxLayout>
#include <QMenu>

#include <algorithm>

namespace carom::editor {
namespace {

QString aspectName(const Aspect& aspect) {
    switch (aspect.kind) {
    case Aspect::Kind::Role:
        return Tr::tr("Obstacle, body or marker");
    case Aspect::Kind::Property:
        return coreText(aspect.property->label);
    case Aspect::Kind::Shapes:
        return Tr::tr("Shape");
    case Aspect::Kind::PathPoints:
        return Tr::tr("Path points");
    case Aspect::Kind::RemovedParts:
        return Tr::tr("Deleted parts");
    case Aspect::Kind::Custom:
        break;
    }
    return QString::fromStdString(aspect.name).simplified().left(60);
}

QToolButton* buttonForAction(QAction* action, const QString& text, const QString& help) {
    QToolButton* button = smallButton(text, text);
    button->setToolTip(plainToolTip(help));
    QObject::connect(button, &QToolButton::clicked, action, [action] {
        commitTyping();
        action->trigger();
    });
    return button;
}

} // namespace

PrefabForm::PrefabForm(const ActionSet& actions, ApplyEdit apply)
    : apply_(std::move(apply)), title_(new ElidedLabel("heading")),
      edit_(buttonForAction(
          actions[action::prefabEdit], Tr::tr("Edit prefab"),
          Tr::tr("While this is on, what you do to this instance changes the prefab and all its "
                 "instances."))),
      overridesButton_(smallButton({}, Tr::tr("Overrides"))), menu_(new QMenu(this)) {
    edit_->setCheckable(true);
    overridesButton_->setMenu(menu_);
    overridesButton_->setPopupMode(QToolButton::InstantPopup);
    overridesButton_->setToolTip(
        plainToolTip(Tr::tr("Revert what differs from the prefab, or apply it to the prefab.")));

    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(edit_);
    auto* commands = new QHBoxLayout;
    commands->addWidget(overridesButton_);
    commands->addStretch();
    commands->addWidget(buttonForAction(actions[action::prefabSelectInstances], Tr::tr("Select all"),
                                        Tr::tr("Select every instance of this prefab.")));
    commands->addWidget(buttonForAction(actions[action::prefabUnlink], Tr::tr("Unlink"),
                                        Tr::tr("Make plain objects, which no longer follow the prefab.")));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 6);
    column->setSpacing(5);
    column->addLayout(heading);
    column->addLayout(commands);
    hide();

    connect(actions[action::prefabEdit], &QAction::toggled, edit_, &QToolButton::setChecked);
    connect(edit_, &QToolButton::toggled, this, &PrefabForm::showTitle);
    connect(menu_, &QMenu::aboutToShow, this, &PrefabForm::fillMenu);
}

void PrefabForm::display(const Document& document) {
    constexpr std::size_t mostCompared = 500;
    const std::vector<std::string> ids = selectedPrefabIds(document);
    overrides_.reset();
    setVisible(!ids.empty());
    if (ids.empty()) {
        return;
    }
    const PrefabPtr prefab = ids.size() == 1 ? findPrefab(document.map().settings, ids.front()) : nullptr;
    name_ = prefab ? prefabName(*prefab).simplified() : QString();
    title_->setText(ids.size() == 1 ? Tr::tr("Its prefab is missing") : Tr::tr("Several prefabs"));
    edit_->setEnabled(prefab != nullptr);
    edit_->setChecked(!document.editedPrefab().empty());
    showTitle();

    if (document.selection().size() <= mostCompared) {
        overrides_ = overridesOf(document.map(), document.selection());
    }
    const bool hasNone = overrides_ && overrides_->empty();
    const QString counted =
        overrides_ ? Tr::tr("Overrides: %1").arg(overrides_->size()) : Tr::tr("Overrides");
    overridesButton_->setText(hasNone ? Tr::tr("No overrides") : counted);
    overridesButton_->setEnabled(!hasNone);
    markOverride(*overridesButton_, overrides_ && !hasNone);
}

bool PrefabForm::isOverridden(const Aspect& aspect) const {
    return overrides_ && std::ranges::find(*overrides_, aspect) != overrides_->end();
}

void PrefabForm::showTitle() {
    if (!name_.isEmpty()) {
        title_->setText(
            (edit_->isChecked() ? Tr::tr("Editing every %1") : Tr::tr("Instance of %1")).arg(name_));
    }
}

void PrefabForm::fillMenu() {
    constexpr std::size_t mostListed = 100;
    commitTyping();
    qDeleteAll(menu_->findChildren<QMenu*>());
    menu_->clear();
    addRevertAndApply(*menu_, std::nullopt);
    menu_->addSeparator();
    for (std::size_t i = 0; overrides_ && i < std::min(overrides_->size(), mostListed); ++i) {
        addRevertAndApply(*menu_->addMenu(withoutMnemonics(aspectName((*overrides_)[i]))), (*overrides_)[i]);
    }
}

void PrefabForm::addRevertAndApply(QMenu& menu, const std::optional<Aspect>& only) {
    menu.addAction(only ? Tr::tr("Revert") : Tr::tr("Revert All"), this, [this, only] {
        apply_(Tr::tr("Revert Overrides"),
               [&](const Map& map, auto keys) { return revertOverrides(map, keys, only); });
    });
    menu.addAction(only ? Tr::tr("Apply to Prefab") : Tr::tr("Apply All to Prefab"), this, [this, only] {
        apply_(Tr::tr("Apply Overrides to Prefab"),
               [&](const Map& map, auto keys) { return applyOverrides(map, keys, only); });
    });
}

} // namespace carom::editor
