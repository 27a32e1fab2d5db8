#include "editor/base/text.h"
#include "editor/canvas/view/view_controls.h"
#include "editor/panels/objects/objects_panel.h"
#include "editor/window/docks/panels.h"
#include "editor/window/menus/menus.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>

namespace carom::editor {
namespace {

void addSnapMenu(const WindowParts& parts, QMenu* parent) {
    QMenu* menu = parts.actions.addMenu(parent, action::viewSnapping, Tr::tr("S&napping"));
    parts.addSwitch(menu, "view.snapToGrid", Tr::tr("Snap to &Grid"), &Options::snapToGrid)
        .keys({{"Ctrl+;"}});
    parts.addSwitch(menu, "view.snapToObjects", Tr::tr("Snap to &Objects"), &Options::snapToObjects);
    menu->addSeparator();
    addGridSteps(parts, menu);
}

void addHitboxCommands(const WindowParts& parts, QMenu* parent) {
    parts.addSwitch(parent, action::viewHitboxes, Tr::tr("&Hitboxes"), &Options::hitboxes).keys({{"F1"}});
    QMenu* menu = parts.actions.addMenu(parent, action::viewHitboxParts, Tr::tr("Hit&box Parts"));
    const auto addPart = [&](const QString& id, const QString& text, bool Options::* option) {
        QAction* action = parts.addSwitch(menu, id, text, option).action();
        // Turning a part on also turns hitboxes on.
        QObject::connect(action, &QAction::triggered, menu, [&preferences = parts.preferences, option] {
            preferences.set(&Options::hitboxes,
                            preferences.options().hitboxes || preferences.options().*option);
        });
    };
    addPart("view.hitShapes", Tr::tr("&Shapes"), &Options::hitShapes);
    addPart("view.hitBounds", Tr::tr("&Bounding Boxes"), &Options::hitBounds);
    addPart("view.hitContacts", Tr::tr("&Contacts and Normals"), &Options::hitContacts);
    addPart("view.hitVelocities", Tr::tr("&Velocities"), &Options::hitVelocities);
    addPart("view.hitSleepers", Tr::tr("S&leepers"), &Options::hitSleepers);
    addPart("view.hitCells", Tr::tr("Broad-&Phase Cells (while simulating)"), &Options::hitCells);
}

void addZoomCommands(const WindowParts& parts, QMenu* menu) {
    const auto add = [&](const QString& id, const QString& text,
                         const std::function<void(Canvas&, Document&)>& run) -> Command& {
        return parts.actions
            .add(menu, id, text, [parts, run] { run(parts.tab().canvas(), parts.document()); })
            .when(parts.hasMap());
    };
    constexpr double zoomStep = 1.5;
    add("view.zoomIn", Tr::tr("Zoom &In"), [](Canvas& canvas, Document&) {
        canvas.zoomBy(zoomStep);
    }).keys(QKeySequence::ZoomIn, {{"Ctrl+="}});
    add("view.zoomOut", Tr::tr("Zoom &Out"), [](Canvas& canvas, Document&) {
        canvas.zoomBy(1 / zoomStep);
    }).keys(QKeySequence::ZoomOut);
    add("view.zoomNormal", Tr::tr("Normal Si&ze"), [](Canvas& canvas, Document&) {
        canvas.lookAt(canvas.camera().centre(), Camera::normalScale);
    }).keys({{"Ctrl+0"}});
    add(action::viewFit, Tr::tr("&Fit Map"), [](Canvas& canvas, Document&) {
        canvas.fitMap();
    }).keys({{"Ctrl+/"}});
    add(action::viewFitSelection, Tr::tr("Fit S&election"),
        [](Canvas& canvas, Document&) { canvas.fit(canvas.selectionAsShown()); })
        .keys({{"Ctrl+Shift+F"}})
        .when(parts.hasSelected());
    add(action::viewFollow, Tr::tr("Follo&w with the Camera"),
        [](Canvas& canvas, Document&) { canvas.controls().toggleFollowing(); })
        .keys({{"Shift+F"}})
        .when(parts.isSimulating())
        .checkedWhen(
            [parts] { return parts.isSimulating()() && parts.tab().canvas().follower().isFollowing(); });
}

/// Cycles the focus through the canvas and the visible panels.
void focusNextPanel(const WindowParts& parts) {
    const QList<QWidget*> stops = QList<QWidget*>{&parts.tab()} + parts.panels.focusStops();
    const auto holdsFocus = [](const QWidget* stop) {
        return stop->isAncestorOf(QApplication::focusWidget());
    };
    QWidget* next = stops.value(std::ranges::find_if(stops, holdsFocus) - stops.begin() + 1, stops.front());
    QWidget* first = nullptr;
    for (QWidget* widget : next->findChildren<QWidget*>()) {
        const auto depth = [&](const QWidget* inner) { return inner->mapTo(next, QPoint()).y(); };
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
            (!first || depth(widget) < depth(first))) {
            first = widget;
        }
    }
    (first && next != stops.front() ? first : next)->setFocus(Qt::TabFocusReason);
}

void toggleAllPanels(const WindowParts& parts) {
    parts.panels.setHidden(!parts.panels.areHidden());
    if (parts.panels.areHidden()) {
        emit parts.workspace.announced(Tr::tr("F12 brings the panels back."));
    }
}

void addThemeMenu(const WindowParts& parts, QMenu* parent) {
    QMenu* menu = parts.actions.addMenu(parent, "view.theme", Tr::tr("&Theme"));
    const auto add = [&](const QString& id, const QString& text, ThemeChoice theme) {
        Preferences& preferences = parts.preferences;
        parts.actions.add(menu, id, text, [&preferences, theme] { preferences.setTheme(theme); })
            .checkedWhen([&preferences, theme] { return preferences.theme() == theme; });
    };
    add("view.theme.system", Tr::tr("&System"), ThemeChoice::System);
    add("view.theme.light", Tr::tr("&Light"), ThemeChoice::Light);
    add("view.theme.dark", Tr::tr("&Dark"), ThemeChoice::Dark);
}

void addPanelMenu(const WindowParts& parts, QMenu* parent) {
    QMenu* menu = parts.actions.addMenu(parent, action::viewPanels, Tr::tr("&Panels"));
    Panels& panels = parts.panels;
    for (const PanelId id : allPanels) {
        // Simulation > Show has the panels of a run, and the other tabs under the canvas are never closed.
        if (const PanelDescriptor panel = describePanel(id); !panel.runOnly && panel.dock != DockId::Bottom) {
            addPanelSwitch(parts, menu, "view." + panel.name, panel.title, id);
        }
    }
    menu->addSeparator();
    parts.actions
        .add(menu, "view.hidePanels", Tr::tr("&Hide All Panels"), [parts] { toggleAllPanels(parts); })
        .keys({{"F12"}})
        .checkedWhen([&panels] { return panels.areHidden(); });
    const auto find = [parts] {
        dynamic_cast<ObjectsPanel&>(parts.showPanel(PanelId::Objects)).focusFilter();
    };
    parts.actions.add(menu, "view.filter", Tr::tr("&Filter Objects"), find)
        .keys(QKeySequence::Find)
        .when(parts.hasMap());
    parts.actions.add(menu, "view.nextPanel", Tr::tr("Go to &Next Panel"), [parts] { focusNextPanel(parts); })
        .keys({{"F6"}})
        .when(parts.hasMap());
    parts.actions.add(menu, "view.resetLayout", Tr::tr("&Reset Layout"), [&panels] { panels.reset(); });
}

/// The title is bilingual and the names are untranslated, for a user who cannot read the current language.
void addLanguageMenu(const WindowParts& parts, QMenu* parent) {
    QMenu* menu = parts.actions.addMenu(parent, "view.language", Tr::tr("L&anguage / 语言"));
    const auto add = [&](const QString& id, const QString& text, Language language) {
        const auto choose = [language] {
            Preferences::setLanguage(language);
            useLanguage(language);
        };
        // Changing the language rebuilds the menus, so a fixed check mark stays correct.
        parts.actions.add(menu, id, text, choose)
            .checkedWhen([isChosen = Preferences::language() == language] { return isChosen; });
    };
    add("view.language.system", Tr::tr("&System Language"), Language::System);
    add("view.language.english", "English", Language::English);
    add("view.language.chinese", "简体中文", Language::SimplifiedChinese);
}

} // namespace

Command& addPanelSwitch(const WindowParts& parts, QMenu* menu, const QString& id, const QString& text,
                        PanelId panel) {
    Panels& panels = parts.panels;
    return parts.actions
        .add(menu, id, text, [&panels, panel] { panels.setClosed(panel, !panels.isClosed(panel)); })
        .when([panel, showsCapture = parts.showsCapture()] { return panelSuits(panel, showsCapture()); })
        .checkedWhen([&panels, panel] { return !panels.isClosed(panel); });
}

void addViewMenu(const WindowParts& parts) {
    QMenu* menu = parts.window.menuBar()->addMenu(Tr::tr("&View"));
    addHitboxCommands(parts, menu);
    menu->addSeparator();
    parts.addSwitch(menu, "view.grid", Tr::tr("&Grid"), &Options::showGrid).keys({{"Ctrl+'"}});
    parts.addSwitch(menu, "view.rulers", Tr::tr("&Rulers"), &Options::showRulers);
    parts.addSwitch(menu, "view.minimap", Tr::tr("&Minimap"), &Options::showMinimap);
    parts.addSwitch(menu, "view.sprites", Tr::tr("&Sprites"), &Options::showSprites);
    parts.addSwitch(menu, "view.reference", Tr::tr("Referen&ce Image"), &Options::showReference);
    addUnitsSwitch(parts, menu);
    addSnapMenu(parts, menu);
    menu->addSeparator();
    addZoomCommands(parts, menu);
    menu->addSeparator();
    parts.actions.add(menu, "view.nextTab", Tr::tr("Ne&xt Tab"), [parts] { parts.workspace.cycle(1); })
        .keys({{"Ctrl+Tab"}, {"Ctrl+PgDown"}})
        .when(parts.hasMap());
    parts.actions
        .add(menu, "view.previousTab", Tr::tr("Pre&vious Tab"), [parts] { parts.workspace.cycle(-1); })
        .keys({{"Ctrl+Shift+Tab"}, {"Ctrl+PgUp"}})
        .when(parts.hasMap());
    addPanelMenu(parts, menu);
    addThemeMenu(parts, menu);
    addLanguageMenu(parts, menu);
}

} // namespace carom::editor
