#pragma once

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
