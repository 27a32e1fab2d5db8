#pragma once

#include "core/map/edit/edits.h"

/// Edits that change each object from its own value. A group that is selected as one counts as one thing if
/// all of it is among the keys and it is not `entered`, and so does an instance.
namespace carom {

/// Scales each about the centre of its own extent, then turns it counter-clockwise about that point.
Result<Patch> transformEach(const Map& map, std::span<const ObjectKey> keys, double scale, double degrees,
                            std::string_view entered = {});

/// An object's origin, and the centre of a group or an instance.
std::vector<Vec2> positionsOfWholes(const Map& map, std::span<const ObjectKey> keys,
                                    std::string_view entered = {});
/// Moves each in one piece, to where `change` puts that position.
Result<Patch> changePositions(const Map& map, std::span<const ObjectKey> keys,
                              const std::function<Vec2(Vec2)>& change, std::string_view entered = {});

/// Changes a custom property wherever it holds a number.
Result<Patch> changeCustomNumber(const Map& map, std::span<const ObjectKey> keys, const std::string& name,
                                 const std::function<double(double)>& change);
/// The same for the map's own.
Result<Patch> changeCustomNumber(const Map& map, const std::string& name,
                                 const std::function<double(double)>& change);

} // namespace carom
