#include "editor/window/docks/panels.h"

#include <QApplication>
#include <QLayout>
#include <QPointer>

#include <algorithm>

namespace carom::editor {
namespace {

/// Raise it when the docks change, so that Qt refuses an older layout.
constexpr int dockStateVersion = 1;
/// Logical pixels. With it the canvas has 60% of a window of 1280 × 720.
constexpr int sideColumnWidth = 296;
/// Logical pixels that the explanation leaves to each dock beside it. They show a body's place and velocity.
constexpr int leastBesideExplanation = 176;
constexpr std::array sideAreas{Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea};

} // namespace

Panels::Panels(QMainWindow& window, Workspace& workspace, Preferences& preferences)
    : window_(window), workspace_(workspace), preferences_(preferences) {
    window.setDockOptions({});
    // The side docks reach the full height, and the bottom one lies between them.
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.installEventFilter(this);
    retry_.setSingleShot(true);
    retry_.setInterval(std::chrono::milliseconds(100));
    connect(&retry_, &QTimer::timeout, this, &Panels::grantWishes);
    connect(qApp, &QApplication::focusChanged, this, &Panels::grantWishes, Qt::QueuedConnection);
    connect(&workspace, &Workspace::statusChanged, this, &Panels::follow);
}

void Panels::build(const ActionSet& actions) {
    for (const auto& [id, setting] : layout_.docks) {
        const auto panels =
            std::ranges::count(allPanels, id, [](PanelId panel) { return describePanel(panel).dock; });
        auto* dock = new PanelDock(nameOfDock(id), panels > 1);
        docks_[id] = dock;
        dock->setFeatures(id == DockId::Bottom ? QDockWidget::NoDockWidgetFeatures
                                               : QDockWidget::DockWidgetMovable);
        dock->setAllowedAreas(id == DockId::Bottom ? Qt::DockWidgetAreas(Qt::BottomDockWidgetArea)
                                                   : Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
        connect(dock, &PanelDock::opened, this, [this](PanelId panel) { choose(panel, false); });
        connect(dock, &PanelDock::folded, this, [this, dock] { choose(dock->view().front, true); });
        connect(dock, &QDockWidget::dockLocationChanged, this, &Panels::follow, Qt::QueuedConnection);
    }
    for (const PanelId id : allPanels) {
        addPanel(id, actions);
    }
    placeDocks();
}

void Panels::addPanel(PanelId id, const ActionSet& actions) {
    const PanelDescriptor panel = describePanel(id);
    auto* tab = new PanelTab(panel.title);
    auto* title = new PanelTitle(panel.title);
    const PanelDock::Page page{tab, title,
                               panel.make({window_, *tab, *title, workspace_, actions, preferences_})};
    entries_[id] = {panel, page, tab->isEmpty()};
    docks_.at(panel.dock)->add(id, page);
    const auto wishFor = [this, id](Wish wish) {
        return [this, id, wish] {
            wishes_[id] = wish;
            grantWishes();
        };
    };
    connect(tab, &PanelTab::availabilityChanged, this, &Panels::follow);
    connect(tab, &PanelTab::emptinessChanged, this, &Panels::grantWishes);
    connect(tab, &PanelTab::openingWanted, this, wishFor(Wish::Open));
    connect(tab, &PanelTab::foldingWanted, this, wishFor(Wish::Fold));
}

void Panels::placeDocks() {
    for (const auto& [id, dock] : docks_) {
        window_.addDockWidget(id == DockId::Bottom ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea,
                              dock);
    }
    window_.resizeDocks({docks_.at(DockId::Inspector)}, {sideColumnWidth}, Qt::Horizontal);
    display();
}

void Panels::clear() {
    wishes_.clear();
    entries_.clear();
    for (const auto& [id, dock] : std::exchange(docks_, {})) {
        delete dock;
    }
}

QByteArray Panels::saveState() const {
    return window_.saveState(dockStateVersion);
}

void Panels::restoreState(const QByteArray& state) {
    window_.restoreState(state, dockStateVersion);
    display();
}

QVariantMap Panels::save() const {
    QVariantMap stored = layout_.toStored();
    stored["state"] = saveState();
    return stored;
}

void Panels::restore(const QVariantMap& stored) {
    layout_ = DockLayout(stored);
    restoreState(stored.value("state").toByteArray());
}

void Panels::reset() {
    layout_ = DockLayout();
    areHidden_ = false;
    for (const auto& [id, entry] : entries_) {
        if (const auto& runOnly = entry.descriptor.runOnly) {
            preferences_.setShown(runOnly->setting, runOnly->setting.shownByDefault);
        }
    }
    placeDocks();
}

QWidget& Panels::open(PanelId id) {
    const Entry& entry = entries_.at(id);
    areHidden_ = false;
    layout_.closed.erase(id);
    if (entry.descriptor.runOnly && isClosed(id)) {
        preferences_.setShown(entry.descriptor.runOnly->setting, true);
    }
    choose(id, false);
    return *entry.page.content;
}

bool Panels::isClosed(PanelId id) const {
    const auto& runOnly = entries_.at(id).descriptor.runOnly;
    return runOnly ? !preferences_.isShown(runOnly->setting) : layout_.closed.contains(id);
}

void Panels::setClosed(PanelId id, bool closed) {
    if (!closed) {
        open(id);
    } else if (const auto& runOnly = entries_.at(id).descriptor.runOnly) {
        preferences_.setShown(runOnly->setting, false);
    } else {
        layout_.closed.insert(id);
        follow();
    }
}

void Panels::setHidden(bool hidden) {
    areHidden_ = hidden;
    follow();
}

QList<QWidget*> Panels::focusStops() const {
    QList<QWidget*> stops;
    for (const auto& [id, dock] : docks_) {
        if (!dock->isHidden()) {
            stops.append(dock->view().isFolded ? dock->titleBarWidget() : dock->widget());
        }
    }
    return stops;
}

bool Panels::isRunning() const {
    return workspace_.current() != nullptr && workspace_.current()->runController().isActive();
}

bool Panels::showsCapture() const {
    return workspace_.current() != nullptr && workspace_.current()->document().isCapture();
}

std::optional<DockChoice>& Panels::choiceOf(DockId dock, bool inRun) {
    DockSetting& setting = layout_.docks.at(dock);
    return inRun ? setting.inRun : setting.inEdit;
}

void Panels::choose(PanelId id, bool folded) {
    const PanelDescriptor& panel = entries_.at(id).descriptor;
    wishes_.erase(id);
    choiceOf(panel.dock, panel.runOnly || isRunning()) = DockChoice{id, folded};
    follow();
}

void Panels::grantWishes() {
    const bool resizes = std::ranges::any_of(
        entries_, [](const auto& entry) { return entry.second.isEmpty != entry.second.page.tab->isEmpty(); });
    if ((resizes || !wishes_.empty()) && QGuiApplication::mouseButtons() != Qt::NoButton) {
        retry_.start();
        return;
    }
    if (resizes) {
        for (auto& [id, entry] : entries_) {
            entry.isEmpty = entry.page.tab->isEmpty();
        }
        follow();
    }
    for (const auto& [id, wish] : std::exchange(wishes_, {})) {
        const Entry& entry = entries_.at(id);
        if (wish == Wish::Open) {
            choose(id, false);
        } else if (entry.page.content->isAncestorOf(window_.focusWidget())) {
            // Otherwise a key that is meant for the panel, such as Delete, would reach the canvas.
            wishes_[id] = wish;
        } else {
            for (const bool inRun : {false, true}) {
                auto& choice = choiceOf(entry.descriptor.dock, inRun);
                choice = choice && choice->front == id ? std::nullopt : choice;
            }
            follow();
        }
    }
}

std::vector<PanelId> Panels::listedIn(DockId dock) const {
    std::vector<PanelId> listed;
    for (const auto& [id, entry] : entries_) {
        if (entry.descriptor.dock == dock && !areHidden_ && entry.page.tab->isAvailable() && !isClosed(id) &&
            panelSuits(id, showsCapture()) && (!entry.descriptor.runOnly || isRunning())) {
            listed.push_back(id);
        }
    }
    return listed;
}

DockView Panels::viewOf(DockId dock) {
    DockView view{listedIn(dock)};
    if (view.listed.empty()) {
        return view;
    }
    view.front = view.listed.front();
    if (dock == DockId::Bottom) {
        view.canFold = true;
        view.isFolded = !entries_.at(view.front).descriptor.runOnly;
    } else if (dock == DockId::Lists) {
        // Folding gives its height to the docks in its column, so it needs one. In a run they need the room,
        // but a capture has no inspector.
        view.canFold = std::ranges::any_of(docks_, [&](const auto& other) {
            return other.first != dock && !listedIn(other.first).empty() &&
                   window_.dockWidgetArea(other.second) == window_.dockWidgetArea(docks_.at(dock));
        });
        view.isFolded = view.canFold && isRunning() && !showsCapture();
        if (const auto& inEdit = choiceOf(dock, false);
            inEdit && std::ranges::count(view.listed, inEdit->front) > 0) {
            view.front = inEdit->front;
        }
    }
    if (const auto& choice = choiceOf(dock, isRunning());
        choice && std::ranges::count(view.listed, choice->front) > 0) {
        view.front = choice->front;
        view.isFolded = view.canFold && choice->isFolded;
    }
    view.isEmpty = !view.isFolded && entries_.at(view.front).isEmpty;
    return view;
}

void Panels::follow() {
    if (std::ranges::any_of(docks_,
                            [this](const auto& dock) { return dock.second->view() != viewOf(dock.first); })) {
        display();
    }
}

void Panels::display() {
    const QPointer<QWidget> focused = window_.focusWidget();
    const bool wasInSight = focused != nullptr && focused->isVisible();
    for (const auto& [id, dock] : docks_) {
        dock->display(viewOf(id));
    }
    applyHeights();
    if (wasInSight && focused && !focused->isVisible() && workspace_.current()) {
        workspace_.current()->setFocus();
    }
}

std::vector<DockId> Panels::resizableIn(Qt::DockWidgetArea area) const {
    std::vector<DockId> found;
    for (const auto& [id, dock] : docks_) {
        if (dock->isResizable() && window_.dockWidgetArea(dock) == area) {
            found.push_back(id);
        }
    }
    return found;
}

void Panels::applyHeights() {
    if (docks_.empty() || !window_.isVisible()) {
        return;
    }
    if (PanelDock* bottom = docks_.at(DockId::Bottom); !bottom->isHidden()) {
        window_.resizeDocks({bottom}, {layout_.docks.at(DockId::Bottom).height}, Qt::Vertical);
    }
    window_.layout()->activate();
    for (const Qt::DockWidgetArea area : sideAreas) {
        const std::vector<DockId> column = resizableIn(area);
        int room = 0;
        int wanted = 0;
        for (const DockId id : column) {
            room += docks_.at(id)->height();
            wanted += id == DockId::Explanation ? 0 : layout_.docks.at(id).height;
        }
        // The explanation is read at a glance, so it takes its own height first, and the others share the
        // rest.
        const int others = static_cast<int>(column.size()) - 1;
        const int most = std::max(room - others * leastBesideExplanation, room / std::max(others + 1, 1));
        const int explanation = std::ranges::count(column, DockId::Explanation) > 0
                                    ? std::min(layout_.docks.at(DockId::Explanation).height, most)
                                    : 0;
        // They are resized in one call. One at a time, each would take its height from its neighbour.
        QList<QDockWidget*> docks;
        QList<int> heights;
        for (const DockId id : column) {
            docks.append(docks_.at(id));
            heights.append(id == DockId::Explanation
                               ? explanation
                               : std::max((room - explanation) * layout_.docks.at(id).height / wanted, 1));
        }
        window_.resizeDocks(docks, heights, Qt::Vertical);
    }
    window_.layout()->activate();
    // The old separators are not painted over otherwise.
    window_.update();
}

void Panels::adoptHeights() {
    for (const Qt::DockWidgetArea area : {sideAreas[0], sideAreas[1], Qt::BottomDockWidgetArea}) {
        std::vector<DockId> column = resizableIn(area);
        if (std::erase(column, DockId::Explanation) > 0) {
            layout_.docks.at(DockId::Explanation).height = docks_.at(DockId::Explanation)->height();
        }
        double room = 0;
        double wanted = 0;
        for (const DockId id : column) {
            room += docks_.at(id)->height();
            wanted += layout_.docks.at(id).height;
        }
        // A column keeps its sum, so that a dock which is out of sight keeps its share.
        const double scale = area == Qt::BottomDockWidgetArea ? 1 : wanted / std::max(room, 1.0);
        for (const DockId id : column) {
            layout_.docks.at(id).height = std::max(qRound(docks_.at(id)->height() * scale), 1);
        }
    }
}

bool Panels::eventFilter(QObject* watched, QEvent* event) {
    // These are deferred until the window has handled the event. It gets a release when a separator is let
    // go.
    if (event->type() == QEvent::MouseButtonRelease) {
        QTimer::singleShot(0, this, &Panels::adoptHeights);
    } else if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        QTimer::singleShot(0, this, &Panels::applyHeights);
    }
    return QObject::eventFilter(watched, event);
}

} // namespace carom::editor
