#pragma once

#include "core/base/phrases.h"

/// What the core says of verdicts, problems and their fixes. docs/problems.md lists the problems' codes.
namespace carom::phrases {

// clang-format off
inline constexpr Phrase theTerrain{"the-terrain", CAROM_TEXT("core", "the terrain")};
inline constexpr Phrase theTerrainsEdge{"the-edge", CAROM_TEXT("core", "the terrain's edge")};
inline constexpr Phrase theStart{"the-start", CAROM_TEXT("core", "the start")};
inline constexpr Phrase theEnd{"the-end", CAROM_TEXT("core", "the end")};

// Verdicts
inline constexpr Phrase standsFree{"free", CAROM_TEXT("core", "A player of radius %3 can stand at (%1, %2).")};
inline constexpr Phrase standsOutside{"outside", CAROM_TEXT("core", "The centre (%1, %2) is in column %3 and row %4, outside the terrain's %5 × %6 cells.")};
inline constexpr Phrase standsInCell{"terrain", CAROM_TEXT("core", "The centre (%1, %2) is in cell (%3, %4), which is blocked.")};
inline constexpr Phrase standsInMissingCell{"crash", CAROM_TEXT("core", "The centre (%1, %2) is in cell (%3, %4), which the terrain's data lacks. The server crashes.")};
inline constexpr Phrase standsInObstacle{"obstacle", CAROM_TEXT("core", "The cube at (%1, %2) overlaps %3 by %4 m along X, %5 m along Y and %6 m along Z.")};
inline constexpr Phrase exportedAsPiece{"piece", CAROM_TEXT("core", "That is the exported box %1, from (%2, %3) to (%4, %5).")};
inline constexpr Phrase moveIsFree{"move-free", CAROM_TEXT("core", "Free: it goes %1 m and ends at (%3, %4). Samples tested: %2.")};
inline constexpr Phrase moveIsStopped{"move-stopped", CAROM_TEXT("core", "Stopped by sample %1 of %2, after %3 of %4 m. It ends at (%5, %6).")};
inline constexpr Phrase moveLeaks{"move-leaks", CAROM_TEXT("core", "The samples miss %1: the swept rules stop at (%2, %3).")};
inline constexpr Phrase moveStartsBlocked{"move-starts-blocked", CAROM_TEXT("core", "The move starts in %1. The server does not test the start; the swept rules do, and stay there.")};
inline constexpr Phrase moveStartsOutside{"move-starts-blocked", CAROM_TEXT("core", "The move starts outside the terrain. The server does not test the start; the swept rules do, and stay there.")};
inline constexpr Phrase sweptGoesFurther{"swept-goes-further", CAROM_TEXT("core", "The swept rules go %1 m further, to (%2, %3).")};
inline constexpr Phrase sweptIsFree{"swept-is-free", CAROM_TEXT("core", "Only the rounding of the samples stops it: the swept rules find it free.")};

// Move logs
inline constexpr Phrase logDiffers{"log-differs", CAROM_TEXT("core", "The server ended this move at (%1, %2), %3 m from where this map ends it.")};
inline constexpr Phrase logPasses{"log-differs", CAROM_TEXT("core", "The server ended this move at (%1, %2), but on this map %4 stops it %3 m earlier.")};
inline constexpr Phrase logMetPlayer{"log-met-player", CAROM_TEXT("core", "The server ended this move at (%1, %2), where its next sample meets player %3.")};
inline constexpr Phrase logTouchedPlayer{"log-met-player", CAROM_TEXT("core", "The server ended this move at (%1, %2), touching player %3.")};
inline constexpr Phrase logUnknownRules{"unknown-rules", CAROM_TEXT("core", "The rules must be \"reference\" or \"swept\".")};
inline constexpr Phrase logLineTooLong{"line-too-long", CAROM_TEXT("core", "The line is longer than the limit of %1 bytes.")};
inline constexpr Phrase logLineCutOff{"cut-off", CAROM_TEXT("core", "The line ends before its JSON does. Write each move on one line.")};
inline constexpr Phrase logMoveTooLong{"move-too-long", CAROM_TEXT("core", "The move is longer than the limit of %1 m.")};
inline constexpr Phrase logTooLong{"too-many-moves", CAROM_TEXT("core", "The log has more than the limit of %1 moves. The rest is not read.")};

// Problems
inline constexpr Phrase startBlocked{"start-blocked", CAROM_TEXT("core", "A player of radius %1 cannot stand at the start: %2 is in the way.")};
inline constexpr Phrase endBlocked{"end-blocked", CAROM_TEXT("core", "A player of radius %1 cannot stand at the end: %2 is in the way.")};
inline constexpr Phrase endWalledOff{"end-unreachable", CAROM_TEXT("core", "The end cannot be reached: it is walled off from the start, with no gap.")};
inline constexpr Phrase endCutOff{"end-unreachable", CAROM_TEXT("core", "A player of radius %1 cannot reach the end from the start.")};
inline constexpr Phrase endBehindWall{"end-unreachable", CAROM_TEXT("core", "%1 Where a player comes nearest, %2 is in the way at (%3, %4).")};
inline constexpr Phrase endBehindGap{"end-unreachable", CAROM_TEXT("core", "The end cannot be reached: the gap between %1 and %2 at (%3, %4) is %5 m wide, and the player needs %6 m.")};
inline constexpr Phrase endBehindExportedGap{"end-unreachable", CAROM_TEXT("core", "The end cannot be reached: the exported boxes of %1 and %2 leave a gap of %5 m at (%3, %4), and the player needs %6 m.")};
inline constexpr Phrase endTooHigh{"end-unreachable", CAROM_TEXT("core", "The character cannot reach %1: it is %2 m too high.")};
inline constexpr Phrase endTooFar{"end-unreachable", CAROM_TEXT("core", "The character cannot reach %1: it is %2 m too far.")};
inline constexpr Phrase endTooRemote{"end-unreachable", CAROM_TEXT("core", "The character cannot reach %1: at its nearest, it is %2 m away.")};
inline constexpr Phrase ledgeTooHigh{"end-unreachable", CAROM_TEXT("core", "The character cannot reach %1: on the way, the top of %2 at (%3, %4) is %5 m too high.")};
inline constexpr Phrase ledgeTooFar{"end-unreachable", CAROM_TEXT("core", "The character cannot reach %1: on the way, the top of %2 at (%3, %4) is %5 m too far.")};
inline constexpr Phrase ledgeTooRemote{"end-unreachable", CAROM_TEXT("core", "The character cannot reach %1: on the way, it gets no nearer than %5 m to the top of %2 at (%3, %4).")};
inline constexpr Phrase goalWalled{"end-unreachable", CAROM_TEXT("core", "The character cannot reach %1: where it comes nearest, %2 is in the way at (%3, %4).")};
inline constexpr Phrase goalBehindGap{"end-unreachable", CAROM_TEXT("core", "The character cannot reach %1: on the way, it does not fit past %2 at (%3, %4).")};
inline constexpr Phrase goalPlugged{"end-unreachable", CAROM_TEXT("core", "The character cannot reach %1: %2 jams the way at (%3, %4).")};
inline constexpr Phrase platformTooRemote{"platform-unreachable", endTooRemote.english};
inline constexpr Phrase pickupTooRemote{"pickup-unreachable", endTooRemote.english};
inline constexpr Phrase diagonalLeak{"diagonal-leak", CAROM_TEXT("core", "Cells (%1, %2) and (%3, %4) meet at a corner: the server lets a player slip between them.")};
inline constexpr Phrase cornerLeak{"diagonal-leak", CAROM_TEXT("core", "The corners of %1 and %2 barely meet: the server lets a player of radius %3 slip between them.")};
inline constexpr Phrase thinWall{"thin-wall", CAROM_TEXT("core", "A player of radius %3 can step through %1: it is %2 m thick, and the server's samples need %4 m.")};
inline constexpr Phrase thinPart{"thin-wall", CAROM_TEXT("core", "A player of radius %3 can step through the thin part of %1: its exported boxes are %2 m thick there, and the server's samples need %4 m.")};
inline constexpr Phrase floorInTheWay{"floor-in-the-way", CAROM_TEXT("core", "The server takes %1 for a wall: its top is at height %2, and the player reaches down to %3.")};
inline constexpr Phrase passesUnder{"out-of-height", CAROM_TEXT("core", "The player passes under %1: it starts at height %2, and the player reaches up to %3.")};
inline constexpr Phrase passesOver{"out-of-height", CAROM_TEXT("core", "The player passes over %1: it ends at height %2, and the player reaches down to %3.")};
inline constexpr Phrase hairlineGap{"hairline-gap", CAROM_TEXT("core", "There is a gap of only %3 m between %1 and %2.")};
inline constexpr Phrase tinyStep{"tiny-step", CAROM_TEXT("core", "There is a step of only %3 m between %1 and %2, on which a player catches.")};
inline constexpr Phrase narrowGap{"narrow-gap", CAROM_TEXT("core", "The gap between %1 and %2 is just too narrow: it is %3 m wide, and the player needs %4 m.")};
inline constexpr Phrase narrowByRounding{"narrow-gap", CAROM_TEXT("core", "The gap between %1 and %2 is exactly the %3 m that the player needs, and the server's rounding shuts it.")};
inline constexpr Phrase narrowAsDrawn{"narrow-gap", CAROM_TEXT("core", "The gap between %1 and %2 is too narrow: it is %3 m wide, and at that angle the player's cube needs %4 m.")};
inline constexpr Phrase narrowAsExported{"narrow-gap", CAROM_TEXT("core", "The gap between %1 and %2 is wide enough as drawn, but the exported boxes leave %3 m, and the player needs %4 m.")};
inline constexpr Phrase duplicateObstacle{"duplicate-obstacle", CAROM_TEXT("core", "The obstacle %1 has the same shape and place as %2.")};
inline constexpr Phrase buriedObstacle{"buried-obstacle", CAROM_TEXT("core", "The obstacle %1 is buried in %2, so it stops nobody.")};
inline constexpr Phrase outsideTerrain{"outside-terrain", CAROM_TEXT("core", "The object %1 lies outside the terrain, where no player can go.")};
inline constexpr Phrase bodyInSolid{"body-in-solid", CAROM_TEXT("core", "The body %1 starts %3 m deep in %2.")};
inline constexpr Phrase bodiesOnOnePoint{"bodies-on-one-point", CAROM_TEXT("core", "%2 bodies start inside each other at (%3, %4). The first is %1.")};
inline constexpr Phrase spawnerLacksRoom{"bodies-on-one-point", CAROM_TEXT("core", "The spawner %1 makes %2 bodies at once, and its area has room for %3, so they start inside each other.")};
inline constexpr Phrase tunnelling{"tunnelling", CAROM_TEXT("core", "The body %1 can reach %2 m/s. In this motion mode, more than %3 m/s can take it through the thinnest solid.")};
inline constexpr Phrase coarseExport{"coarse-export", CAROM_TEXT("core", "The obstacle %1 is exported up to %3 m larger than drawn (boxes: %2).")};

// Problems of a game
inline constexpr Phrase ruleLacksType{"idle-rule", CAROM_TEXT("core", "Rule %1 never fires: it lacks a type.")};
inline constexpr Phrase ruleUnknownType{"idle-rule", CAROM_TEXT("core", "Rule %1 never fires: nothing has the type \"%2\".")};
inline constexpr Phrase ruleLacksBody{"idle-rule", CAROM_TEXT("core", "Rule %1 never fires: neither \"%2\" nor \"%3\" is the type of a body.")};
inline constexpr Phrase ruleLacksCrusher{"idle-rule", CAROM_TEXT("core", "Rule %1 never fires: for a crush, \"%2\" must be the type of a body, and \"%3\" that of a solid moving platform.")};
inline constexpr Phrase ruleLacksSecond{"idle-rule", CAROM_TEXT("core", "Rule %1 never fires: only one object has the type \"%2\".")};
inline constexpr Phrase ruleLayersRefuse{"idle-rule", CAROM_TEXT("core", "Rule %1 never fires: the layers of \"%2\" and \"%3\" do not collide.")};
inline constexpr Phrase ruleLacksEffect{"idle-rule", CAROM_TEXT("core", "Rule %1 does nothing: it has no effect yet.")};
inline constexpr Phrase ruleLacksHitPoints{"no-hit-points", CAROM_TEXT("core", "The damage of rule %1 does nothing: no body of the type \"%2\" has hit points.")};
inline constexpr Phrase ruleRemovesObstacle{"removes-obstacle", CAROM_TEXT("core", "Rule %1 cannot remove \"%2\": only bodies can be removed.")};
inline constexpr Phrase ruleProtectsObstacle{"protects-obstacle", CAROM_TEXT("core", "Rule %1 cannot make \"%2\" safe: only bodies can be harmed.")};
inline constexpr Phrase spawnerIsCharacter{"idle-spawner", CAROM_TEXT("core", "The spawner of %1 makes nothing: a character cannot be a spawner.")};
inline constexpr Phrase gunLacksCharacter{"idle-spawner", CAROM_TEXT("core", "The spawner %1 makes nothing: there is no character to shoot.")};
inline constexpr Phrase spawnerMakesNothing{"idle-spawner", CAROM_TEXT("core", "The spawner %1 makes nothing: it has no interval, and no bodies at the start.")};
inline constexpr Phrase gunLacksSpeed{"still-shots", CAROM_TEXT("core", "The shots of the spawner %1 do not fly: their speed is 0.")};
inline constexpr Phrase spawnerOnCharacter{"spawner-on-character", CAROM_TEXT("core", "Every body from the spawner %1 is born on top of %2.")};
inline constexpr Phrase spawnerOutsideArea{"outside-play-area", CAROM_TEXT("core", "The spawner %1 lies outside the play area, so its bodies are removed at once.")};
inline constexpr Phrase bodyOutsideArea{"outside-play-area", CAROM_TEXT("core", "The body %1 starts outside the play area, so it is lost at once.")};
inline constexpr Phrase flatPlayArea{"flat-play-area", CAROM_TEXT("core", "The play area of %1 × %2 m is ignored: it needs both a width and a height.")};

// Fixes
inline constexpr Phrase fixToBoxes{"to-boxes", CAROM_TEXT("core", "Turn into boxes")};
inline constexpr Phrase fixFillRows{"fill-rows", CAROM_TEXT("core", "Fit the data")};
inline constexpr Phrase fixCellSize{"set-cell-size", CAROM_TEXT("core", "Set cell size")};
inline constexpr Phrase fixSwapBounds{"swap-bounds", CAROM_TEXT("core", "Swap min and max")};
inline constexpr Phrase fixRenumber{"renumber", CAROM_TEXT("core", "Renumber")};
inline constexpr Phrase fixMoveClear{"move-clear", CAROM_TEXT("core", "Move clear")};
inline constexpr Phrase fixMoveInReach{"move-in-reach", CAROM_TEXT("core", "Move into reach")};
inline constexpr Phrase fixFillCorner{"fill-corner", CAROM_TEXT("core", "Fill corner")};
inline constexpr Phrase fixThicken{"thicken", CAROM_TEXT("core", "Thicken")};
inline constexpr Phrase fixRaisePlayer{"raise-player", CAROM_TEXT("core", "Raise the player")};
inline constexpr Phrase fixMakeBodies{"make-bodies", CAROM_TEXT("core", "Make them bodies")};
inline constexpr Phrase fixExtendHeight{"extend-height", CAROM_TEXT("core", "Extend to player")};
inline constexpr Phrase fixMarkOverhead{"mark-overhead", CAROM_TEXT("core", "Mark as overhead")};
inline constexpr Phrase fixCloseGap{"close-gap", CAROM_TEXT("core", "Close gap")};
inline constexpr Phrase fixWidenGap{"widen-gap", CAROM_TEXT("core", "Widen gap")};
inline constexpr Phrase fixLevel{"level", CAROM_TEXT("core", "Make flush")};
inline constexpr Phrase fixDelete{"delete", CAROM_TEXT("core", "Delete")};
inline constexpr Phrase fixMoveInside{"move-inside", CAROM_TEXT("core", "Move inside")};
inline constexpr Phrase fixContinuous{"use-continuous", CAROM_TEXT("core", "Use continuous")};
inline constexpr Phrase fixRefine{"refine", CAROM_TEXT("core", "Refine")};
inline constexpr Phrase fixDeleteRule{"delete-rule", CAROM_TEXT("core", "Delete rule")};
inline constexpr Phrase fixDropSpawner{"drop-spawner", CAROM_TEXT("core", "Remove spawner")};
inline constexpr Phrase fixFitArea{"fit-area", CAROM_TEXT("core", "Fit to map")};
inline constexpr Phrase fixMakeRoom{"make-room", CAROM_TEXT("core", "Make room")};
inline constexpr Phrase fixDeleteOthers{"delete-others", CAROM_TEXT("core", "Keep one")};
inline constexpr Phrase fixDeleteBody{"delete-body", CAROM_TEXT("core", "Delete body")};
inline constexpr Phrase problemsRemain{"problems-remain", CAROM_TEXT("core", "Problems of the kind %1 that this fix leaves: %2.")};
inline constexpr Phrase tooManyDismissed{"too-many-dismissed", CAROM_TEXT("core", "A map or an object can have at most %1 dismissed problems.")};
inline constexpr Phrase noRoomToMove{"no-room", CAROM_TEXT("core", "There is no free place nearby for %1.")};
inline constexpr Phrase terrainMadeBoxes{"terrain-made-boxes", CAROM_TEXT("core", "The terrain is now %1 boxes, with border walls. Boxes stop a player's whole cube and cells only its centre, so every passage is %2 m narrower.")};
inline constexpr Phrase closesPoint{"closes-point", CAROM_TEXT("core", "A player can no longer stand at %1.")};
inline constexpr Phrase closesRoute{"closes-route", CAROM_TEXT("core", "This closes the route from the start to the end, at (%1, %2).")};
inline constexpr Phrase closesGoal{"closes-route", CAROM_TEXT("core", "The character can no longer reach %1.")};
inline constexpr Phrase closesMoreGoals{"closes-route", CAROM_TEXT("core", "Further goals that it can no longer reach: %1.")};
inline constexpr Phrase closesArea{"closes-area", CAROM_TEXT("core", "This closes the way from the start to the area around (%1, %2).")};
inline constexpr Phrase closesMoreAreas{"closes-area", CAROM_TEXT("core", "Smaller areas that it closes too: %1.")};

// What the checks could not do
inline constexpr Phrase moreProblems{"more-problems", CAROM_TEXT("core", "Further problems of the kind %1 that are not listed: %2.")};
inline constexpr Phrase tooCrowded{"too-crowded", CAROM_TEXT("core", "Gaps, steps and buried obstacles were not checked: more than %1 pairs of boxes lie close together.")};
inline constexpr Phrase tooDense{"too-dense", CAROM_TEXT("core", "Some places were not checked: a check stopped after testing %1 boxes and pieces that lie on top of each other.")};
inline constexpr Phrase tooIntricate{"too-intricate", CAROM_TEXT("core", "Reachability was not checked: the free space has more than %1 parts.")};
inline constexpr Phrase judgedTopDown{"judged-top-down", CAROM_TEXT("core", "This side view has no platformer, so the way to the end was judged top-down. Place a character to have its jumps checked.")};
inline constexpr Phrase searchCutShort{"search-cut-short", CAROM_TEXT("core", "The search for jumps stopped at its limit of %1 frames, so nothing is called unreachable. Not yet reached: %2.")};
inline constexpr Phrase bodiesUndecided{"bodies-undecided", CAROM_TEXT("core", "There is no verdict on %1: the search found no way there, but could not try every arrangement of the loose bodies.")};
inline constexpr Phrase bodiesUndecidedMany{"bodies-undecided", CAROM_TEXT("core", "There is no verdict on %1 and %2 more: the search found no way there, but could not try every arrangement of the loose bodies.")};
inline constexpr Phrase withoutBodies{"without-bodies", CAROM_TEXT("core", "If no loose body helps: %1")};
inline constexpr Phrase couldMerge{"could-merge", CAROM_TEXT("core", "Boxes that merging flush ones would save: %1.")};
// clang-format on

} // namespace carom::phrases
