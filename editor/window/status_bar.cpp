#include "editor/base/text.h"
#include "editor/widgets/widgets.h"
#include "editor/window/bars.h"

#include <QMainWindow>
#include <QMenu>
#include <QStatusBar>
#include <QStyle>
#include <QToolButton>

#include <cmath>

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

/// The pixel under the pointer, or metres with a fixed number of decimals, so that the text keeps still.
QString pointerPlaceText(Vec2 place) {
    const Units& units = shownUnits();
    const auto figure = [&](double shown) {
        return units.inPixels ? QString::number(std::floor(shown), 'f', 0) : QString::number(shown, 'f', 2);
    };
    const Vec2 shown = units.toShown(place, Unit::Position);
    return QStringLiteral("x %1   %2 %3")
        .arg(figure(shown.x), QString::fromUtf8(units.secondAxisOf(Unit::Position)), figure(shown.z));
}

/// Names the shown units, and switches them.
QToolButton* unitsButton(const WindowParts& parts) {
    QAction* command = parts.actions[action::viewPixels];
    auto* button = new QToolButton;
    button->setProperty("look", "status");
    button->setAccessibleName(Tr::tr("Units"));
    button->setToolTip(Tr::tr("%1  (%2)")
                           .arg(Tr::tr("Switch between metres and pixels"),
                                command->shortcut().toString(QKeySequence::NativeText)));
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QToolButton::clicked, command, &QAction::trigger);
    QObject::connect(&parts.workspace, &Workspace::statusChanged, button, [button, hasMap = parts.hasMap()] {
        button->setText(shownUnits().inPixels ? Tr::tr("pixels") : Tr::tr("metres"));
        button->setVisible(hasMap());
    });
    return button;
}

} // namespace

void addStatusBar(const WindowParts& parts) {
    QLabel* pointer = plainLabel({}, "muted");
    QLabel* zoom = plainLabel({}, "muted");
    // Fixed sizes avoid a relayout at each mouse move.
    pointer->setObjectName("pointer");
    pointer->setFixedSize(170, 18);
    zoom->setFixedSize(64, 18);
    pointer->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    zoom->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QObject::connect(&parts.workspace, &Workspace::viewChanged, pointer, [=] {
        const Canvas* canvas = parts.workspace.current() ? &parts.tab().canvas() : nullptr;
        const std::optional<Vec2> place = canvas ? canvas->pointerPlace() : std::nullopt;
        const double percent = canvas ? 100 * canvas->camera().scale() / Camera::normalScale : 100;
        pointer->setText(place ? pointerPlaceText(*place) : QString());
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
            snapping->setText(options.snapToGrid ? Tr::tr("snap %1").arg(briefNumber(shownGrid(options).step))
                                                 : offGrid);
        });

    QStatusBar* bar = parts.window.statusBar();
    bar->setSizeGripEnabled(false);
    bar->setContentsMargins(10, 0, 10, 0);
    // Fixed, so that a task does not resize the canvas.
    bar->setFixedHeight(23);
    // Permanent, so that a menu's empty status tip does not hide it.
    bar->addPermanentWidget(messageLine(parts), 1);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{&parts.tasks, pointer, unitsButton(parts), snapping, zoom}) {
        bar->addPermanentWidget(widget);
    }
}

} // namespace carom::editor
