#pragma once

#include "editor/panels/inspector/fields.h"

class QGridLayout;
class QLabel;

namespace carom::editor {

/// Logical pixels: the width of the inspector's column of labels.
inline constexpr int labelColumnWidth = 104;

/// A label and a field for each row of a property table that applies.
class PropertyForm : public QWidget {
public:
    /// `hostFor` is given a row of the table. A null row is left to another form.
    PropertyForm(std::vector<const PropertyInfo*> table, std::function<FieldHost(std::size_t)> hostFor);

    /// Takes over a widget, and puts it across both columns.
    void insertBelow(const PropertyInfo& property, QWidget* widget);
    /// False if no row shows.
    bool display(const PropertySummaries& summaries);
    /// Marks the labels of the rows that override a prefab, and no others.
    void markOverrides(const std::function<bool(std::size_t)>& isOverridden);

private:
    struct Row {
        QWidget* label = nullptr;
        Field* field = nullptr;
        /// Under the label, if only some of the selected objects have the property.
        QLabel* share = nullptr;
    };

    void build(std::size_t row, const PropertyValue& sample);
    void showShare(std::size_t row, const std::optional<PropertySummary>& summary);

    std::vector<const PropertyInfo*> table_;
    std::function<FieldHost(std::size_t)> hostFor_;
    std::vector<Row> rows_;
    QGridLayout* grid_;
};

void markOverride(QWidget& label, bool isOverridden);

/// Makes Tab go from top to bottom through the scrolling panel that holds the widget, whatever order its
/// widgets were made in.
void chainTabOrder(QWidget& widget);

} // namespace carom::editor
