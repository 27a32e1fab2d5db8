#pragma once

#include "core/map/edit/edits.h"

/// Edits that change each object from its own value.
namespace carom {

/// Scales each object, or each group that is selected as one and not `entered`, about the centre of its own
/// extent, then turns it counter-clockwise about that point.
Result<Patch> transformEach(const Map& map, std::span<const ObjectKey> keys, double scale, double degrees,
                            std::string_view entered = {});

/// Changes a custom property wherever it holds a number.
Result<Patch> changeCustomNumber(const Map& map, std::span<const ObjectKey> keys, const std::string& name,
                                 const std::function<double(double)>& change);

} // namespace carom
