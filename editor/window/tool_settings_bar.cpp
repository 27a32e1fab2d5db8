#include "editor/base/text.h"
#include "editor/canvas/layers/layers.h"
#include "editor/panels/inspector/fields.h"
#include "editor/tools/tool_descriptor.h"
#include "editor/widgets/widgets.h"
#include "editor/window/bars.h"

#include <QFrame>
#include <QGridLayout>

namespace carom::editor {
namespace {

/// It floats, so that the map does not jump when the tool changes.
class ToolSettingsBar : public QFrame {
public:
    explicit ToolSettingsBar(const WindowParts& parts) : QFrame(&parts.workspace), parts_(parts) {
        setObjectName("toolSettings");
        grid_->setContentsMargins(8, 4, 8, 4);
        grid_->setSpacing(5);
        hide();
        connect(&parts.workspace, &Workspace::statusChanged, this, &ToolSettingsBar::refresh);
        connect(&parts.workspace, &Workspace::viewChanged, this, &ToolSettingsBar::place);
    }

private:
    void refresh() {
        const std::optional<ToolId> tool =
            parts_.workspace.current() ? std::optional(parts_.workspace.tool()) : std::nullopt;
        if (std::exchange(tool_, tool) != tool) {
            build();
        }
        for (const auto& [setting, field] : fields_) {
            field->display({parts_.preferences.options().valueOf(*setting)});
        }
        setVisible(!fields_.empty());
        place();
    }

    void build() {
        // Logical pixels.
        constexpr int numberWidth = 72;
        constexpr int perRow = 3;
        fields_.clear();
        qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
        for (const ToolSetting* setting :
             tool_ ? describeTool(*tool_).settings : std::vector<const ToolSetting*>()) {
            QLabel* label = plainLabel(coreText(setting->label), "muted");
            label->setToolTip(plainToolTip(coreText(setting->help)));
            Field* field = makeField(*setting, setting->initial, hostFor(*setting));
            const bool isNarrow = std::holds_alternative<double>(setting->initial) ||
                                  std::holds_alternative<std::int64_t>(setting->initial);
            field->setMinimumWidth(
                std::holds_alternative<bool>(setting->initial) ? 20 : numberWidth * (isNarrow ? 2 : 3) / 2);
            const auto place = static_cast<int>(fields_.size());
            grid_->addWidget(label, place / perRow, place % perRow * 2);
            grid_->addWidget(field, place / perRow, place % perRow * 2 + 1);
            label->show();
            field->show();
            fields_.emplace_back(setting, field);
        }
        adjustSize();
    }

    FieldHost hostFor(const ToolSetting& setting) {
        const auto refuse = [this](const QString& reason) { emit parts_.workspace.refused(reason); };
        const auto commit = [this, &setting, refuse](const ValueEdit& edit) {
            const PropertyValue value = edit(parts_.preferences.options().valueOf(setting));
            if (const Result<void> checked = checkValue(setting, value)) {
                parts_.preferences.set(setting, value);
            } else {
                refuse(toText(checked.error()));
            }
        };
        return {.commit = commit, .refuse = refuse};
    }

    void place() {
        // Logical pixels from the canvas's corner, clear of the rulers.
        const QPoint inset(qRound(rulerSize().width()) + 8, qRound(rulerSize().height()) + 6);
        if (parts_.workspace.current() && !isHidden()) {
            move(parts_.tab().canvas().mapTo(parentWidget(), inset));
            raise();
        }
    }

    WindowParts parts_;
    QGridLayout* grid_ = new QGridLayout(this);
    std::optional<ToolId> tool_;
    std::vector<std::pair<const ToolSetting*, Field*>> fields_;
};

} // namespace

void addToolSettingsBar(const WindowParts& parts) {
    new ToolSettingsBar(parts);
}

} // namespace carom::editor
