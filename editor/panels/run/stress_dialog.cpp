#include "editor/panels/run/stress_dialog.h"

#include "editor/base/text.h"
#include "editor/files/dialogs.h"
#include "editor/run/stress_run.h"
#include "editor/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace carom::editor {
namespace {

/// Lists the pairs, and returns the one that the user wants to see, or null.
const TunnellingPair* askWhichToShow(QWidget* parent, const Map& map,
                                     const std::vector<TunnellingPair>& pairs) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Stress Test"));
    auto* list = new QListWidget;
    list->setAccessibleName(Tr::tr("Pairs that tunnelled"));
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

void showStressResult(const FileContext& context, const QString& title, const StressRun& run,
                      const std::vector<TunnellingPair>& pairs) {
    if (pairs.empty()) {
        showMessage(&context.workspace, QMessageBox::NoIcon, Tr::tr("Stress Test"),
                    Tr::tr("Nothing tunnelled in %1 frames at %2 times the speed.")
                        .arg(run.script.frames)
                        .arg(usualStress));
    } else if (const TunnellingPair* shown = askWhichToShow(&context.workspace, run.map, pairs)) {
        context.workspace.add(std::make_unique<MapTab>(
            run.map, Tr::tr("%1 at %2×").arg(QFileInfo(title).baseName(), QString::number(usualStress)),
            context.preferences));
        MapTab& copy = *context.workspace.current();
        copy.replay({}, {.script = run.script});
        copy.runController().goTo(shown->frame);
        copy.explanationModel().choose({shown->first.a, shown->first.b});
    }
}

} // namespace

void runStressTest(const FileContext& context, MapTab& tab) {
    const auto start = [context, title = tab.document().title()](const StressRun& run) {
        const auto work = [context, title, run](const Progress& progress) -> Continuation {
            return [context, title, run, pairs = listTunnelling(run.map, run.script, progress)] {
                if (pairs) {
                    showStressResult(context, title, run, *pairs);
                }
            };
        };
        context.tasks.run(Tr::tr("Stress test"), work, context.warningHandler(Tr::tr("Stress Test")));
    };
    prepareStressRun(tab.runController(), tab.document().committedMap(), start);
}

} // namespace carom::editor
