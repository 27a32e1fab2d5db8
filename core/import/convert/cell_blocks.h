#pragma once

#include "core/map/edit/merging.h"

namespace carom {

/// Calls `visit(label, block)` with rectangles that tile the cells whose `labelAt(column, row)` is not
/// 0. It takes one pass and the memory of a row, so that `visit` can refuse a level early.
template <class LabelAt, class Visit>
void forEachBlock(int columns, int rows, const LabelAt& labelAt, const Visit& visit) {
    struct Growing {
        std::uint32_t label = 0;
        CellBlock block;
    };
    std::vector<Growing> above;
    std::vector<Growing> here;
    for (int row = 0; row <= rows; ++row) {
        auto earlier = above.begin();
        for (int column = 0; row < rows && column < columns;) {
            Growing run{labelAt(column, row), {{column, row}, {}}};
            do {
                ++column;
            } while (column < columns && labelAt(column, row) == run.label);
            run.block.last = {column - 1, row};
            for (; earlier != above.end() && earlier->block.first.column < column; ++earlier) {
                if (earlier->label == run.label && earlier->block.first.column == run.block.first.column &&
                    earlier->block.last.column == run.block.last.column) {
                    run.block.first = earlier->block.first;
                } else {
                    visit(earlier->label, earlier->block);
                }
            }
            if (run.label != 0) {
                here.push_back(run);
            }
        }
        std::for_each(earlier, above.end(), [&](const Growing& ended) { visit(ended.label, ended.block); });
        above.swap(here);
        here.clear();
    }
}

} // namespace carom
