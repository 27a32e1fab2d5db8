#include "editor/panels/inspector/inspector.h"

#include "core/map/edit/edits.h"
#include "core/map/edit/repeat/each.h"
#include "editor/base/background.h"
#include "editor/base/snap_grid.h"
#include "editor/base/text.h"
#include "editor/document/image_edits.h"
#include "editor/panels/inspector/custom_form.h"
#include "editor/panels/inspector/jump_form.h"
#include "editor/panels/inspector/prefab_form.h"
#include "editor/panels/inspector/property_form.h"
#include "editor/panels/inspector/rules_form.h"
#include "editor/run/placement.h"
#include "editor/widgets/widgets.h"

#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace carom::editor {
namespace {

template <class Owner>
std::vector<const PropertyInfo*> infoOf(std::span<const Property<Owner>> table) {
    std::vector<const PropertyInfo*> infos;
    for (const PropertyInfo& property : table) {
        infos.push_back(&property);
    }
    return infos;
}

QString roleText(const MapObject& object) {
    if (object.isObstacle()) {
        return object.isZone() ? Inspector::tr("zone") : Inspector::tr("obstacle");
    }
    return object.isBody() ? Inspector::tr("body") : Inspector::tr("marker");
}

Result<Patch> changeSelected(const Map& map, const Document& document, const ObjectProperty& property,
                             const ValueEdit& edit) {
    if (property.key == "position") {
        return changePositions(
            map, document.selection(), [&](Vec2 old) { return std::get<Vec2>(edit(old)); },
            document.enteredGroup());
    }
    return property.namesImage ? setSprite(map, document.selection(), std::get<std::string>(edit({})))
                               : changeProperty(map, document.selection(), property, edit);
}

/// Where groups or instances are selected whole, the position is theirs, and their members' corners are left
/// out.
SelectionSummary summariseWithWholes(const Document& document) {
    SelectionSummary summary = summarise(document.selectedObjects());
    const std::vector<Vec2> places =
        positionsOfWholes(document.map(), document.selection(), document.enteredGroup());
    const auto differ = [&](double Vec2::* axis) {
        return std::ranges::count(places, places.front().*axis, axis) != std::ssize(places);
    };
    for (std::size_t row = 0; places.size() < document.selection().size() && row < summary.properties.size();
         ++row) {
        if (const ObjectProperty& property = objectProperties()[row]; property.key == "position") {
            summary.properties[row] = PropertySummary{
                .value = places.front(), .mixed = differ(&Vec2::x), .mixedZ = differ(&Vec2::z)};
        } else if (property.unit == Unit::Position) {
            summary.properties[row].reset();
        }
    }
    return summary;
}

} // namespace

Inspector::Inspector(const ActionSet& actions)
    : errorLabel_(plainLabel({}, "complaint")), scroller_(new QScrollArea), content_(new QWidget),
      objectForm_(new PropertyForm(infoOf(objectProperties()),
                                   [this](std::size_t row) {
                                       const ObjectProperty& property = objectProperties()[row];
                                       return hostFor(
                                           [this, &property](const Map& map, const ValueEdit& edit) {
                                               return changeSelected(map, *document_, property, edit);
                                           },
                                           property);
                                   })),
      customForm_(new CustomForm),
      mapForm_(new PropertyForm(infoOf(mapProperties()),
                                [this](std::size_t row) {
                                    const MapProperty& property = mapProperties()[row];
                                    return hostFor(
                                        [&property](const Map& map, const ValueEdit& edit) {
                                            return carom::setProperty(map, property,
                                                                      edit(property.get(map.settings)));
                                        },
                                        property);
                                })),
      terrain_(new QPushButton),
      rulesForm_(new RulesForm([this](const QString& name, const Edit& edit) { apply(name, edit); },
                               [this](const QString& reason) { showError(reason); })),
      settingsHeading_(plainLabel(tr("Settings"), "heading")),
      prefabForm_(new PrefabForm(actions, [this](const QString& name, const SelectionEdit& edit) {
          apply(name, [&](const Map& map) { return edit(map, document_->selection()); });
      })) {
    auto* forms = new QVBoxLayout(content_);
    forms->addWidget(prefabForm_);
    forms->setContentsMargins(14, 2, 12, 12);
    for (QWidget* part : std::initializer_list<QWidget*>{objectForm_, rulesForm_, settingsHeading_, mapForm_,
                                                         terrain_, customForm_}) {
        forms->addWidget(part);
    }
    forms->addStretch();
    jumpForm_ = new JumpForm(std::bind_front(&Inspector::hostFor, this));
    forms->insertWidget(forms->indexOf(objectForm_) + 1, jumpForm_);

    scroller_->setAccessibleName(tr("Properties"));
    scroller_->setWidget(content_);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(errorLabel_);
    column->addWidget(scroller_);
    errorLabel_->setWordWrap(true);
    errorLabel_->setObjectName("complaint");
    setMinimumWidth(270);

    connect(terrain_, &QPushButton::clicked, this, &Inspector::terrainRequested);
    connect(customForm_, &CustomForm::edited, this,
            [this](const std::string& name, const std::optional<CustomValue>& value) {
                apply(value ? tr("Set Custom Property") : tr("Remove Custom Property"), [&](const Map& map) {
                    return document_->selection().empty()
                               ? setCustomProperty(map, name, value)
                               : setCustomProperty(map, document_->selection(), name, value);
                });
            });
    connect(customForm_, &CustomForm::adjusted, this,
            [this](const std::string& name, const std::function<double(double)>& change) {
                apply(tr("Set Custom Property"), [&](const Map& map) {
                    return document_->selection().empty()
                               ? changeCustomNumber(map, name, change)
                               : changeCustomNumber(map, document_->selection(), name, change);
                });
            });
    inspect(nullptr, nullptr);
}

void Inspector::inspect(Document* document, RunController* runController) {
    document_ = document;
    runController_ = runController;
    subscription_ = std::make_unique<QObject>();
    if (document) {
        const auto follow = [this] {
            showError({});
            refresh();
        };
        connect(document, &Document::changed, subscription_.get(), follow);
        connect(document, &Document::selectionChanged, subscription_.get(), follow);
        connect(runController, &RunController::frameChanged, subscription_.get(), [this] {
            if (document_->onlySelected()) {
                refresh();
            }
        });
    }
    showError({});
    refresh();
}

void Inspector::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

FieldHost Inspector::hostFor(std::function<Result<Patch>(const Map&, const ValueEdit&)> edit,
                             const PropertyInfo& property) {
    return {.commit =
                [this, edit = std::move(edit), &property](const ValueEdit& change) {
                    if (nudge(property, change)) {
                        return;
                    }
                    apply(tr("Set %1").arg(coreText(property.label)),
                          [&](const Map& map) { return edit(map, change); });
                },
            .refuse = [this](const QString& reason) { showError(reason); },
            .layerNames = [this] { return document_->map().layerNames(); }};
}

bool Inspector::nudge(const PropertyInfo& property, const ValueEdit& change) {
    const MapObject* only = document_ ? document_->onlySelected() : nullptr;
    const Body* live = only != nullptr && runController_->frame() != nullptr
                           ? liveBody(*runController_->frame(), only->key)
                           : nullptr;
    if (!live || (property.key != "position" && property.key != "velocity")) {
        return false;
    }
    Body body = *live;
    Vec2& vector = property.key == "position" ? body.position : body.velocity;
    vector = std::get<Vec2>(change(vector));
    const Result<void> checked = checkValue(property, vector);
    showError(checked ? QString() : toText(checked.error()));
    if (checked) {
        runController_->nudge(body.id, body.position, body.velocity);
    }
    return true;
}

void Inspector::apply(const QString& name, const Edit& edit) {
    if (!document_) {
        return;
    }
    showError({});
    document_->edit(name, [&](const Map& map) {
        return keepWholePixels(edit(map)).map_error([&](Error error) {
            showError(toText(error));
            return error;
        });
    });
    refresh();
}

void Inspector::showError(const QString& reason) {
    errorLabel_->setText(reason);
    errorLabel_->setVisible(!reason.isEmpty());
}

void Inspector::refresh() {
    scroller_->setVisible(document_ != nullptr);
    summaryIsStale_ = true;
    if (!document_) {
        emit subjectChanged(tr("Inspector"), {});
        return;
    }
    if (!isVisible()) {
        return;
    }
    if (document_->selection().empty()) {
        showMap();
    } else if (const MapObject* only = document_->onlySelected()) {
        showOne(*only);
    } else {
        showMany();
    }
}

void Inspector::showMap() {
    const Map& map = document_->map();
    jumpForm_->hide();
    prefabForm_->hide();
    objectForm_->hide();
    std::vector<CustomSummary> custom;
    custom.reserve(map.settings.custom.size());
    for (const CustomProperty& property : map.settings.custom) {
        custom.push_back({property});
    }
    customForm_->display(custom);
    customForm_->show();
    mapForm_->display(summarise(map.settings));
    terrain_->setText(map.terrain->isAbsent()
                          ? tr("Add Terrain…")
                          : tr("Terrain: %1 × %2 cells…").arg(map.terrain->width).arg(map.terrain->height));
    mapForm_->show();
    terrain_->show();
    rulesForm_->display(map);
    rulesForm_->show();
    settingsHeading_->show();
    content_->setEnabled(true);
    emit subjectChanged(tr("Map"), tr("nothing selected"));
}

void Inspector::showOne(MapObject object) {
    const QString title =
        tr("%1 %2").arg(QString::fromStdString(object.name.empty() ? object.type : object.name).left(60),
                        QString::number(toInteger(object.id)));
    const Frame* frame = runController_->frame();
    const Body* live = frame ? liveBody(*frame, object.key) : nullptr;
    QString note = roleText(object);
    if (live) {
        object.position = live->position;
        object.velocity = live->velocity;
        note = tr("live, frame %1").arg(frame->state.frame);
    }
    SelectionSummary summary = summarise(std::array{std::make_shared<const MapObject>(std::move(object))});
    for (std::size_t row = 0; live && row < summary.properties.size(); ++row) {
        const std::string_view key = objectProperties()[row].key;
        if (summary.properties[row] && (key == "position" || key == "velocity")) {
            summary.properties[row]->live = true;
        }
    }
    display(summary);
    emit subjectChanged(title, note);
}

void Inspector::showMany() {
    constexpr std::size_t maxAtOnce = 2000;
    emit subjectChanged(tr("%L1 objects").arg(document_->selection().size()), {});
    if (document_->selection().size() <= maxAtOnce) {
        display(summariseWithWholes(*document_));
        return;
    }
    // The form still shows the previous selection, so disable it until the summary arrives.
    content_->setEnabled(false);
    if (std::exchange(summarising_, true)) {
        return;
    }
    summaryIsStale_ = false;
    runInBackground(
        this,
        [this, objects = document_->selectedObjects(), units = shownUnits()]() -> Continuation {
            return [this, summary = summarise(objects, units)] {
                summarising_ = false;
                summaryIsStale_ ? refresh() : display(summary);
            };
        },
        [this](const Error& error) {
            summarising_ = false;
            if (summaryIsStale_) {
                refresh();
            } else if (document_) {
                emit document_->refused(toText(error));
            }
        });
}

void Inspector::display(const SelectionSummary& summary) {
    mapForm_->hide();
    terrain_->hide();
    rulesForm_->hide();
    settingsHeading_->hide();
    objectForm_->display(summary.properties);
    customForm_->display(summary.custom);
    prefabForm_->display(*document_);
    jumpForm_->follow(*document_);
    objectForm_->markOverrides([this](std::size_t row) {
        return prefabForm_->isOverridden({Aspect::Kind::Property, &objectProperties()[row]});
    });
    customForm_->markOverrides([this](const std::string& name) {
        return prefabForm_->isOverridden({Aspect::Kind::Custom, nullptr, name});
    });
    objectForm_->show();
    customForm_->show();
    content_->setEnabled(true);
}

} // namespace carom::editor
