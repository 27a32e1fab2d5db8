#include "core/io/files.h"
#include "core/timeline/stress.h"
#include "editor/base/text.h"
#include "editor/files/dialogs.h"
#include "editor/files/file_commands.h"
#include "editor/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace carom::editor {
namespace {

/// Gives the one that the user wants to see, or null.
const TunnellingPair* askWhichToShow(QWidget* parent, const Map& map,
                                     const std::vector<TunnellingPair>& pairs) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Stress Test"));
    auto* list = new QListWidget;
    list->setAccessibleName(Tr::tr("What tunnelled"));
    list->setUniformItemSizes(true);
    const Names names(map);
    for (const TunnellingPair& pair : pairs) {
        list->addItem(toText(describeTunnelling(names, pair)));
    }
    list->setCurrentRow(0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(Tr::tr("Show in a Copy"), QDialogButtonBox::AcceptRole)->setDefault(true);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(plainLabel(
        Tr::tr("Pairs that tunnel at %1 times the speed: %L2.").arg(usualStress).arg(pairs.size())));
    column->addWidget(list);
    column->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    dialog.resize(620, 320);
    return dialog.exec() == QDialog::Accepted ? &pairs[list->currentRow()] : nullptr;
}

} // namespace

void FileCommands::saveRecording(MapTab& tab) {
    tab.simulation().pause();
    const QString path = askWhereToWrite(
        &workspace_, tr("Save Recording"),
        workingFolder().filePath(QFileInfo(tab.document().title()).baseName() + ".recording.json"));
    if (const MapTab* other = workspace_.tabOf(path);
        other && !workspace_.tabOf(path)->document().path().isEmpty()) {
        tell(&workspace_, QMessageBox::Warning, tr("Cannot Save the Recording"),
             tr("That is the file of an open map. Choose another name."));
        return;
    }
    if (path.isEmpty()) {
        return;
    }
    Output output = tab.outputTo(path, OutputKind::Recording);
    // A run that was opened from a recording may be saved back to it.
    output.isUpdate = tab.isReplayOf(path);
    tab.simulation().withScript([this, output, map = tab.document().committedMap()](const Script& script) {
        recordTo(output, map, script);
    });
}

void FileCommands::recordTo(const Output& output, const Map& map, const Script& script) {
    const QString title = tr("Cannot Save the Recording");
    const auto finish = [this, title, output, map, script](const Result<void>& saved) {
        if (saved) {
            emit announced(tr("Saved frames 0 to %1 as %2")
                               .arg(script.frames)
                               .arg(QDir::toNativeSeparators(QString::fromStdString(toUtf8(output.path)))));
        } else if (!isCancellation(saved.error()) &&
                   refuseOrAskToReplace(&workspace_, title, saved.error())) {
            Output allowed = output;
            allowed.replace = true;
            recordTo(allowed, map, script);
        }
    };
    tasks_.run(
        tr("Recording"),
        [finish, output, map, script](const Progress& progress) -> Continuation {
            return [finish, saved = saveRecordingFile(output, map, script, progress)] { finish(saved); };
        },
        warnAs(title));
}

void FileCommands::stressTest(MapTab& tab) {
    const auto run = [this, title = tab.document().title(),
                      map = tab.document().committedMap()](const Script& script) {
        stress(title, stressed(map, usualStress), stressed(script, usualStress));
    };
    tab.simulation().pause();
    tab.simulation().isActive() ? tab.simulation().withScript(run) : run({});
}

void FileCommands::stress(const QString& title, const Map& map, Script script) {
    script.frames = std::max(script.frames, usualStressFrames);
    tasks_.run(
        tr("Stress test"),
        [this, title, map, script](const Progress& progress) -> Continuation {
            return [this, title, map, script, pairs = listTunnelling(map, script, progress)] {
                if (pairs && pairs->empty()) {
                    tell(&workspace_, QMessageBox::NoIcon, tr("Stress Test"),
                         tr("Nothing tunnelled in %1 frames at %2 times the speed.")
                             .arg(script.frames)
                             .arg(usualStress));
                } else if (const TunnellingPair* shown =
                               pairs ? askWhichToShow(&workspace_, map, *pairs) : nullptr) {
                    adopt(std::make_unique<MapTab>(
                        map, tr("%1 at %2×").arg(QFileInfo(title).baseName(), QString::number(usualStress)),
                        preferences_));
                    MapTab& copy = *workspace_.current();
                    copy.replay({}, {.script = script});
                    copy.simulation().goTo(shown->frame);
                    copy.inquiry().choose({shown->first.a, shown->first.b});
                }
            };
        },
        warnAs(tr("Stress Test")));
}

} // namespace carom::editor
