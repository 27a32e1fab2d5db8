#include "editor/files/compare_files.h"

#include "editor/base/text.h"

#include <QFileDialog>
#include <QPointer>

namespace carom::editor {

void compareWithFile(const FileContext& context, MapTab& tab, const QString& path) {
    const QString title = Tr::tr("Cannot Compare the Maps");
    const auto finish = [context, title, path, from = QPointer(&tab)](const Result<MapFile>& file) {
        if (file && from) {
            context.workspace.bringForward(from);
            from->compareWith(path, *file);
        } else if (!file && !isCancellation(file.error())) {
            context.warn(title, toText(file.error()));
        }
    };
    context.tasks.run(
        Tr::tr("Reading %1").arg(QFileInfo(path).fileName()),
        [finish, path](const Progress& progress) -> Continuation {
            return [finish, file = openMapFile(path, progress)] { finish(file); };
        },
        context.warningHandler(title));
}

void askAndCompare(const FileContext& context, MapTab& tab) {
    const QString path =
        QFileDialog::getOpenFileName(&context.workspace, Tr::tr("Compare With"),
                                     context.dialogFolder().path(), Tr::tr("Maps (*.json);;All files (*)"));
    if (!path.isEmpty()) {
        compareWithFile(context, tab, QFileInfo(path).absoluteFilePath());
    }
}

} // namespace carom::editor
