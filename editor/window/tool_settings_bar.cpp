#include "editor/tools/tool_descriptor.h"
#include "editor/window/bars.h"
#include "editor/window/settings_bar.h"

#include <QKeyEvent>

namespace carom::editor {
namespace {

/// Hands the focus back to the canvas once a setting is made, so that the tools' keys work again.
class ToolSettingsBar : public SettingsBar {
public:
    explicit ToolSettingsBar(const WindowParts& window) : SettingsBar(window) {
        setObjectName("toolSettings");
        connect(&window.workspace, &Workspace::statusChanged, this, [this] {
            const Workspace& workspace = parts().workspace;
            display(workspace.current() ? describeTool(workspace.tool()).settings
                                        : std::vector<const ToolSetting*>());
        });
    }

protected:
    PropertyValue valueOf(const ToolSetting& setting) const override {
        return parts().preferences.options().valueOf(setting);
    }

    void take(const ToolSetting& setting, const PropertyValue& value) override {
        parts().preferences.set(setting, value);
        if (std::holds_alternative<bool>(value) || std::holds_alternative<ChoiceIndex>(value)) {
            parts().tab().setFocus();
        }
    }

    void refuse(const QString& reason) override { emit parts().workspace.refused(reason); }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            parts().tab().setFocus();
        } else {
            SettingsBar::keyPressEvent(event);
        }
    }
};

} // namespace

void addToolSettingsBar(const WindowParts& parts) {
    new ToolSettingsBar(parts);
}

} // namespace carom::editor
