#include "editor/base/text.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/panel_descriptor.h"

namespace carom::editor {
namespace {

QWidget* makeInspector(const PanelContext& context) {
    auto* inspector = new Inspector(context.actions);
    QObject::connect(inspector, &Inspector::subjectChanged, &context.title, &PanelTitle::setTexts);
    QObject::connect(inspector, &Inspector::terrainRequested, context.actions[action::mapTerrain],
                     &QAction::trigger);
    const auto follow = [context, inspector] {
        MapTab* tab = context.workspace.current();
        inspector->inspect(tab ? &tab->document() : nullptr, tab ? &tab->runController() : nullptr);
    };
    QObject::connect(&context.workspace, &Workspace::currentMapChanged, inspector, follow);
    QObject::connect(&context.workspace, &Workspace::unitsChanged, inspector, follow);
    return inspector;
}

} // namespace

PanelDescriptor inspectorPanel() {
    return {
        .name = "inspector", .title = Tr::tr("Inspector"), .dock = DockId::Inspector, .make = makeInspector};
}

} // namespace carom::editor
