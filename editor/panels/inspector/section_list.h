#pragma once

#include "core/map/properties.h"

#include <QWidget>

#include <map>

class QHBoxLayout;
class QPushButton;
class QVBoxLayout;

namespace carom::editor {

/// The inspector's sections, one for each topic. A click on a heading folds its section, which is remembered.
class SectionList : public QWidget {
public:
    SectionList();

    /// Takes the widgets over. A second body for a topic goes under the first, and `buttons` go beside the
    /// heading.
    void add(Topic topic, QWidget* body, QWidget* buttons = nullptr);
    /// Shows only these, in this order.
    void showOnly(const std::vector<Topic>& topics);

private:
    struct Part {
        /// The heading and the contents.
        QWidget* whole = nullptr;
        QWidget* contents = nullptr;
        QPushButton* heading = nullptr;
        QHBoxLayout* headingRow = nullptr;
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
