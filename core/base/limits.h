#pragma once

#include <cstddef>
#include <cstdint>

/// What Carom accepts. docs/map-format.md lists the same figures.
namespace carom::limits {

inline constexpr std::size_t fileBytes = std::size_t{128} << 20U;
inline constexpr std::size_t jsonDepth = 64;
inline constexpr std::size_t jsonKeysInObject = 10'000;
inline constexpr std::size_t jsonValues = 8'000'000;

inline constexpr std::size_t objects = 500'000;
inline constexpr std::int64_t terrainCells = 2'000'000;
inline constexpr std::size_t shapesInObject = 256;
inline constexpr std::size_t polygonPoints = 1'000;
inline constexpr std::int64_t maskPixels = 1'048'576;
inline constexpr std::size_t wallPoints = 1'000;
inline constexpr std::size_t wallOpenings = 1'000;
inline constexpr std::size_t pathPoints = 1'000;
inline constexpr std::size_t layers = 64;
inline constexpr std::size_t exportBoxes = 500'000;

/// For Tiled and LDtk; docs/import-reference.md lists these. An import within them fits the map limits.
inline constexpr std::size_t xmlValues = 3'000'000;
/// In all layers together. At four bytes each, it also bounds what is decompressed.
inline constexpr std::int64_t importedCells = 16'000'000;
inline constexpr std::size_t importedObjects = 200'000;
/// Shapes, points and properties.
inline constexpr std::size_t importedDetails = 1'000'000;
inline constexpr std::size_t importedTextBytes = std::size_t{16} << 20U;
/// Layers, and classes in each.
inline constexpr std::size_t importedParts = 5'000;
inline constexpr std::size_t importedFiles = 2'000;
inline constexpr std::size_t polygonCrossings = 1'000;

inline constexpr std::size_t prefabs = 1'000;
inline constexpr std::size_t prefabParts = 10'000;

inline constexpr std::size_t rules = 200;
/// The most that a map's own limit on living bodies can be.
inline constexpr int bodiesAlive = 100'000;
/// Hit points, and a rule's damage, score and frames.
inline constexpr int points = 1'000'000;

/// Over four hours at 60 frames a second.
inline constexpr std::int64_t recordedFrames = 1'000'000;

/// Metres. Out here doubles are 1e-10 m apart, which is still well inside the step's tolerance.
inline constexpr double coordinate = 1e6;
/// Metres: the smallest radius, side or mask pixel.
inline constexpr double smallestSize = 1e-4;
/// Metres a second, along each axis.
inline constexpr double speed = 1e5;

/// Where the checks stop; docs/problems.md lists these.
inline constexpr std::size_t problemsOfAKind = 1'000;
/// For the map, and for each object.
inline constexpr std::size_t dismissals = 10'000;
inline constexpr std::size_t nearPairs = 8'000'000;
inline constexpr std::size_t freeSpaceParts = 3'000'000;
inline constexpr std::size_t searchFrames = 1'000'000;
inline constexpr std::size_t searchBodies = 1'000;
/// For each check.
inline constexpr std::size_t piecesTested = 50'000'000;

inline constexpr std::size_t loggedMoves = 1'000'000;
inline constexpr std::size_t logLineBytes = 65'536;
/// Metres.
inline constexpr double loggedMoveLength = 1000;

} // namespace carom::limits
