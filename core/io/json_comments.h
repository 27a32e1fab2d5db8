#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace carom {

struct JsonComment {
    /// The value that it stands beside, counted as JsonDocument counts its nodes.
    std::uint32_t node = 0;
    /// Without its marks. Comments that follow each other at one value are joined as lines.
    std::string text;
};

/// The comments that hold any text, in order. `json` must be valid but for them.
std::vector<JsonComment> findComments(std::string_view json);

} // namespace carom
