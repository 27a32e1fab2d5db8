#include "core/compare/changes.h"
#include "editor/base/text.h"
#include "editor/panels/compare/change_list.h"
#include "editor/panels/panel_descriptor.h"

#include <QDir>
#include <QLayout>

namespace carom::editor {
namespace {

/// Says which way the changes run.
QString noteOfComparison(MapTab& tab, const QFontMetrics& metrics) {
    const Comparison& comparison = tab.comparison();
    if (comparison.isReadable() && isSameFile(comparison.path(), tab.document().path())) {
        return Tr::tr("from the version on disk (dashed) to this map");
    }
    const QFileInfo file(comparison.path());
    // Two checkouts have files of the same name.
    const QString folder = file.fileName() == tab.document().title() ? file.dir().dirName() + '/' : QString();
    constexpr int widestName = 220;
    return (comparison.isReadable() ? Tr::tr("from %1 (dashed) to this map")
                                    : Tr::tr("from %1, as it last could be read"))
        .arg(metrics.elidedText((folder + file.fileName()).simplified(), Qt::ElideMiddle, widestName));
}

/// Its tab is there while the current map is being compared.
QWidget* makeChangesPanel(const PanelContext& context) {
    auto* list = new ChangeList(context.preferences.options());
    QToolButton* close = smallButton(Tr::tr("Close"), Tr::tr("Close the comparison"));
    close->setFixedHeight(20);
    context.title.layout()->addWidget(close);
    Workspace& workspace = context.workspace;
    QObject::connect(close, &QToolButton::clicked, list,
                     [&workspace] { workspace.current()->comparison().stop(); });

    const auto refresh = [context] {
        MapTab* tab = context.workspace.current();
        const bool isActive = tab != nullptr && tab->comparison().isActive();
        if (isActive) {
            const Comparison& comparison = tab->comparison();
            context.tab.setCount(comparison.ghosts() ? std::optional(comparison.changes().size())
                                                     : std::nullopt);
            context.title.setTexts({}, noteOfComparison(*tab, context.title.fontMetrics()));
        }
        context.tab.setAvailable(isActive);
    };
    QObject::connect(&workspace, &Workspace::currentMapChanged, list,
                     [&workspace, list, refresh, link = QMetaObject::Connection()]() mutable {
                         QObject::disconnect(link);
                         if (MapTab* tab = workspace.current()) {
                             link = QObject::connect(&tab->comparison(), &Comparison::changed, list, refresh);
                         }
                         list->attach(workspace.current());
                         refresh();
                     });
    QObject::connect(&workspace, &Workspace::filesChanged, list, refresh);
    QObject::connect(&workspace, &Workspace::changesWanted, &context.tab, &PanelTab::askToOpen);
    QObject::connect(&workspace, &Workspace::unitsChanged, list->viewport(), qOverload<>(&QWidget::update));
    context.tab.setAvailable(false);
    return list;
}

} // namespace

PanelDescriptor changesPanel() {
    return {.name = "changes", .title = Tr::tr("Changes"), .dock = DockId::Bottom, .make = makeChangesPanel};
}

} // namespace carom::editor
