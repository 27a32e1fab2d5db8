#include "editor/base/text.h"
#include "editor/tools/tool_descriptor.h"
#include "editor/window/bars.h"

#include <QApplication>
#include <QHelpEvent>
#include <QMainWindow>
#include <QMenu>
#include <QPainter>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>
#include <QToolTip>

#include <algorithm>

namespace carom::editor {
namespace {

/// Shows the last used of several tools, and opens a list of them all.
class SharedToolButton : public QToolButton {
public:
    SharedToolButton(const WindowParts& parts, QList<QAction*> tools)
        : preferences_(parts.preferences), tools_(std::move(tools)),
          key_("strip." + tools_.front()->objectName().toStdString()), chosen_{{key_}, std::string()} {
        setFocusPolicy(Qt::NoFocus);
        const QString stored = QString::fromStdString(preferences_.options().get<std::string>(chosen_));
        const auto found = std::ranges::find(tools_, stored, &QAction::objectName);
        setDefaultAction(found == tools_.end() ? tools_.front() : *found);
        for (QAction* tool : tools_) {
            connect(tool, &QAction::toggled, this, [this, tool](bool checked) {
                if (checked && tool != defaultAction()) {
                    removeAction(defaultAction());
                    setDefaultAction(tool);
                    preferences_.set(chosen_, tool->objectName().toStdString());
                }
            });
        }
        holding_.setSingleShot(true);
        holding_.setInterval(std::chrono::milliseconds(350));
        connect(this, &QToolButton::pressed, &holding_, qOverload<>(&QTimer::start));
        connect(this, &QToolButton::released, &holding_, &QTimer::stop);
        connect(&holding_, &QTimer::timeout, this, &SharedToolButton::openList);
    }

protected:
    void nextCheckState() override { isChecked() ? openList() : QToolButton::nextCheckState(); }
    void contextMenuEvent(QContextMenuEvent* /*event*/) override { openList(); }

    bool event(QEvent* event) override {
        if (event->type() != QEvent::ToolTip) {
            return QToolButton::event(event);
        }
        QStringList others;
        for (const QAction* tool : tools_) {
            if (tool != defaultAction()) {
                others.append(commandName(*tool));
            }
        }
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                           toolTip() + '\n' + Tr::tr("Click again or hold for: %1").arg(listText(others)),
                           this);
        return true;
    }

    void paintEvent(QPaintEvent* event) override {
        QToolButton::paintEvent(event);
        // Logical pixels, inside the margin that the style sheet gives the button.
        const QPointF corner(width() - 5, height() - 3);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(
            QGuiApplication::palette().color(isChecked() ? QPalette::Link : QPalette::PlaceholderText));
        painter.drawPolygon(QPolygonF({corner, corner - QPointF(4.5, 0), corner - QPointF(0, 4.5)}));
    }

private:
    void openList() {
        setDown(false);
        auto* list = new QMenu(this);
        list->setAttribute(Qt::WA_DeleteOnClose);
        // Otherwise a click on the button would close the list and open it again.
        list->setNoReplayFor(this);
        QAction* shown = nullptr;
        for (QAction* tool : tools_) {
            // Entries of its own, because the tools' actions show ticks in place of their icons.
            QAction* entry = list->addAction(
                tool->icon(), tool->text() + '\t' + tool->shortcut().toString(QKeySequence::NativeText), tool,
                &QAction::trigger);
            entry->setIconVisibleInMenu(true);
            shown = tool == defaultAction() ? entry : shown;
        }
        list->popup(mapToGlobal(rect().topRight()));
        list->setActiveAction(shown);
    }

    Preferences& preferences_;
    QList<QAction*> tools_;
    std::string key_;
    /// The object name of the tool that it shows.
    ToolSetting chosen_;
    QTimer holding_;
};

} // namespace

void addToolStrip(const WindowParts& parts) {
    auto* bar = new QToolBar(Tr::tr("Tools"));
    bar->setObjectName("toolStrip");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    parts.window.addToolBar(Qt::LeftToolBarArea, bar);

    std::vector<std::pair<ToolGroup, QList<QAction*>>> buttons;
    for (const ToolId toolId : allTools) {
        const ToolDescriptor tool = describeTool(toolId);
        if (!tool.sharesButton || buttons.empty()) {
            buttons.emplace_back(tool.group, QList<QAction*>());
        }
        buttons.back().second.append(parts.actions[tool.action]);
    }
    ToolGroup last = buttons.front().first;
    for (const auto& [group, tools] : buttons) {
        if (std::exchange(last, group) != group) {
            bar->addSeparator();
        }
        if (tools.size() == 1) {
            bar->addAction(tools.front());
        } else {
            auto* button = new SharedToolButton(parts, tools);
            button->setIconSize(bar->iconSize());
            bar->addWidget(button);
        }
    }
}

} // namespace carom::editor
