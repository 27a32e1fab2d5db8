#pragma once

#include "core/base/limits.h"
#include "core/map/properties.h"

/// The limits that reading a file and editing a map both enforce.
namespace carom {

inline constexpr Range coordinateRange{-limits::coordinate, limits::coordinate};
inline constexpr Range sizeRange{limits::smallestSize, limits::coordinate};
/// Places along a wall, which can be far longer than the map is wide.
inline constexpr Range wallPlaceRange{-1e10, 1e10};
inline constexpr Range angleRange{-3600, 3600};
/// Pixels to the metre.
inline constexpr Range pixelScaleRange{0.001, 10'000};

Result<void> checkPoint(Vec2 point, Range range = coordinateRange, Unit unit = Unit::None);
Result<void> checkShape(const Shape& shape);
/// The shapes, bounds, height, path, sprite and velocity.
Result<void> checkGeometry(const MapObject& object);

} // namespace carom
