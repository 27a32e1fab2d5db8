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
#include "editor/panels/inspector/section_list.h"
#include "editor/run/placement.h"
#include "editor/widgets/widgets.h"

#include <QPushButton>
#include <QScrollBar>
#include <QVBoxLayout>

#include <algorithm>

namespace carom::editor {
namespace {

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
            PropertySummary& position = summary.properties[row].value();
            std::get<Vec2>(position.value) = places.front();
            position.mixed = differ(&Vec2::x);
            position.mixedZ = differ(&Vec2::z);
        } else if (property.unit == Unit::Position) {
            summary.properties[row].reset();
        }
    }
    return summary;
}

} // namespace

template <class Owner>
Inspector::Forms Inspector::addForms(std::span<const Property<Owner>> table,
                                     const std::function<FieldHost(std::size_t)>& hostOfRow) {
    std::map<Topic, std::vector<const PropertyInfo*>> rows;
    for (std::size_t row = 0; row < table.size(); ++row) {
        rows.try_emplace(table[row].topic, table.size()).first->second[row] = &table[row];
    }
    Forms forms;
    for (auto& [topic, ofTopic] : rows) {
        forms[topic] = new PropertyForm(std::move(ofTopic), hostOfRow);
        sections_->add(topic, forms[topic]);
    }
    return forms;
}

Inspector::Inspector(const ActionSet& actions)
    : errorLabel_(plainLabel({}, "complaint")), scroller_(new QScrollArea), content_(new QWidget),
      sections_(new SectionList), customForm_(new CustomForm), terrain_(new QPushButton),
      rulesForm_(
          new RulesForm([this](const QString& name, const Edit& edit) { apply(name, edit); }, sharedHost())),
      prefabForm_(new PrefabForm(actions,
                                 [this](const QString& name, const SelectionEdit& edit) {
                                     apply(name,
                                           [&](const Map& map) { return edit(map, document_->selection()); });
                                 })),
      jumpForm_(new JumpForm(std::bind_front(&Inspector::hostFor, this))) {
    objectForms_ = addForms(objectProperties(), [this](std::size_t row) {
        const ObjectProperty& property = objectProperties()[row];
        const auto change = [this, &property](const Map& map, const ValueEdit& edit) {
            return changeSelected(map, *document_, property, edit);
        };
        return hostFor(change, property);
    });
    mapForms_ = addForms(mapProperties(), [this](std::size_t row) {
        const MapProperty& property = mapProperties()[row];
        const auto change = [&property](const Map& map, const ValueEdit& edit) {
            return carom::setProperty(map, property, edit(property.get(map.settings)));
        };
        return hostFor(change, property);
    });
    objectForms_.at(Topic::Character)
        ->insertBelow(objectProperty("jumpSpeed", Section::Controller), jumpForm_);
    sections_->add(Topic::MapName, terrain_);
    sections_->add(Topic::Rules, rulesForm_, rulesForm_->buttons());
    sections_->add(Topic::Custom, customForm_);

    auto* forms = new QVBoxLayout(content_);
    forms->setContentsMargins(14, 2, 12, 12);
    forms->addWidget(prefabForm_);
    forms->addWidget(sections_);
    forms->addStretch();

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
    connect(customForm_, &CustomForm::dragged, this, &Inspector::followDrag);
    inspect(nullptr, nullptr);
}

void Inspector::inspect(Document* document, RunController* runController) {
    if (document != document_) {
        dragging_ = false;
        objectOrder_.clear();
    }
    document_ = document;
    runController_ = runController;
    subscription_ = std::make_unique<QObject>();
    if (document) {
        const auto follow = [this] {
            showError({});
            refresh();
        };
        connect(document, &Document::changed, subscription_.get(), follow);
        connect(document, &Document::selectionChanged, subscription_.get(), [this, follow] {
            objectOrder_.clear();
            follow();
        });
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

FieldHost Inspector::sharedHost() {
    return {.commit = {},
            .refuse = [this](const QString& reason) { showError(reason); },
            .layerNames = [this] { return document_->map().layerNames(); },
            .drag = [this](DragStage stage) { followDrag(stage); }};
}

FieldHost Inspector::hostFor(std::function<Result<Patch>(const Map&, const ValueEdit&)> edit,
                             const PropertyInfo& property) {
    FieldHost host = sharedHost();
    host.commit = [this, edit = std::move(edit), &property](const ValueEdit& change) {
        if (!nudge(property, change)) {
            apply(tr("Set %1").arg(coreText(property.label)),
                  [&](const Map& map) { return edit(map, change); });
        }
    };
    return host;
}

void Inspector::followDrag(DragStage stage) {
    const std::optional<Body> body = std::exchange(draggedBody_, std::nullopt);
    if (!std::exchange(dragging_, stage == DragStage::Began)) {
        return;
    }
    if (stage == DragStage::Ended) {
        document_->endGesture();
    } else if (body) {
        runController_->nudge(body->id, body->position, body->velocity);
    } else {
        document_->cancelGesture();
    }
}

bool Inspector::nudge(const PropertyInfo& property, const ValueEdit& change) {
    const MapObject* only = document_ ? document_->onlySelected() : nullptr;
    const Body* live = only != nullptr && runController_->frame() != nullptr
                           ? liveBody(*runController_->frame(), only->key)
                           : nullptr;
    if (!live || (property.key != "position" && property.key != "velocity")) {
        return false;
    }
    if (dragging_ && !draggedBody_) {
        draggedBody_ = *live;
    }
    Body body = draggedBody_.value_or(*live);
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
    const Edit shown = [&](const Map& map) {
        return keepWholePixels(edit(map)).map_error([&](Error error) {
            showError(toText(error));
            return error;
        });
    };
    dragging_ ? document_->preview(name, shown) : document_->edit(name, shown);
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
    prefabForm_->hide();
    std::vector<CustomSummary> custom;
    custom.reserve(map.settings.custom.size());
    for (const CustomProperty& property : map.settings.custom) {
        custom.push_back({property});
    }
    customForm_->display(custom);
    terrain_->setText(map.terrain->isAbsent()
                          ? tr("Add Terrain…")
                          : tr("Terrain: %1 × %2 cells…").arg(map.terrain->width).arg(map.terrain->height));
    rulesForm_->display(map);
    showSections(topicOrderForMap(), mapForms_, summarise(map.settings));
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
    content_->setEnabled(dragging_);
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

void Inspector::showSections(const std::vector<Topic>& order, const Forms& forms,
                             const PropertySummaries& summaries) {
    std::vector<Topic> shown;
    for (const Topic topic : order) {
        // The rules and the custom properties have forms of their own, which always show.
        if (const auto form = forms.find(topic); form == forms.end() || form->second->display(summaries)) {
            shown.push_back(topic);
        }
    }
    sections_->showOnly(shown);
    // What matters most for another kind of object is at the top. Among objects of one kind it stays put.
    if (order != shownOrder_) {
        shownOrder_ = order;
        scroller_->verticalScrollBar()->setValue(0);
    }
}

void Inspector::display(const SelectionSummary& summary) {
    if (objectOrder_.empty()) {
        objectOrder_ = topicOrderFor(*document_->map().find(document_->selection().front()));
    }
    showSections(objectOrder_, objectForms_, summary.properties);
    customForm_->display(summary.custom);
    prefabForm_->display(*document_);
    jumpForm_->follow(*document_);
    for (const auto& [topic, form] : objectForms_) {
        form->markOverrides([this](std::size_t row) {
            return prefabForm_->isOverridden({Aspect::Kind::Property, &objectProperties()[row]});
        });
    }
    customForm_->markOverrides([this](const std::string& name) {
        return prefabForm_->isOverridden({Aspect::Kind::Custom, nullptr, name});
    });
    content_->setEnabled(true);
}

} // namespace carom::editor
