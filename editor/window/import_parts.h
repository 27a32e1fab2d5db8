#pragma once

#include "core/formats/import/source_level.h"

#include <QTableWidget>

namespace carom::editor {

/// A row for each layer and kind of a level, with boxes that make it solid or a sensor.
class ImportParts : public QTableWidget {
public:
    enum Column { NameColumn, CountColumn, SolidColumn, SensorColumn };

    /// `chosen` is called when the user ticks or clears a box.
    explicit ImportParts(std::function<void(const PartName&, PartUse)> chosen);

    void display(std::span<const Part> parts, const PartUses& uses);

private:
    void showUse(int row, PartUse use);

    std::vector<PartName> names_;
    bool isFilling_ = false;
};

} // namespace carom::editor
