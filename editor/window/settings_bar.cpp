#include "editor/window/settings_bar.h"

#include "core/base/overloaded.h"
#include "editor/base/text.h"
#include "editor/canvas/layers/layers.h"
#include "editor/canvas/view/view_controls.h"
#include "editor/widgets/widgets.h"

#include <QComboBox>
#include <QHBoxLayout>

#include <algorithm>

namespace carom::editor {
namespace {

/// In logical pixels.
int settingFieldWidth(const ToolSetting& setting, const Field& field) {
    // A short label is a sign of a full bar. A length still needs room for four figures and "px".
    const int numberWidth = setting.shortLabel != nullptr && setting.unit != Unit::Metres ? 54 : 72;
    return std::visit(Overloaded{[](bool /*flag*/) { return 20; }, [](std::int64_t /*count*/) { return 64; },
                                 [&](double /*number*/) { return numberWidth; },
                                 [](Vec2 /*vector*/) { return 144; },
                                 [&](ChoiceIndex /*choice*/) {
                                     return field.findChild<QComboBox*>()->sizeHint().width() + 8;
                                 },
                                 [](const auto& /*text*/) { return 104; }},
                      setting.initial);
}

PropertyValue roundedSetting(PropertyValue value) {
    if (auto* number = std::get_if<double>(&value)) {
        *number = roundEdited(*number);
    } else if (auto* vector = std::get_if<Vec2>(&value)) {
        *vector = roundEdited(*vector);
    }
    return value;
}

} // namespace

SettingsBar::SettingsBar(const WindowParts& parts) : QFrame(&parts.workspace), parts_(parts) {
    setAttribute(Qt::WA_NoMousePropagation);
    markAsCanvasCover(*this);
    hide();
    connect(&parts.workspace, &Workspace::viewChanged, this, [this] {
        if (!isHidden() && parts_.workspace.current() != nullptr && roomOnCanvas() != room_) {
            arrange();
        }
    });
}

void SettingsBar::display(const std::vector<const ToolSetting*>& settings, QWidget* footer) {
    const QRect covered = isHidden() ? QRect() : geometry();
    footer_ = footer;
    if (settings != shown_) {
        const std::vector<const ToolSetting*> before = std::exchange(shown_, settings);
        QWidget* previous = nullptr;
        for (const ToolSetting* setting : settings) {
            if (!cells_.contains(setting)) {
                cells_[setting] = makeCell(*setting);
            }
            cells_[setting].widget->show();
            for (QWidget* control : cells_[setting].controls) {
                if (QWidget* first = std::exchange(previous, control)) {
                    setTabOrder(first, control);
                }
            }
        }
        for (const ToolSetting* setting : before) {
            if (std::ranges::find(settings, setting) == settings.end()) {
                cells_[setting].widget->hide();
            }
        }
    }
    for (const ToolSetting* setting : shown_) {
        cells_[setting].field->display({valueOf(*setting)});
    }
    if (!shown_.empty()) {
        arrange();
    }
    setVisible(!shown_.empty());
    if ((isHidden() ? QRect() : geometry()) != covered && parts_.workspace.current() != nullptr) {
        parts_.tab().canvas().refresh();
    }
}

SettingsBar::Cell SettingsBar::makeCell(const ToolSetting& setting) {
    const auto commit = [this, &setting](const ValueEdit& edit) {
        const PropertyValue value = roundedSetting(edit(valueOf(setting)));
        if (const Result<void> checked = checkValue(setting, value)) {
            take(setting, value);
        } else {
            refuse(toText(checked.error()));
        }
    };
    auto* widget = new QWidget(this);
    QLabel* label = plainLabel(coreText(setting.shortLabel ? setting.shortLabel : setting.label), "muted");
    label->setToolTip(plainToolTip(coreText(setting.help)));
    Field* field = makeField(setting, setting.initial,
                             {.commit = commit, .refuse = [this](const QString& reason) { refuse(reason); }});
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(label);
    row->addWidget(field);
    field->setFixedWidth(settingFieldWidth(setting, *field));

    QList<QWidget*> controls = field->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    controls.removeIf([](const QWidget* child) { return (child->focusPolicy() & Qt::TabFocus) == 0; });
    for (QWidget* control : controls) {
        adopt(*control);
    }
    return {widget, field, controls};
}

QRect SettingsBar::roomOnCanvas() const {
    // Logical pixels, clear of the rulers.
    constexpr int inset = 6;
    const QSize rulers = rulerSize().toSize();
    const Canvas& canvas = parts_.tab().canvas();
    return QRect(canvas.mapTo(parentWidget(), QPoint()), canvas.size())
        .adjusted(rulers.width() + inset, rulers.height() + inset, -inset, 0);
}

void SettingsBar::arrange() {
    // Logical pixels.
    constexpr QPoint margin(10, 4);
    constexpr int gap = 12;
    constexpr int rowHeight = 28;
    room_ = roomOnCanvas();
    const int limit = room_.width() - margin.x();
    QPoint next = margin;
    int right = 0;
    for (const ToolSetting* setting : shown_) {
        QWidget* cell = cells_[setting].widget;
        const int cellWidth = cell->sizeHint().width();
        if (next.x() > margin.x() && next.x() + cellWidth > limit) {
            next = {margin.x(), next.y() + rowHeight + margin.y()};
        }
        cell->setGeometry({next, QSize(cellWidth, rowHeight)});
        right = std::max(right, next.x() + cellWidth);
        next.rx() += cellWidth + gap;
    }
    if (footer_) {
        next = {margin.x(), next.y() + rowHeight + margin.y()};
        right = std::max(right, std::min(limit, margin.x() + footer_->sizeHint().width()));
        footer_->setGeometry({next, QSize(right - margin.x(), rowHeight)});
    }
    setGeometry({room_.topLeft(), QSize(right + margin.x(), next.y() + rowHeight + margin.y())});
    raise();
}

} // namespace carom::editor
