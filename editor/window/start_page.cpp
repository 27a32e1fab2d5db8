#include "editor/base/text.h"
#include "editor/drawing/icons.h"
#include "editor/widgets/widgets.h"
#include "editor/window/bars.h"

#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace carom::editor {
namespace {

QPushButton* startButton(const QString& icon, const QString& text, std::function<void()> run) {
    auto* button = new QPushButton(themedIcon(icon), "  " + withoutMnemonics(text));
    button->setProperty("look", "start");
    button->setIconSize({20, 20});
    button->setAccessibleName(text);
    QObject::connect(button, &QPushButton::clicked, button, std::move(run));
    return button;
}

QPushButton* startButton(QAction* action, const QString& icon, const QString& text) {
    return startButton(icon, text, [action] { action->trigger(); });
}

QWidget* recentList(const WindowParts& parts) {
    auto* list = new QListWidget;
    list->setAccessibleName(Tr::tr("Recent files"));
    list->setFrameShape(QFrame::NoFrame);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto fill = [parts, list] {
        list->clear();
        for (const QString& path : parts.preferences.recentFiles()) {
            auto* item = new QListWidgetItem(QDir::toNativeSeparators(path), list);
            item->setData(Qt::UserRole, path);
            item->setToolTip(plainToolTip(item->text()));
        }
        if (list->count() == 0) {
            (new QListWidgetItem(Tr::tr("No maps yet"), list))->setFlags({});
        }
    };
    const auto open = [parts](const QListWidgetItem* item) {
        // A double click emits both signals, so ignore the second.
        if (item->flags().testFlag(Qt::ItemIsEnabled) && !parts.files.opener.isOpening()) {
            parts.files.opener.open(item->data(Qt::UserRole).toString());
        }
    };
    QObject::connect(list, &QListWidget::itemClicked, list, open);
    QObject::connect(list, &QListWidget::itemActivated, list, open);
    QObject::connect(&parts.preferences, &Preferences::recentFilesChanged, list, fill);
    fill();
    return list;
}

} // namespace

QWidget* makeStartPage(const WindowParts& parts) {
    const ActionSet& actions = parts.actions;
    auto* choices = new QVBoxLayout;
    choices->setSpacing(6);
    choices->addWidget(plainLabel(Tr::tr("Start"), "heading"));
    choices->addWidget(startButton(actions[action::fileNewSide], "platform", Tr::tr("New side-view map")));
    choices->addWidget(startButton(actions[action::fileNewTopDown], "cells", Tr::tr("New top-down map")));
    auto* files = new QHBoxLayout;
    choices->addLayout(files);
    files->addWidget(startButton(actions[action::fileOpen], "open", Tr::tr("Open a map…")));
    files->addWidget(startButton(actions[action::fileImport], "open", Tr::tr("Import a level…")));
    choices->addSpacing(14);
    choices->addWidget(plainLabel(Tr::tr("Samples"), "heading"));
    auto* samples = new QGridLayout;
    choices->addLayout(samples);
    for (const QString& path : samplePaths()) {
        const auto open = [parts, path] { parts.files.opener.open(path); };
        samples->addWidget(startButton("end", QFileInfo(path).fileName(), open), samples->count() / 2,
                           samples->count() % 2);
    }
    const auto openCapture = [parts] { parts.files.opener.open(sampleCapturePath()); };
    samples->addWidget(startButton("play", Tr::tr("Debug a sample game"), openCapture), samples->count() / 2,
                       samples->count() % 2);
    choices->addStretch();

    auto* recent = new QVBoxLayout;
    recent->addWidget(plainLabel(Tr::tr("Recent"), "heading"));
    recent->addWidget(recentList(parts));

    auto* page = new QFrame;
    page->setObjectName("startPage");
    auto* grid = new QGridLayout(page);
    grid->setHorizontalSpacing(24);
    grid->addWidget(plainLabel(Tr::tr("Carom"), "title"), 1, 1, 1, 2);
    grid->addWidget(
        plainLabel(Tr::tr("Draw a level, step its collisions, and export it for your server."), "muted"), 2,
        1, 1, 2);
    grid->setRowMinimumHeight(3, 20);
    grid->addLayout(choices, 4, 1);
    grid->addLayout(recent, 4, 2);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(5, 3);
    for (const auto& [column, stretch] : {std::pair(0, 1), {2, 8}, {3, 1}}) {
        grid->setColumnStretch(column, stretch);
    }
    return page;
}

} // namespace carom::editor
