#pragma once

#include "core/formats/map_reader.h"
#include "core/import/source/source_level.h"

#include <variant>

namespace carom {

/// A file as read: a level whose parts are still to be chosen, or a finished map.
using Source = std::variant<SourceLevel, LoadedMap>;

} // namespace carom
