#include "editor/actions/action_search.h"
#include "editor/base/text.h"
#include "editor/files/dialogs.h"
#include "editor/window/menus/menus.h"

#include <QMainWindow>
#include <QMenuBar>

namespace carom::editor {

void addHelpMenu(const WindowParts& parts) {
    QMenu* menu = parts.window.menuBar()->addMenu(Tr::tr("&Help"));
    parts.actions
        .add(menu, "help.search", Tr::tr("&Search Actions and Shortcuts…"),
             [parts] { (new ActionSearch(parts.window))->show(); })
        .keys({{"Ctrl+Shift+P"}});
    const auto about = [parts] {
        showMessage(&parts.window, QMessageBox::NoIcon, Tr::tr("About Carom"),
                    Tr::tr("Carom %1\n\nA collision sandbox and map editor, built with Qt %2.")
                        .arg(QCoreApplication::applicationVersion(), qVersion()));
    };
    parts.actions.add(menu, "help.about", Tr::tr("&About Carom"), about)
        .action()
        ->setMenuRole(QAction::AboutRole);
}

} // namespace carom::editor
