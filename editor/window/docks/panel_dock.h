#pragma once

#include "editor/panels/panel_table.h"
#include "editor/widgets/panel_tab.h"
#include "editor/widgets/widgets.h"

#include <QDockWidget>

#include <map>
#include <vector>

class QBoxLayout;

namespace carom::editor {

/// What a dock shows.
struct DockView {
    /// The panels that have a tab. With none, the dock is hidden.
    std::vector<PanelId> listed = {};
    PanelId front = {};
    bool isFolded = false;
    bool canFold = false;
    /// The panel in front has nothing to list, and so gets one line.
    bool isEmpty = false;

    friend bool operator==(const DockView&, const DockView&) = default;
};

/// A dock that shows one panel under its title, or several under a strip of tabs, to which it can fold.
class PanelDock : public QDockWidget {
    Q_OBJECT

public:
    struct Page {
        PanelTab* tab = nullptr;
        PanelTitle* title = nullptr;
        QWidget* content = nullptr;
    };

    PanelDock(const QString& name, bool hasTabs);

    /// Takes the page's widgets.
    void add(PanelId id, const Page& page);
    void display(const DockView& view);
    const DockView& view() const { return view_; }
    /// Whether it is showing, with a height that the user may change.
    bool isResizable() const;

signals:
    void opened(carom::editor::PanelId id);
    void folded();

private:
    bool hasTabs_;
    QBoxLayout* tabs_;
    QBoxLayout* titles_;
    QToolButton* fold_ = new QToolButton;
    std::map<PanelId, Page> pages_;
    DockView view_;
};

} // namespace carom::editor
