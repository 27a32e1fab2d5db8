#include "editor/workspace/workspace.h"

#include "editor/base/text.h"
#include "editor/tools/tool_descriptor.h"
#include "editor/widgets/widgets.h"

#include <QDir>
#include <QTabBar>

namespace carom::editor {

Workspace::Workspace(const Preferences& preferences) : preferences_(preferences) {
    tabs_->setDocumentMode(true);
    tabs_->setMovable(true);
    tabs_->setElideMode(Qt::ElideMiddle);
    tabs_->setUsesScrollButtons(true);
    tabs_->tabBar()->setDrawBase(false);
    keepTranslated(tabs_, [this] {
        tabs_->tabBar()->setAccessibleName(tr("Open maps"));
        // Qt gives a close button its tooltip only when it makes it.
        tabs_->setTabsClosable(false);
        tabs_->setTabsClosable(true);
    });
    addWidget(tabs_);
    connect(tabs_, &QTabWidget::currentChanged, this, &Workspace::followCurrent);
    connect(tabs_, &QTabWidget::tabCloseRequested, this,
            [this](int index) { emit closeRequested(tabs()[index]); });
    connect(&preferences_, &Preferences::optionsChanged, this, &Workspace::followUnits);
    connect(&preferences_, &Preferences::optionsChanged, this, &Workspace::statusChanged);
}

Workspace::~Workspace() {
    subscription_.reset();
    tabs_->disconnect(this);
}

void Workspace::setStartPage(QWidget* page) {
    delete std::exchange(startPage_, page);
    // Otherwise the page, even when hidden, limits the height of the panels under the canvas.
    page->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    addWidget(page);
    setCurrentWidget(current_ ? tabs_ : page);
}

std::vector<MapTab*> Workspace::tabs() const {
    std::vector<MapTab*> all(tabs_->count());
    for (int i = 0; i < tabs_->count(); ++i) {
        all[i] = static_cast<MapTab*>(tabs_->widget(i));
    }
    return all;
}

MapTab* Workspace::tabOf(const QString& path) const {
    const std::vector<MapTab*> all = tabs();
    const auto found =
        std::ranges::find_if(all, [&](const MapTab* tab) { return isSameFile(tab->source(), path); });
    return found == all.end() ? nullptr : *found;
}

void Workspace::add(std::unique_ptr<MapTab> tab) {
    MapTab* added = tab.release();
    commitTyping();
    tabs_->addTab(added, {});
    label(added);
    connect(&added->document(), &Document::statusChanged, this, [this, added] { label(added); });
    bringForward(added);
    emit tabAdded(added);
    emit filesChanged();
}

void Workspace::remove(MapTab* tab) {
    tabs_->removeTab(tabs_->indexOf(tab));
    delete tab;
}

void Workspace::bringForward(MapTab* tab) {
    tabs_->setCurrentWidget(tab);
    tab->setFocus();
}

void Workspace::cycle(int by) {
    bringForward(tabs()[(tabs_->currentIndex() + tabs_->count() + by) % tabs_->count()]);
}

void Workspace::setTool(ToolId toolId) {
    tool_ = toolId;
    if (current_) {
        if (current_->runController().isActive() && !describeTool(toolId).worksInRun) {
            current_->runController().stop();
        }
        current_->canvas().setTool(toolId);
    }
    emit statusChanged();
}

void Workspace::label(MapTab* tab) {
    const Document& document = tab->document();
    const int index = tabs_->indexOf(tab);
    const QString text = withoutMnemonics(document.title()) + (document.isModified() ? " •" : "");
    if (tabs_->tabText(index) != text) {
        tabs_->setTabText(index, text);
    }
    tabs_->setTabToolTip(index, document.path().isEmpty()
                                    ? QString()
                                    : plainToolTip(QDir::toNativeSeparators(document.path())));
}

bool Workspace::adoptUnits() {
    const Units old = shownUnits();
    const Document* document = current_ ? &current_->document() : nullptr;
    setShownUnits(document ? document->captureUnits().value_or(
                                 unitsToShow(document->map().settings, preferences_.options()))
                           : Units());
    return shownUnits() != old;
}

void Workspace::followUnits() {
    if (adoptUnits()) {
        emit unitsChanged();
        emit statusChanged();
        emit viewChanged();
    }
}

void Workspace::followCurrent() {
    commitTyping();
    subscription_ = std::make_unique<QObject>();
    if (current_) {
        current_->document().cancelGesture();
        if (!current_->runController().isLive()) {
            current_->runController().pause();
        }
    }
    current_ = static_cast<MapTab*>(tabs_->currentWidget());
    const bool unitsDiffer = adoptUnits();
    setCurrentWidget(current_ ? tabs_ : startPage_);
    if (current_) {
        const QObject* link = subscription_.get();
        const auto statusDidChange = [this] { emit statusChanged(); };
        Document* document = &current_->document();
        Canvas* canvas = &current_->canvas();
        connect(document, &Document::statusChanged, link, statusDidChange);
        connect(document, &Document::changed, link, [this](const Patch& patch) {
            if (patch.settings && patch.settings->after.pixels && !patch.settings->before.pixels &&
                !current_->document().isCapture()) {
                emit pixelsAdded();
            }
            followUnits();
        });
        connect(document, &Document::selectionChanged, link, statusDidChange);
        connect(document, &Document::refused, link, [this](const QString& reason) { emit refused(reason); });
        connect(&current_->runController(), &RunController::frameChanged, link,
                [this] { emit frameChanged(); });
        connect(&current_->runController(), &RunController::statusChanged, link,
                [this, wasActive = current_->runController().isActive()]() mutable {
                    const bool begins =
                        !std::exchange(wasActive, current_->runController().isActive()) && wasActive;
                    setTool(begins ? ToolId::Select : tool_);
                });
        connect(current_, &MapTab::comparisonStarted, link, [this] { emit changesWanted(); });
        connect(canvas, &Canvas::artChanged, link, statusDidChange);
        connect(canvas, &Canvas::viewChanged, link, [this] { emit viewChanged(); });
        connect(canvas, &Canvas::followingChanged, link, statusDidChange);
        connect(canvas, &Canvas::toolRequested, link, [this](ToolId toolId) { setTool(toolId); });
        connect(canvas, &Canvas::menuRequested, link, [this](QPoint at) { emit menuRequested(at); });
    }
    emit currentMapChanged();
    if (unitsDiffer) {
        emit unitsChanged();
    }
    setTool(current_ && current_->runController().isActive() ? ToolId::Select : tool_);
    emit viewChanged();
    emit frameChanged();
}

} // namespace carom::editor
