#pragma once

#include "core/map/import_record.h"

#include <span>

namespace carom {

/// An obstacle of one import, with what the next is matched by.
struct Candidate {
    const ImportedObject* record = nullptr;
    /// Its shape's digest, as it would be had the level not shifted.
    Digest shape{};
    /// Null for one that was deleted in Carom.
    ObjectPtr object;
    /// Where the source had it, shifted with the level.
    std::optional<Aabb> bounds;
};

/// For each of the new obstacles, the place of the old one that it is. Those that the source names are
/// matched by that. The rest, since Unity's ids and merged boxes do not last, are matched by type and shape,
/// then by type and nearness, then by shape alone. One that was deleted is matched only with what is near it,
/// or has moved exactly as the others have.
std::vector<std::optional<std::size_t>> matchObstacles(std::span<const Candidate> old,
                                                       std::span<const Candidate> fresh, ImportFormat format);

} // namespace carom
