#pragma once

#include "editor/panels/inspector/fields.h"
#include "editor/window/window_parts.h"

#include <QFrame>

#include <map>

namespace carom::editor {

/// Labelled fields in as few rows as the canvas has room for. They float over it, so that the map does not
/// jump when they come and go.
class SettingsBar : public QFrame {
protected:
    explicit SettingsBar(const WindowParts& parts);

    const WindowParts& parts() const { return parts_; }

    virtual PropertyValue valueOf(const ToolSetting& setting) const = 0;
    /// The value is rounded, and within the setting's range.
    virtual void take(const ToolSetting& setting, const PropertyValue& value) = 0;
    virtual void refuse(const QString& reason) = 0;
    /// Called once for each widget of a field that takes the focus.
    virtual void adopt(QWidget& /*control*/) {}

    /// Shows these settings with their values, and then a footer on a row of its own. With none, it hides.
    void display(const std::vector<const ToolSetting*>& settings, QWidget* footer = nullptr);
    /// The setting must have been displayed.
    QWidget& controlOf(const ToolSetting& setting) const { return *cells_.at(&setting).controls.front(); }

private:
    struct Cell {
        QWidget* widget = nullptr;
        Field* field = nullptr;
        QList<QWidget*> controls;
    };

    Cell makeCell(const ToolSetting& setting);
    QRect roomOnCanvas() const;
    void arrange();

    WindowParts parts_;
    /// Kept once made, because a field may be the one that changes what is shown.
    std::map<const ToolSetting*, Cell> cells_;
    std::vector<const ToolSetting*> shown_;
    QWidget* footer_ = nullptr;
    /// What it was last arranged for, in the workspace's coordinates.
    QRect room_;
};

} // namespace carom::editor
