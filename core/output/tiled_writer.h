#pragma once

#include "core/formats/exports/tiled_layout.h"

#include <string>

namespace carom {

// `savedMap` is the text of the map that the layout was made from.
std::string writeTmx(const TiledLayout& layout, const std::string& savedMap);
std::string writeTmj(const TiledLayout& layout, const std::string& savedMap);

} // namespace carom
