#include "core/map/edit/edits.h"
#include "editor/base/text.h"
#include "editor/widgets/widgets.h"
#include "editor/window/bars.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace carom::editor {
namespace {

/// A button for an action, with a text of its own if one is given.
QToolButton* barButton(QAction* action, const char* look, const QString& text = {}) {
    auto* button = new QToolButton;
    button->setProperty("look", look);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(commandName(*action));
    button->setDefaultAction(action);
    if (!text.isEmpty()) {
        // The button takes the action's text again whenever the action changes.
        QObject::connect(action, &QAction::changed, button, [button, text] { button->setText(text); });
        button->setText(text);
    }
    return button;
}

QWidget* modeSwitch(const ActionSet& actions) {
    auto* frame = new QFrame;
    frame->setObjectName("modeSwitch");
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(barButton(actions[action::simulationEditMode], "mode", Tr::tr("Edit")));
    row->addWidget(barButton(actions[action::simulationSimulateMode], "mode", Tr::tr("Simulate")));
    return frame;
}

QComboBox* worldChoice(const WindowParts& parts, const MapProperty& property) {
    auto* box = new QComboBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setAccessibleName(coreText(property.label));
    box->setToolTip(plainToolTip(coreText(property.label) + '\n' + coreText(property.help)));
    for (const Choice& choice : property.choices) {
        box->addItem(coreText(choice.label));
    }
    QObject::connect(box, &QComboBox::activated, box, [parts, &property](int index) {
        parts.document().edit(Tr::tr("Set %1").arg(coreText(property.label)),
                              [&](const Map& map) { return setProperty(map, property, ChoiceIndex{index}); });
    });
    QObject::connect(&parts.workspace, &Workspace::statusChanged, box, [parts, &property, box] {
        box->setEnabled(parts.workspace.current() != nullptr);
        const PropertyValue value =
            property.get(box->isEnabled() ? parts.document().map().settings : MapSettings());
        box->setCurrentIndex(static_cast<int>(std::get<ChoiceIndex>(value)));
    });
    return box;
}

QComboBox* speedChoice(const WindowParts& parts) {
    auto* box = new QComboBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setAccessibleName(Tr::tr("Playing speed"));
    box->setToolTip(Tr::tr("Playing speed"));
    for (const double speed : playSpeeds) {
        box->addItem(Tr::tr("%1×").arg(briefNumber(speed)), speed);
    }
    QObject::connect(box, &QComboBox::activated, box,
                     [parts](int index) { parts.tab().runController().setSpeed(playSpeeds.at(index)); });
    QObject::connect(&parts.workspace, &Workspace::statusChanged, box, [parts, box] {
        box->setEnabled(parts.hasMap()());
        box->setCurrentIndex(box->findData(box->isEnabled() ? parts.tab().runController().speed() : 1.0));
    });
    return box;
}

} // namespace

void addTopBar(const WindowParts& parts) {
    const ActionSet& actions = parts.actions;
    auto* content = new QWidget;
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins(10, 2, 10, 3);
    row->setSpacing(6);
    row->addWidget(modeSwitch(actions));
    row->addSpacerItem(new QSpacerItem(72, 0, QSizePolicy::Maximum));
    row->addWidget(barButton(actions[action::simulationStop], "transport"));
    row->addWidget(barButton(actions[action::simulationStepBack], "transport"));
    row->addWidget(barButton(actions[action::simulationPlay], "play"));
    row->addWidget(barButton(actions[action::simulationStep], "transport"));
    row->addWidget(barButton(actions[action::simulationNextContact], "transport"));
    row->addSpacing(8);
    row->addWidget(speedChoice(parts));
    row->addWidget(worldChoice(parts, mapProperty("motion")));
    row->addWidget(worldChoice(parts, mapProperty("broadphase")));
    row->addSpacing(8);
    row->addStretch();

    QToolButton* hitboxes = barButton(actions[action::viewHitboxes], "hitboxes", Tr::tr("Hitboxes  F1"));
    hitboxes->setMenu(actions[action::viewHitboxParts]->menu());
    hitboxes->setPopupMode(QToolButton::MenuButtonPopup);
    row->addWidget(hitboxes);
    row->addWidget(barButton(actions[action::serverView], "server", Tr::tr("Server view  F2")));
    row->addSpacing(8);
    row->addWidget(barButton(actions[action::fileExport], "primary", Tr::tr("Export…")));

    QToolBar* bar = parts.window.addToolBar(Tr::tr("Simulation"));
    bar->setObjectName("topBar");
    bar->setMovable(false);
    bar->addWidget(content);
}

} // namespace carom::editor
