#include "editor/base/text.h"
#include "editor/files/compare_files.h"
#include "editor/window/menus/menus.h"

#include <QMainWindow>
#include <QMenuBar>

namespace carom::editor {
namespace {

void addRecentMenu(const WindowParts& parts, QMenu* parent) {
    QMenu* menu = parent->addMenu(Tr::tr("Open &Recent"));
    const auto fill = [parts, menu] {
        // Deleted later, since one of these actions may be running now.
        for (QAction* old : menu->actions()) {
            menu->removeAction(old);
            old->deleteLater();
        }
        for (const QString& path : parts.preferences.recentFiles()) {
            menu->addAction(withoutMnemonics(QDir::toNativeSeparators(path)), menu,
                            [parts, path] { parts.files.opener.open(path); });
        }
        menu->menuAction()->setEnabled(!menu->isEmpty());
        menu->addSeparator();
        menu->addAction(Tr::tr("Clear Recent Files"), &parts.preferences, &Preferences::clearRecentFiles);
    };
    QObject::connect(&parts.preferences, &Preferences::recentFilesChanged, menu, fill);
    fill();
}

void addCompareMenu(const WindowParts& parts, QMenu* parent) {
    QMenu* menu = parts.actions.addMenu(parent, "file.compare", Tr::tr("Compare &With"));
    const FileContext context{parts.workspace, parts.tasks, parts.preferences};
    parts.actions
        .add(menu, "file.compareWithDisk", Tr::tr("The Version on &Disk"),
             [parts, context] { compareWithFile(context, parts.tab(), parts.document().path()); })
        .when([parts] { return parts.hasMap()() && !parts.document().path().isEmpty(); });
    parts.actions
        .add(menu, "file.compareWithFile", Tr::tr("Another &File…"),
             [parts, context] { askAndCompare(context, parts.tab()); })
        .when(parts.hasMap());
}

} // namespace

void addFileMenu(const WindowParts& parts) {
    QMenu* menu = parts.window.menuBar()->addMenu(Tr::tr("&File"));
    ActionSet& actions = parts.actions;
    Files& files = parts.files;
    const auto onTab = [&](const QString& id, const QString& text, auto& owner, auto command) -> Command& {
        return actions.add(menu, id, text, [parts, &owner, command] { (owner.*command)(parts.tab()); })
            .when(parts.hasMap());
    };

    actions
        .add(menu, action::fileNewSide, Tr::tr("&New Side-View Map"),
             [&files] { files.opener.create(Viewpoint::Side); })
        .keys(QKeySequence::New);
    actions
        .add(menu, action::fileNewTopDown, Tr::tr("New &Top-Down Map"),
             [&files] { files.opener.create(Viewpoint::TopDown); })
        .keys({{"Ctrl+Shift+N"}});
    actions.add(menu, action::fileOpen, Tr::tr("&Open…"), [&files] { files.opener.askAndOpen(); })
        .keys(QKeySequence::Open);
    addRecentMenu(parts, menu);
    QMenu* samples = menu->addMenu(Tr::tr("Open Sam&ple"));
    for (const QString& path : samplePaths() + QStringList{sampleCapturePath()}) {
        const QFileInfo sample(path);
        actions.add(samples, "file.sample." + sample.baseName(), sample.fileName(),
                    [&files, path] { files.opener.open(path); });
    }
    menu->addSeparator();
    addCaptureOpening(parts, menu);
    menu->addSeparator();
    actions
        .add(menu, action::fileImport, Tr::tr("&Import Level…"),
             [&files] { files.opener.importLevel(files.importer.askForLevel()); })
        .keys({{"Ctrl+Shift+O"}});
    actions
        .add(menu, "file.importAgain", Tr::tr("I&mport Again…"),
             [parts] { parts.files.opener.importLevel(parts.files.importer.findSourceOf(parts.tab())); })
        .when([parts] { return parts.hasMap()() && parts.document().map().settings.import != nullptr; })
        .keys({{"Ctrl+Shift+I"}});
    menu->addSeparator();
    onTab("file.save", Tr::tr("&Save"), files.saver, &MapSaver::save).keys(QKeySequence::Save);
    onTab("file.saveAs", Tr::tr("Save &As…"), files.saver, &MapSaver::saveAs)
        .keys(QKeySequence::SaveAs, {{"Ctrl+Shift+S"}});
    addCompareMenu(parts, menu);
    menu->addSeparator();
    onTab(action::fileExport, Tr::tr("&Export…"), files.exporter, &MapExporter::exportAs)
        .keys({{"Ctrl+Shift+E"}});
    onTab("file.exportAgain", Tr::tr("Export A&gain"), files.exporter, &MapExporter::exportAgain)
        .keys({{"Ctrl+E"}});
    menu->addSeparator();
    onTab("file.close", Tr::tr("&Close"), files.saver, &MapSaver::close)
        .keys(QKeySequence::Close, {{"Ctrl+W"}});
    actions.add(menu, "file.quit", Tr::tr("&Quit"), [parts] { parts.window.close(); })
        .keys(QKeySequence::Quit, {{"Ctrl+Q"}})
        .action()
        ->setMenuRole(QAction::QuitRole);
}

} // namespace carom::editor
