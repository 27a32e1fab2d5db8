#pragma once

#include "editor/panels/inspector/label_drag.h"
#include "editor/panels/inspector/property_summary.h"

#include <QWidget>

class QVBoxLayout;

namespace carom::editor {

class EntryBox;

/// The user's own properties of the selected objects, or of the map.
class CustomForm : public QWidget {
    Q_OBJECT

public:
    CustomForm();

    void display(const std::vector<CustomSummary>& properties);
    /// Marks the labels of the properties that override a prefab, and no others.
    void markOverrides(const std::function<bool(const std::string&)>& isOverridden);

signals:
    /// Without a value, the property is removed.
    void edited(const std::string& name, const std::optional<carom::CustomValue>& value);
    /// The owners differ, and each one's number is to change from its own value.
    void adjusted(const std::string& name, const std::function<double(double)>& change);
    void dragged(carom::editor::DragStage stage);

private:
    struct Row {
        std::string name;
        QWidget* line = nullptr;
        EntryBox* value = nullptr;
        CustomSummary shown = {};
    };

    Row makeRow(const std::string& name);
    void followDragsOf(QWidget& label, const std::string& name);
    void take(const std::string& name, const QString& text);
    void add(const QString& name);

    std::vector<Row> rows_;
    QVBoxLayout* list_;
    EntryBox* newName_;
};

} // namespace carom::editor
