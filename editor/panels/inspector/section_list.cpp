#include "editor/panels/inspector/section_list.h"

#include "editor/base/preferences.h"
#include "editor/base/text.h"
#include "editor/drawing/icons.h"
#include "editor/panels/inspector/property_form.h"
#include "editor/widgets/widgets.h"

#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace carom::editor {
namespace {

struct TopicName {
    /// In the stored settings.
    QString key;
    QString title;
};

TopicName topicName(Topic topic) {
    switch (topic) {
    case Topic::General:
        return {"general", Tr::tr("General")};
    case Topic::Geometry:
        return {"geometry", Tr::tr("Place and shape")};
    case Topic::Physics:
        return {"physics", Tr::tr("Physics")};
    case Topic::Collision:
        return {"collision", Tr::tr("Collision")};
    case Topic::Character:
        return {"character", Tr::tr("Character")};
    case Topic::Movement:
        return {"movement", Tr::tr("Path")};
    case Topic::Spawning:
        return {"spawning", Tr::tr("Spawning")};
    case Topic::Height:
        return {"height", Tr::tr("Height and export")};
    case Topic::Look:
        return {"look", Tr::tr("Look")};
    case Topic::MapName:
        return {"map", Tr::tr("General")};
    case Topic::Endpoints:
        return {"endpoints", Tr::tr("Start and end")};
    case Topic::Simulation:
        return {"simulation", Tr::tr("Simulation")};
    case Topic::Rules:
        return {"rules", Tr::tr("Rules")};
    case Topic::PlayArea:
        return {"playArea", Tr::tr("Play area")};
    case Topic::Server:
        return {"server", Tr::tr("Server")};
    case Topic::Pixels:
        return {"pixels", Tr::tr("Pixels")};
    case Topic::Reference:
        return {"reference", Tr::tr("Reference image")};
    case Topic::Custom:
        break;
    }
    return {"custom", Tr::tr("Custom properties")};
}

std::vector<Topic> leadingTopicsFor(const MapObject& object) {
    if (object.isBody() && object.controller.kind != ControllerKind::None) {
        return {Topic::Character};
    }
    if (object.isSpawner()) {
        return {Topic::Spawning};
    }
    if (object.isBody()) {
        return {Topic::Geometry, Topic::Physics};
    }
    if (!object.path.points.empty()) {
        return {Topic::Movement};
    }
    if (object.isMarker() || object.isZone()) {
        return {Topic::General, Topic::Custom};
    }
    if (object.oneWay || object.type == "platform") {
        return {Topic::Geometry, Topic::Collision};
    }
    return {};
}

} // namespace

std::vector<Topic> topicOrderFor(const MapObject& object) {
    std::vector<Topic> order = leadingTopicsFor(object);
    for (const Topic topic :
         {Topic::Geometry, Topic::General, Topic::Movement, Topic::Collision, Topic::Physics, Topic::Height,
          Topic::Character, Topic::Spawning, Topic::Look, Topic::Custom}) {
        if (std::ranges::find(order, topic) == order.end()) {
            order.push_back(topic);
        }
    }
    return order;
}

std::vector<Topic> topicOrderForMap() {
    return {Topic::Rules,    Topic::MapName, Topic::Simulation, Topic::Endpoints, Topic::Server,
            Topic::PlayArea, Topic::Pixels,  Topic::Reference,  Topic::Custom};
}

SectionList::SectionList() : column_(new QVBoxLayout(this)) {
    column_->setContentsMargins({});
    column_->setSpacing(4);
}

SectionList::Part SectionList::makePart(Topic topic) {
    const TopicName name = topicName(topic);
    auto* heading = new QPushButton(name.title);
    const Part part{new QWidget(this), new QWidget, heading, new QHBoxLayout};
    heading->setProperty("look", "section");
    heading->setObjectName("section." + name.key);
    heading->setAccessibleName(Tr::tr("Section: %1").arg(name.title));
    heading->setFocusPolicy(Qt::TabFocus);
    heading->setCheckable(true);
    heading->setChecked(!Preferences::isFolded(name.key));
    for (QWidget* holder : {part.whole, part.contents}) {
        auto* column = new QVBoxLayout(holder);
        column->setContentsMargins({});
        column->setSpacing(holder == part.whole ? 2 : 5);
    }
    part.whole->setObjectName("section");
    part.whole->layout()->setContentsMargins(0, 3, 0, 0);
    part.headingRow->addWidget(heading, 1);
    static_cast<QVBoxLayout*>(part.whole->layout())->addLayout(part.headingRow);
    part.whole->layout()->addWidget(part.contents);
    part.whole->hide();
    const auto showState = [heading, part] {
        heading->setIcon(themedIcon(heading->isChecked() ? "down" : "right"));
        part.contents->setVisible(heading->isChecked());
    };
    showState();
    connect(heading, &QPushButton::toggled, this, [showState, key = name.key](bool isOpen) {
        commitTyping();
        showState();
        Preferences::setFolded(key, !isOpen);
    });
    return part;
}

void SectionList::add(Topic topic, QWidget* body, QWidget* buttons) {
    if (!parts_.contains(topic)) {
        parts_[topic] = makePart(topic);
    }
    const Part& part = parts_[topic];
    part.contents->layout()->addWidget(body);
    if (buttons) {
        part.headingRow->addWidget(buttons);
        buttons->setVisible(part.heading->isChecked());
        connect(part.heading, &QPushButton::toggled, buttons, &QWidget::setVisible);
    }
}

void SectionList::showOnly(const std::vector<Topic>& topics) {
    if (topics == shown_) {
        return;
    }
    shown_ = topics;
    for (const auto& [topic, part] : parts_) {
        column_->removeWidget(part.whole);
        part.whole->setVisible(std::ranges::find(topics, topic) != topics.end());
    }
    for (const Topic topic : topics) {
        column_->addWidget(parts_.at(topic).whole);
    }
    chainTabOrder(*this);
}

} // namespace carom::editor
