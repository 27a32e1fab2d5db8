#pragma once

#include "core/base/phrases.h"

/// What the core says of the server's verdicts and move logs. The phrases of a check are in its own file.
namespace carom::phrases {

// clang-format off
inline constexpr Phrase theTerrain{"the-terrain", CAROM_TEXT("core", "the terrain")};
inline constexpr Phrase theTerrainsEdge{"the-edge", CAROM_TEXT("core", "the terrain's edge")};
inline constexpr Phrase theStart{"the-start", CAROM_TEXT("core", "the start")};
inline constexpr Phrase theEnd{"the-end", CAROM_TEXT("core", "the end")};

// Verdicts
inline constexpr Phrase standsFree{"free", CAROM_TEXT("core", "A player of radius %2 can stand at %1.")};
inline constexpr Phrase standsOutside{"outside", CAROM_TEXT("core", "The centre %1 is in column %2 and row %3, outside the terrain's %4 × %5 cells.")};
inline constexpr Phrase standsInCell{"terrain", CAROM_TEXT("core", "The centre %1 is in cell (%2, %3), which is blocked.")};
inline constexpr Phrase standsInMissingCell{"crash", CAROM_TEXT("core", "The centre %1 is in cell (%2, %3), which the terrain's data lacks. The server crashes.")};
inline constexpr Phrase standsInObstacle{"obstacle", CAROM_TEXT("core", "The cube at %1 overlaps %2 by %3 along X, %4 along %5 and %6 along %7.")};
inline constexpr Phrase moveIsFree{"move-free", CAROM_TEXT("core", "Free: it goes %1 and ends at %3. Samples tested: %2.")};
inline constexpr Phrase moveIsStopped{"move-stopped", CAROM_TEXT("core", "Stopped by sample %1 of %2, after %3 of %4. It ends at %5.")};
inline constexpr Phrase moveLeaks{"move-leaks", CAROM_TEXT("core", "The samples miss %1: the swept rules stop at %2.")};
inline constexpr Phrase moveStartsBlocked{"move-starts-blocked", CAROM_TEXT("core", "The move starts in %1. The server does not test the start; the swept rules do, and stay there.")};
inline constexpr Phrase moveStartsOutside{"move-starts-blocked", CAROM_TEXT("core", "The move starts outside the terrain. The server does not test the start; the swept rules do, and stay there.")};
inline constexpr Phrase sweptGoesFurther{"swept-goes-further", CAROM_TEXT("core", "The swept rules go %1 further, to %2.")};
inline constexpr Phrase sweptIsFree{"swept-is-free", CAROM_TEXT("core", "Only the rounding of the samples stops it: the swept rules find it free.")};

// Move logs
inline constexpr Phrase logDiffers{"log-differs", CAROM_TEXT("core", "The server ended this move at %1, %2 from where this map ends it.")};
inline constexpr Phrase logPasses{"log-differs", CAROM_TEXT("core", "The server ended this move at %1, but on this map %3 stops it %2 earlier.")};
inline constexpr Phrase logMetPlayer{"log-met-player", CAROM_TEXT("core", "The server ended this move at %1, where its next sample meets player %2.")};
inline constexpr Phrase logTouchedPlayer{"log-met-player", CAROM_TEXT("core", "The server ended this move at %1, touching player %2.")};
inline constexpr Phrase logUnknownRules{"unknown-rules", CAROM_TEXT("core", "The rules must be \"reference\" or \"swept\".")};
inline constexpr Phrase logLineTooLong{"line-too-long", CAROM_TEXT("core", "The line is longer than the limit of %1 bytes.")};
inline constexpr Phrase logLineCutOff{"cut-off", CAROM_TEXT("core", "The line ends before its JSON does. Write each move on one line.")};
inline constexpr Phrase logMoveTooLong{"move-too-long", CAROM_TEXT("core", "The move is longer than the limit of %1.")};
inline constexpr Phrase logTooLong{"too-many-moves", CAROM_TEXT("core", "The log has more than the limit of %1 moves. The rest is not read.")};

// Export
inline constexpr Phrase couldMerge{"could-merge", CAROM_TEXT("core", "Boxes that merging flush ones would save: %1.")};
// clang-format on

} // namespace carom::phrases
