#pragma once

#include "core/map/import_record.h"

#include <span>

namespace carom {

/// An imported obstacle, and the data by which it is matched with one of another import.
struct Candidate {
    const ImportedObject* record = nullptr;
    /// Its shape's digest, as it would be had the level not shifted.
    Digest shape{};
    /// Null for one that was deleted in Carom.
    ObjectPtr object;
    /// Where the source had it, shifted with the level.
    std::optional<Aabb> bounds;
};

/// What a format's obstacles are when they have no lasting id.
enum class Unnamed {
    /// Boxes merged from cells. One that lies elsewhere is another box.
    CellBoxes,
    /// Objects, which may have been moved any distance.
    Objects,
};

/// For each new obstacle, the index of the old one that it matches. Obstacles with a lasting id in the source
/// are matched by that id. The rest are matched by type and shape, then by type and distance, then by shape
/// alone. An obstacle deleted in Carom matches only one nearby, or one that moved exactly as the others did.
std::vector<std::optional<std::size_t>> matchObstacles(std::span<const Candidate> old,
                                                       std::span<const Candidate> fresh, Unnamed unnamed);

} // namespace carom
