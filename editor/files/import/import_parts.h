#pragma once

#include "core/import/source/source_level.h"

#include <QTableWidget>

#include <set>

namespace carom::editor {

/// A row for each layer and kind of a level, with a box for each use. A layer of several
/// kinds also has a row for them all.
class ImportParts : public QTableWidget {
public:
    enum Column { NameColumn, CountColumn, SolidColumn, OneWayColumn, LadderColumn, SensorColumn };

    /// `chosen` is called when the user toggles a box. It gets every part of that layer, since leaving the
    /// others unchanged is also a choice.
    explicit ImportParts(std::function<void(PartUses)> chosen);

    void display(std::span<const Part> parts, const PartUses& uses);

private:
    struct Row {
        PartName name;
        bool isWholeLayer = false;
    };

    void addRow(const Row& row, std::size_t count, bool holdsObjects);
    void choose(const Row& row, PartUse use);
    void showUses();
    void showRow(int row, const std::set<PartUse>& uses);

    std::vector<Row> rows_;
    /// By layer.
    std::map<std::string, PartUses> uses_;
    bool isFilling_ = false;
};

} // namespace carom::editor
