#pragma once

#include "core/map/edit/edits.h"

/// A clipping is what the clipboard holds: a map with only what was copied.
namespace carom {

/// The objects, and the switch of each group that is selected as one and is copied whole.
Map clippingOf(const Map& map, std::span<const ObjectKey> keys);

/// Adds the objects of a clipping, or of any other map. Its groups that are selected as one become new
/// groups. Objects leave a group that is hidden or locked here, or selected as one and not `entered`.
Result<Patch> pasteObjects(const Map& map, const Map& clipping, Vec2 offset, std::string_view entered = {});

} // namespace carom
