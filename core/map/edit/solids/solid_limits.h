#pragma once

#include "core/base/message.h"

#include <cstddef>

namespace carom {

/// For one union or subtraction; docs/editor.md lists these.
namespace limits {
inline constexpr std::size_t solidPieces = 10'000;
inline constexpr std::size_t solidCorners = 40'000;
/// Pairs of pieces whose bounds meet.
inline constexpr std::size_t solidCrossings = 250'000;
} // namespace limits

namespace phrases {
// clang-format off
inline constexpr Phrase solidsTooIntricate{"solids-too-intricate", CAROM_TEXT("core", "These shapes have too many corners or crossings to work out at once. Select fewer or simpler ones.")};
inline constexpr Phrase solidsNeedTooManyShapes{"solids-too-intricate", CAROM_TEXT("core", "The result would need more than the %1 shapes that an object can hold.")};
// clang-format on
} // namespace phrases

} // namespace carom
