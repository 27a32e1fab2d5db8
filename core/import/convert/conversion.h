#pragma once

#include "core/import/source/source_level.h"
#include "core/map/map.h"

namespace carom {

struct Imported {
    /// Its settings hold the record of the import, but not yet the source's path.
    Map map;
    /// What became of each part, and what was left out or changed.
    std::vector<Message> notes;
};

/// `choices` may lack parts, which are then guessed. Its `level` is ignored. The cells become terrain
/// if `server` accepts that many.
Result<Imported> convertLevel(const SourceLevel& level, const ImportChoices& choices,
                              const ServerSettings& server);

} // namespace carom
