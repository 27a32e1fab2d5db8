#include "editor/files/file_context.h"

#include "editor/base/text.h"
#include "editor/files/dialogs.h"

#include <QFileInfo>

namespace carom::editor {

QDir FileContext::dialogFolder() const {
    QString current;
    if (MapTab* tab = workspace.current()) {
        const Document& document = tab->document();
        current = document.path().isEmpty() ? QString::fromStdString(document.map().settings.importedFrom)
                                            : document.path();
    }
    const QString near = current.isEmpty() ? preferences.recentFiles().value(0) : current;
    return near.isEmpty() ? QDir::current() : QFileInfo(near).absoluteDir();
}

bool FileContext::refuseIfOpenElsewhere(const MapTab& tab, const QString& path, const QString& title) const {
    if (const MapTab* other = workspace.tabOf(path); other && other != &tab) {
        warn(title, Tr::tr("%1 is open in another tab. Close that tab first, or choose another name.")
                        .arg(QDir::toNativeSeparators(path)));
        return true;
    }
    return false;
}

void FileContext::warn(const QString& title, const QString& text) const {
    showMessage(&workspace, QMessageBox::Warning, title, text);
}

OutOfMemoryHandler FileContext::warningHandler(const QString& title) const {
    return [context = *this, title](const Error& error) { context.warn(title, toText(error)); };
}

} // namespace carom::editor
