#pragma once

#include "core/map/properties.h"

#include <QWidget>

#include <map>

class QVBoxLayout;

namespace carom::editor {

/// The inspector's sections, one for each topic. A click on a heading folds its section, which is remembered.
class SectionList : public QWidget {
public:
    SectionList();

    /// Takes `body` over. A second one for a topic goes under the first.
    void add(Topic topic, QWidget* body);
    /// Shows only these, in this order.
    void showOnly(const std::vector<Topic>& topics);

private:
    struct Part {
        /// The heading and the contents.
        QWidget* whole = nullptr;
        QWidget* contents = nullptr;
    };

    Part makePart(Topic topic);

    QVBoxLayout* column_;
    std::map<Topic, Part> parts_;
    std::vector<Topic> shown_;
};

/// Every topic of objects, with those first that matter most for this one.
std::vector<Topic> topicOrderFor(const MapObject& object);
std::vector<Topic> topicOrderForMap();

} // namespace carom::editor
