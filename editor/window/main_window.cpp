#include "editor/window/main_window.h"

#include "editor/document/image_edits.h"
#include "editor/widgets/widgets.h"
#include "editor/window/bars.h"
#include "editor/window/session.h"
#include "editor/window/theme/theme_follower.h"

#include <QCloseEvent>
#include <QImageReader>
#include <QLayout>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>

namespace carom::editor {
namespace {

constexpr QSize defaultSize(1600, 940);
/// The title bar and borders, which are not known until the window shows.
constexpr QMargins frameAllowance(8, 48, 8, 8);

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(const QString& recoveryFolder)
    : files_({workspace_, tasks_, preferences_}, recoveryFolder) {
    new ThemeFollower(preferences_, *this);
    setCentralWidget(&workspace_);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(defaultSize.boundedTo(screen()->availableSize().shrunkBy(frameAllowance)));

    buildUi();
    connect(&workspace_, &Workspace::statusChanged, this, &MainWindow::refresh);
    connect(&workspace_, &Workspace::menuRequested, this, [this](QPoint at) { showContextMenu(parts_, at); });
    connect(&workspace_, &Workspace::filesChanged, this, [this] {
        // Do not store the session while it is still loading, or the maps not yet open would be forgotten.
        if (!files_.opener.isOpening()) {
            rememberOpenMaps(workspace_);
        }
    });
    emit workspace_.statusChanged();
    emit workspace_.viewChanged();

    const WindowLayout left = Preferences::windowLayout();
    restoreGeometry(left.geometry);
    panels_.restore(left.panels);
}

MainWindow::~MainWindow() {
    // Remove the tabs first, while the panels still exist and can detach from them.
    for (MapTab* tab : workspace_.tabs()) {
        workspace_.remove(tab);
    }
}

void MainWindow::appear() {
    Preferences::windowLayout().geometry.isEmpty() && size() != defaultSize ? showMaximized() : show();
}

void MainWindow::start(const QStringList& paths) {
    reopenMaps(workspace_, files_, paths);
}

void MainWindow::buildUi() {
    for (const auto addMenu : {addFileMenu, addEditMenu, addObjectMenu, addViewMenu, addToolMenu, addMapMenu,
                               addSimulationMenu, addServerMenu, addHelpMenu}) {
        addMenu(parts_);
    }
    panels_.build(actions_);
    addTopBar(parts_);
    addStatusBar(parts_);
    addToolSettingsBar(parts_);
    workspace_.setStartPage(makeStartPage(parts_));
}

void MainWindow::rebuildUi() {
    // While it is half rebuilt, the layout would ask for a larger window, which would then stay large.
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    const QByteArray arrangement = panels_.saveState();
    if (MapTab* tab = workspace_.current()) {
        tab->setFocus();
    }
    tasks_.setParent(this);
    panels_.clear();
    qDeleteAll(findChildren<QToolBar*>());
    delete findChild<QWidget*>("toolSettings");
    delete statusBar();
    delete menuBar();
    actions_.clear();

    buildUi();
    panels_.restoreState(arrangement);
    emit workspace_.currentMapChanged();
    emit workspace_.statusChanged();
    emit workspace_.viewChanged();
    emit workspace_.frameChanged();
    // Deferred until the new bars have been shown and styled.
    QTimer::singleShot(0, this, [this] { layout()->setSizeConstraint(QLayout::SetDefaultConstraint); });
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        rebuildUi();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::refresh() {
    actions_.refresh();
    MapTab* tab = workspace_.current();
    // Qt replaces one "[*]" with the mark of unsaved changes, and shows a doubled one as it is.
    setWindowTitle(tab ? tr("%1[*] — Carom").arg(QString(tab->document().title()).replace("[*]", "[*][*]"))
                       : tr("Carom"));
    setWindowModified(tab != nullptr && tab->document().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    commitTyping();
    event->setAccepted(std::ranges::all_of(workspace_.tabs(),
                                           [this](MapTab* tab) { return files_.saver.confirmClose(*tab); }));
    if (event->isAccepted()) {
        Preferences::setWindowLayout({saveGeometry(), panels_.save()});
        emit workspace_.filesChanged();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesIn(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QString& path : localFilesIn(*event->mimeData())) {
        if (workspace_.current() == nullptr || QImageReader::imageFormat(path).isEmpty()) {
            files_.opener.open(path);
            continue;
        }
        const Canvas& canvas = parts_.tab().canvas();
        const QPointF place = canvas.mapFrom(this, event->position());
        const Vec2 centre =
            QRectF(canvas.rect()).contains(place) ? canvas.camera().toMap(place) : canvas.camera().centre();
        parts_.document().edit(tr("Insert Mask"),
                               [&](const Map& map) { return addMask(map, path, parts_.onGrid(centre)); });
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // Escape in a panel goes back to the canvas.
    if (event->key() == Qt::Key_Escape && workspace_.current()) {
        workspace_.current()->setFocus();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace carom::editor
