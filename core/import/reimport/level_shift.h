#pragma once

#include "core/map/import_record.h"

namespace carom {

/// How far the level's contents have moved on the map since `current` was imported, because it has grown or
/// shrunk at its left or bottom edge. Both maps must hold a record.
Vec2 shiftSince(const Map& current, const Map& fresh);

} // namespace carom
