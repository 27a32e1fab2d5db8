#pragma once

#include "core/import/source/source_level.h"

namespace carom {

/// Holds an import to its limits, by throwing a ReadFailure. Tiles, templates and compression let a small
/// file ask for any amount, so each copy is counted before it is made.
class ImportBudget {
public:
    void takeCells(double count);
    void takeObject();
    /// Shapes and points.
    void takeDetail(std::size_t count);
    void takeText(std::size_t bytes);
    void takeProperty(const std::string& name, const CustomValue& value);

private:
    double cells_ = 0;
    std::size_t objects_ = 0;
    std::size_t details_ = 0;
    std::size_t textBytes_ = 0;
};

} // namespace carom
