#pragma once

#include "core/map/compile/server_map.h"

#include <string>

namespace carom {

/// The text of an extended export: `server`, which was compiled from `map`, with the map's markers, zones,
/// bodies, names and properties. It fails if the zones take too many boxes.
Result<std::string> writeExtendedMap(const ServerMap& server, const Map& map, const Progress& progress = {});

/// Whether it is an extended export that still has Carom's layout, and no key that someone has added.
bool isExtendedAsWritten(std::string_view text);

} // namespace carom
