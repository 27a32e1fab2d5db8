#include "editor/base/text.h"
#include "editor/widgets/widgets.h"
#include "editor/window/bars.h"

#include <QMainWindow>
#include <QMenu>
#include <QStatusBar>
#include <QStyle>
#include <QToolButton>

namespace carom::editor {
namespace {

/// Shows the current hint, which a message replaces for a few seconds.
QLabel* messageLine(const WindowParts& parts) {
    auto* label = new ElidedLabel("muted");
    label->setObjectName("message");
    auto* lasting = new QTimer(label);
    lasting->setSingleShot(true);
    lasting->setInterval(std::chrono::seconds(6));
    const auto put = [label](const QString& text, const char* look) {
        label->setText(text);
        label->setToolTip(plainToolTip(text));
        if (label->property("look") != look) {
            label->setProperty("look", look);
            label->style()->polish(label);
        }
    };
    const auto flash = [=](const char* look) {
        return [=](const QString& text) {
            put(text, look);
            lasting->start();
        };
    };
    QObject::connect(&parts.workspace, &Workspace::announced, label, flash("news"));
    QObject::connect(&parts.workspace, &Workspace::refused, label, flash("refusal"));
    QObject::connect(lasting, &QTimer::timeout, label, [=] { put(currentHint(parts), "muted"); });
    QObject::connect(&parts.workspace, &Workspace::statusChanged, label, [=, last = QString()]() mutable {
        const QString hint = currentHint(parts);
        if (std::exchange(last, hint) != hint) {
            put(hint, "muted");
        }
    });
    return label;
}

} // namespace

void addStatusBar(const WindowParts& parts) {
    QLabel* pointer = plainLabel({}, "muted");
    QLabel* zoom = plainLabel({}, "muted");
    // Fixed sizes avoid a relayout at each mouse move.
    pointer->setFixedSize(190, 22);
    zoom->setFixedSize(64, 22);
    pointer->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    zoom->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QObject::connect(&parts.workspace, &Workspace::viewChanged, pointer, [=] {
        const Canvas* canvas = parts.workspace.current() ? &parts.tab().canvas() : nullptr;
        const std::optional<Vec2> place = canvas ? canvas->pointerPlace() : std::nullopt;
        const double percent = canvas ? 100 * canvas->camera().scale() / Camera::normalScale : 100;
        pointer->setText(place ? Tr::tr("x %1   z %2 m").arg(place->x, 0, 'f', 2).arg(place->z, 0, 'f', 2)
                               : QString());
        zoom->setVisible(canvas != nullptr);
        zoom->setText(Tr::tr("%1 %").arg(percent < 10 ? QString::number(percent, 'g', 2)
                                                      : QString::number(qRound(percent))));
    });

    auto* snapping = new QToolButton;
    snapping->setProperty("look", "status");
    snapping->setAccessibleName(Tr::tr("Snapping"));
    snapping->setMenu(parts.actions[action::viewSnapping]->menu());
    snapping->setPopupMode(QToolButton::InstantPopup);
    QObject::connect(
        &parts.workspace, &Workspace::statusChanged, snapping,
        [snapping, &options = parts.preferences.options()] {
            const QString offGrid = options.snapToObjects ? Tr::tr("snap to objects") : Tr::tr("snap off");
            snapping->setText(options.snapToGrid ? Tr::tr("snap %1").arg(briefNumber(options.gridStep))
                                                 : offGrid);
        });

    QStatusBar* bar = parts.window.statusBar();
    bar->setSizeGripEnabled(false);
    bar->setContentsMargins(10, 0, 10, 0);
    // Permanent, so that a menu's empty status tip does not hide it.
    bar->addPermanentWidget(messageLine(parts), 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{&parts.tasks, pointer, snapping, zoom}) {
        bar->addPermanentWidget(widget);
    }
}

} // namespace carom::editor
