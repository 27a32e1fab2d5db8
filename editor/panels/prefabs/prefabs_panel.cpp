#include "editor/base/text.h"
#include "editor/panels/panel_descriptor.h"
#include "editor/panels/prefabs/prefab_palette.h"

#include <QLayout>
#include <QMenu>

namespace carom::editor {
namespace {

QWidget* makePrefabPalette(const PanelContext& context) {
    QMenu* menu = context.actions[action::prefabPaletteMenu]->menu();
    QToolButton* commands = smallButton(QStringLiteral("…"), Tr::tr("Prefab commands"));
    commands->setFixedHeight(20);
    commands->setMenu(menu);
    commands->setPopupMode(QToolButton::InstantPopup);
    // The same menu opens from the palette with the menu key, so that F6 can go straight to the thumbnails.
    commands->setFocusPolicy(Qt::NoFocus);
    context.title.layout()->addWidget(commands);
    return new PrefabPalette(context.workspace, context.preferences.options(), *menu);
}

} // namespace

PanelDescriptor prefabsPanel() {
    return {.name = "prefabs", .title = Tr::tr("Prefabs"), .dock = DockId::Lists, .make = makePrefabPalette};
}

} // namespace carom::editor
