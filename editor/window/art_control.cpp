#include "editor/window/art_control.h"

#include "editor/base/text.h"
#include "editor/canvas/art/art_view.h"
#include "editor/canvas/art/source_follower.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QSlider>
#include <QToolButton>

namespace carom::editor {
namespace {

/// The top layer comes first, as in Tiled and LDtk.
void listArtLayers(QMenu& menu, Canvas& canvas) {
    menu.clear();
    const ArtView* art = canvas.art();
    for (std::size_t i = art != nullptr ? art->layers().size() : 0; i-- > 0;) {
        const std::string& name = art->layers()[i].name;
        QAction* action =
            menu.addAction(withoutMnemonics(QString::fromStdString(name).left(80).simplified()));
        action->setCheckable(true);
        action->setChecked(art->shows(i));
        QObject::connect(action, &QAction::triggered, &canvas,
                         [&canvas, name](bool shown) { canvas.showArtLayer(name, shown); });
    }
    if (art != nullptr && canvas.source().reading()->lacksBuiltInIcons) {
        menu.addSeparator();
        menu.addAction(Tr::tr("LDtk's built-in icons are not in the project, so they are not drawn"))
            ->setEnabled(false);
    }
}

QToolButton* artLayersButton(const WindowParts& parts) {
    auto* button = new QToolButton;
    button->setProperty("look", "status");
    button->setText(Tr::tr("art layers"));
    button->setAccessibleName(Tr::tr("Art layers"));
    button->setToolTip(Tr::tr("Show or hide the layers of the level's art"));
    button->setFocusPolicy(Qt::TabFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu,
                     [menu, parts] { listArtLayers(*menu, parts.tab().canvas()); });
    return button;
}

QSlider* artSlider(Preferences& preferences) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("artSlider");
    slider->setAccessibleName(Tr::tr("Art opacity"));
    slider->setToolTip(Tr::tr("Fade the level's art"));
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setFixedWidth(80);
    slider->setRange(0, 100);
    slider->setSingleStep(10);
    slider->setPageStep(25);
    const auto follow = [slider, &preferences] { slider->setValue(preferences.options().artPercent); };
    follow();
    QObject::connect(&preferences, &Preferences::optionsChanged, slider, follow);
    QObject::connect(slider, &QSlider::valueChanged, slider,
                     [&preferences](int percent) { preferences.set(&Options::artPercent, percent); });
    return slider;
}

} // namespace

QWidget* makeArtControl(const WindowParts& parts) {
    auto* control = new QWidget;
    auto* row = new QHBoxLayout(control);
    row->setContentsMargins(0, 0, 6, 0);
    row->setSpacing(2);
    row->addWidget(artLayersButton(parts));
    row->addWidget(artSlider(parts.preferences));
    QObject::connect(&parts.workspace, &Workspace::statusChanged, control,
                     [control, &workspace = parts.workspace] {
                         control->setVisible(workspace.current() != nullptr &&
                                             workspace.current()->canvas().art() != nullptr);
                     });
    return control;
}

} // namespace carom::editor
