#pragma once

#include "core/map/import_record.h"

namespace carom {

/// Merges what the view gave a fresh import into `map`: the gravity, the pixels and the character. A value
/// that the user has changed stays, unless the view is another. `map` has been moved by `shift` with the
/// level, and `now` is given the character's id in it.
void updatePlay(Map& map, const ImportRecord& last, ImportRecord& now, const Map& fresh, Vec2 shift);

} // namespace carom
