#pragma once

#include <cstddef>
#include <cstdint>

/// What a capture may hold. docs/capture-format.md lists the same figures.
namespace carom::limits {

inline constexpr std::uintmax_t captureBytes = std::uintmax_t{4} << 30U;
inline constexpr std::size_t captureLineBytes = std::size_t{16} << 20U;
/// Of the frames that are kept.
inline constexpr std::size_t captureMemory = std::size_t{2} << 30U;
inline constexpr std::size_t captureFrames = 2'000'000;
inline constexpr std::size_t captureActors = 1'000'000;
/// Objects, and also contacts.
inline constexpr std::size_t captureFrameItems = 200'000;
inline constexpr std::size_t capturePolygonPoints = 256;
inline constexpr std::size_t captureIgnoredPairs = 10'000;
/// For an id or a type.
inline constexpr std::size_t captureNameBytes = 256;
/// In the game's units. A hero that falls out of the level for an hour stays within it.
inline constexpr double captureCoordinate = 1e12;
/// Bad frames that are named by their lines.
inline constexpr std::size_t captureErrors = 100;
inline constexpr std::size_t captureFindings = 10'000;
/// Pairs of movers that are near each other in one frame.
inline constexpr std::size_t captureNearPairs = 200'000;

} // namespace carom::limits
