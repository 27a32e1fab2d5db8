#pragma once

#include <cstdint>

namespace carom::test {

/// The instruction sets that the core may choose from.
using VectorWidth = std::int64_t;
inline constexpr VectorWidth anyVectorWidth = 0;

/// Gives a test the column `width`, and a row for each width that this processor has, down to one lane.
void addVectorWidths();
void useVectorWidth(VectorWidth width);

} // namespace carom::test
