#pragma once

#include "editor/panels/inspector/property_summary.h"

#include <QWidget>

class QVBoxLayout;

namespace carom::editor {

class EntryBox;

/// The user's own properties of the selected objects.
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

private:
    struct Row {
        std::string name;
        QWidget* line = nullptr;
        EntryBox* value = nullptr;
    };

    Row makeRow(const std::string& name);
    void add(const QString& name);

    std::vector<Row> rows_;
    QVBoxLayout* list_;
    EntryBox* newName_;
};

} // namespace carom::editor
