#pragma once

#include "core/base/message.h"

/// What the debugger says.
namespace carom::phrases {

// clang-format off
// Names
inline constexpr Phrase namedObject{"named-object", CAROM_TEXT("core", "%1 %2")};
inline constexpr Phrase unnamedObject{"unnamed-object", CAROM_TEXT("core", "object %1")};
inline constexpr Phrase terrainCell{"terrain-cell", CAROM_TEXT("core", "terrain cell (%1, %2)")};
inline constexpr Phrase circleShape{"circle-shape", CAROM_TEXT("core", "circle")};
inline constexpr Phrase boxShape{"box-shape", CAROM_TEXT("core", "box")};
inline constexpr Phrase polygonShape{"polygon-shape", CAROM_TEXT("core", "polygon")};

// Breakpoints
inline constexpr Phrase hitContact{"hit-contact", CAROM_TEXT("core", "%1 touches %2")};
inline constexpr Phrase hitEnter{"hit-enter", CAROM_TEXT("core", "%1 enters %2")};
inline constexpr Phrase hitLeave{"hit-leave", CAROM_TEXT("core", "%1 leaves %2")};
inline constexpr Phrase hitTunnelling{"hit-tunnelling", CAROM_TEXT("core", "%1 tunnels through %2")};
inline constexpr Phrase hitDeepOverlap{"hit-deep-overlap", CAROM_TEXT("core", "%1 is %3 deep in %2")};
inline constexpr Phrase hitJitter{"hit-jitter", CAROM_TEXT("core", "%1 jitters")};
inline constexpr Phrase hitStuck{"hit-stuck", CAROM_TEXT("core", "%1 is stuck")};
inline constexpr Phrase hitFinding{"hit-finding", CAROM_TEXT("core", "a finding about %1")};
inline constexpr Phrase hitLeftMap{"hit-left-map", CAROM_TEXT("core", "%1 leaves the map")};
inline constexpr Phrase stressFinding{"stress-finding", CAROM_TEXT("core", "frame %1: %2 tunnels through %3, moving %4 at once")};
inline constexpr Phrase repeatedStressFinding{"stress-finding", CAROM_TEXT("core", "frame %1: %2 tunnels through %3, moving %4 at once; %5 times in all")};

// Verdicts. The codes are the `why` of carom-cli explain
inline constexpr Phrase whyImpact{"impact", CAROM_TEXT("core", "%1 ran into %2 at %3 of the frame.")};
inline constexpr Phrase whyOverlap{"overlap", CAROM_TEXT("core", "%1 was found %3 deep in %2.")};
inline constexpr Phrase whyResting{"resting", CAROM_TEXT("core", "%1 rests against %2.")};
inline constexpr Phrase whyRestingAsleep{"resting", CAROM_TEXT("core", "%1 rests against %2, and has been asleep since frame %3.")};
inline constexpr Phrase whyAsleep{"asleep", CAROM_TEXT("core", "%1 has been asleep since frame %3, so it was not tested against %2. They lie %4 apart.")};
inline constexpr Phrase whyTouchCounts{"touch", CAROM_TEXT("core", "%1 touches %2, which counts in this map.")};
inline constexpr Phrase whyEntered{"sensor", CAROM_TEXT("core", "%1 and %2 began to overlap. One is a sensor, so neither was stopped.")};
inline constexpr Phrase whyInside{"sensor", CAROM_TEXT("core", "%1 and %2 overlap. One is a sensor, so neither was stopped.")};
inline constexpr Phrase whyNotAlive{"not-alive", CAROM_TEXT("core", "%1 was not in the run during this frame: it was yet to be born, or had been removed.")};
inline constexpr Phrase whyGameOver{"game-over", CAROM_TEXT("core", "The game ended in frame %1, and nothing has moved since. %2")};
inline constexpr Phrase whyOutOfHeight{"out-of-height", CAROM_TEXT("core", "%1 lies wholly above or below the player's height, so it takes no part in the run.")};
inline constexpr Phrase whyFreeCell{"not-solid", CAROM_TEXT("core", "%1 is not solid.")};
inline constexpr Phrase whyNoBody{"no-body", CAROM_TEXT("core", "Neither %1 nor %2 is a body, and such pairs are never tested.")};
inline constexpr Phrase whyNeverCandidates{"never-candidates", CAROM_TEXT("core", "%1 and %2 were never candidates: they end the frame %3 apart.")};
inline constexpr Phrase whyLayers{"layers", CAROM_TEXT("core", "%1 and %2 were filtered: %3 does not collide with the layer \"%4\".")};
inline constexpr Phrase whyOneWay{"one-way", CAROM_TEXT("core", "%2 is one-way, and %1 did not come from above.")};
inline constexpr Phrase whyMissed{"missed", CAROM_TEXT("core", "%1 missed %2 by %3.")};
inline constexpr Phrase whyTouching{"touching", CAROM_TEXT("core", "%1 and %2 only touched, and touching is not overlapping.")};
inline constexpr Phrase whyCrushed{"crushed", CAROM_TEXT("core", "%1 does not touch %2, but is crushed by it through other bodies.")};
inline constexpr Phrase whyParting{"parting", CAROM_TEXT("core", "%1 and %2 overlap by %3, but neither presses on the other.")};
inline constexpr Phrase whyForestalled{"forestalled", CAROM_TEXT("core", "%1 was bound to hit %2 at %3 of the frame, but %4 met %5 first.")};
inline constexpr Phrase whyStoppedShort{"stopped-short", CAROM_TEXT("core", "%1 was bound to hit %2 at %3 of the frame, but %4 stopped short.")};
inline constexpr Phrase whyTunnelled{"tunnelled", CAROM_TEXT("core", "%1 tunnelled through %2: it moved %3 between two tests. %4")};
inline constexpr Phrase whyCutCorner{"tunnelled", CAROM_TEXT("core", "%1 cut a corner of %2: it moved %3 between two tests. %4")};
inline constexpr Phrase caughtByOne{"caught-by-one", CAROM_TEXT("core", "The motion mode %1 would have caught it.")};
inline constexpr Phrase caughtBySeveral{"caught-by-several", CAROM_TEXT("core", "These motion modes would have caught it: %1.")};
inline constexpr Phrase caughtByNone{"caught-by-none", CAROM_TEXT("core", "In the other motion modes the two do not meet in this frame either.")};

// Stages
inline constexpr Phrase stageBroad{"stage-broad", CAROM_TEXT("core", "Broad phase")};
inline constexpr Phrase stageFilter{"stage-filter", CAROM_TEXT("core", "Filter")};
inline constexpr Phrase stageSweep{"stage-sweep", CAROM_TEXT("core", "Sweep: %1 against %2")};
inline constexpr Phrase stageOverlap{"stage-overlap", CAROM_TEXT("core", "Overlap test: %1 against %2")};
inline constexpr Phrase stageProbe{"stage-probe", CAROM_TEXT("core", "Ground probe")};
inline constexpr Phrase stageAudit{"stage-audit", CAROM_TEXT("core", "Between the tests")};
inline constexpr Phrase stageBounce{"stage-bounce", CAROM_TEXT("core", "Response: bounce")};
inline constexpr Phrase stageSlide{"stage-slide", CAROM_TEXT("core", "Response: slide")};
inline constexpr Phrase stageStop{"stage-stop", CAROM_TEXT("core", "Response: stop")};
inline constexpr Phrase stageRest{"stage-rest", CAROM_TEXT("core", "Response: rest")};
inline constexpr Phrase stagePushOut{"stage-push-out", CAROM_TEXT("core", "Response: push out")};
inline constexpr Phrase stageSensor{"stage-sensor", CAROM_TEXT("core", "Response: none, for a sensor")};
inline constexpr Phrase stageSleep{"stage-sleep", CAROM_TEXT("core", "Sleep")};
inline constexpr Phrase sleepsOn{"asleep-since", CAROM_TEXT("core", "%1 has been asleep since frame %2, so steps pass it by")};
inline constexpr Phrase wokeUp{"woke", CAROM_TEXT("core", "%1 had been asleep since frame %2, and woke in this frame")};
inline constexpr Phrase stageServer{"stage-server", CAROM_TEXT("core", "Server")};
inline constexpr Phrase boxesMeet{"boxes-meet", CAROM_TEXT("core", "their boxes meet around %1")};
inline constexpr Phrase boxesApart{"boxes-apart", CAROM_TEXT("core", "their boxes do not meet")};
inline constexpr Phrase layersMeet{"layers-meet", CAROM_TEXT("core", "layer %1 meets layer %2")};
inline constexpr Phrase layersRefuse{"layers-refuse", CAROM_TEXT("core", "%1 does not collide with layer %2")};
inline constexpr Phrase oneWayLets{"one-way-lets", CAROM_TEXT("core", "one-way: it holds only from above")};
inline constexpr Phrase nearestPoint{"nearest-point", CAROM_TEXT("core", "nearest point  %1")};
inline constexpr Phrase gapAt{"gap-at", CAROM_TEXT("core", "gap %1 at t = %2")};
inline constexpr Phrase depthAt{"depth-at", CAROM_TEXT("core", "%1 deep at t = %2")};
inline constexpr Phrase touchesAt{"touches-at", CAROM_TEXT("core", "touches at t = %1 of the frame")};
inline constexpr Phrase closestAt{"closest-at", CAROM_TEXT("core", "closest %1 at t = %2")};
inline constexpr Phrase groundBelow{"ground-below", CAROM_TEXT("core", "ground %1 below")};
inline constexpr Phrase leapOf{"leap-of", CAROM_TEXT("core", "moved %1 at once")};
inline constexpr Phrase wouldTouchAt{"would-touch-at", CAROM_TEXT("core", "touched at t = %1, at %2")};
inline constexpr Phrase speedClamped{"speed-clamped", CAROM_TEXT("core", "speed clamped from %1 to %2")};
inline constexpr Phrase normalIs{"normal-is", CAROM_TEXT("core", "normal    %1")};
inline constexpr Phrase velocityWas{"velocity-was", CAROM_TEXT("core", "velocity  %1")};
inline constexpr Phrase velocityBecame{"velocity-became", CAROM_TEXT("core", "        → %1")};
inline constexpr Phrase positionWas{"position-was", CAROM_TEXT("core", "position  %1")};
inline constexpr Phrase otherVelocityWas{"other-velocity-was", CAROM_TEXT("core", "other     %1")};
inline constexpr Phrase bodyStuck{"body-stuck", CAROM_TEXT("core", "%1 has no room to get out")};
inline constexpr Phrase limitReached{"limit-reached", CAROM_TEXT("core", "%1 reached the limit of impacts at t = %2")};
inline constexpr Phrase bodyPinned{"body-pinned", CAROM_TEXT("core", "%1 was pinned at t = %2")};
inline constexpr Phrase bodyBlocked{"body-blocked", CAROM_TEXT("core", "%1 was blocked by a stopped body at t = %2")};
inline constexpr Phrase platformWaits{"platform-waits", CAROM_TEXT("core", "%1 cannot push its load any further, and waits from t = %2")};
inline constexpr Phrase bodyCrushed{"body-crushed", CAROM_TEXT("core", "%1 is crushed: it has no room to give way")};
inline constexpr Phrase stageRules{"stage-rules", CAROM_TEXT("core", "Rules")};
inline constexpr Phrase ruleFired{"rule-fired", CAROM_TEXT("core", "rule %1 fires: %2 touches %3")};
inline constexpr Phrase ruleFiredByCrush{"rule-fired", CAROM_TEXT("core", "rule %1 fires: %2 is crushed by %3")};
inline constexpr Phrase ruleDamaged{"rule-damaged", CAROM_TEXT("core", "  hit points of %1: %2 → %3")};
inline constexpr Phrase ruleCannotDamage{"rule-cannot-damage", CAROM_TEXT("core", "  no damage: %1 has no hit points")};
inline constexpr Phrase ruleScored{"rule-scored", CAROM_TEXT("core", "  score: %1 → %2")};
inline constexpr Phrase ruleProtected{"rule-protected", CAROM_TEXT("core", "  %1 is safe through frame %2")};
inline constexpr Phrase ruleCannotRemove{"rule-cannot-remove", CAROM_TEXT("core", "  %1 stays: only bodies are removed")};
inline constexpr Phrase ruleWon{"rule-won", CAROM_TEXT("core", "  the game is won")};
inline constexpr Phrase ruleLost{"rule-lost", CAROM_TEXT("core", "  the game is lost")};
inline constexpr Phrase ruleWaits{"rule-waits", CAROM_TEXT("core", "rule %1 waits: %2 is safe through frame %3")};
inline constexpr Phrase ruleLasts{"rule-lasts", CAROM_TEXT("core", "rule %1 fired when this touch began, and will not again until they part")};
inline constexpr Phrase ruleTooLate{"rule-too-late", CAROM_TEXT("core", "rule %1 does not fire: an earlier touch in this frame removed %2")};
inline constexpr Phrase noRuleForTypes{"no-rule", CAROM_TEXT("core", "no rule is about the types \"%1\" and \"%2\"")};
inline constexpr Phrase bodyRemoved{"body-removed", CAROM_TEXT("core", "%1 is removed at the end of the frame")};
inline constexpr Phrase notOnServer{"not-on-server", CAROM_TEXT("core", "not on the server: the export leaves bodies out")};
inline constexpr Phrase serverHasOwnRules{"server-has-own-rules", CAROM_TEXT("core", "the server judges its players by its own rules")};

// Endings
inline constexpr Phrase endedByRule{"rule", CAROM_TEXT("core", "%1 touched %2 (rule %3).")};
inline constexpr Phrase endedByCrush{"rule", CAROM_TEXT("core", "%1 was crushed by %2 (rule %3).")};
inline constexpr Phrase endedByRemoval{"removed", CAROM_TEXT("core", "%1 was removed on touching %2 (rule %3).")};
inline constexpr Phrase endedByDamage{"no-hit-points", CAROM_TEXT("core", "%1 lost its last hit point to %2 (rule %3).")};
inline constexpr Phrase endedByLeaving{"left-area", CAROM_TEXT("core", "%1 left the play area.")};

// Errors
inline constexpr Phrase noSuchObject{"no-such-object", CAROM_TEXT("core", "The map has no object with the id %1.")};
inline constexpr Phrase noSuchCell{"no-such-cell", CAROM_TEXT("core", "The terrain has no cell in column %1 and row %2.")};
inline constexpr Phrase sameParty{"same-party", CAROM_TEXT("core", "Name two different objects.")};

// Replays
inline constexpr Phrase bodyDiffers{"body-differs", CAROM_TEXT("core", "frame %1: %2 is at %3 with velocity %4, and was recorded at %5 with velocity %6.")};
inline constexpr Phrase bodyDiffersInHash{"body-differs-in-hash", CAROM_TEXT("core", "frame %1: %2 differs from the recording.")};
inline constexpr Phrase scoreDiffers{"score-differs", CAROM_TEXT("core", "frame %1: the score is %2, and was %3 in the recording.")};
inline constexpr Phrase gameDiffers{"game-differs", CAROM_TEXT("core", "frame %1: the hit points, the spawners' timers, the rules' touches or the game's ending differ from the recording.")};
inline constexpr Phrase bodiesDiffer{"bodies-differ", CAROM_TEXT("core", "frame %1: one of the %3 bodies from %2 on differs from the recording.")};
inline constexpr Phrase bodyMissing{"body-missing", CAROM_TEXT("core", "frame %1: %2 is in the recording, but not in this run.")};
inline constexpr Phrase bodyExtra{"body-extra", CAROM_TEXT("core", "frame %1: %2 is in this run, but not in the recording.")};
inline constexpr Phrase platformDiffers{"platform-differs", CAROM_TEXT("core", "frame %1: the moving platform %2 differs from the recording.")};
inline constexpr Phrase frameDiffers{"frame-differs", CAROM_TEXT("core", "frame %1 differs from the recording, though no body can be singled out.")};
inline constexpr Phrase otherSimulation{"other-simulation", CAROM_TEXT("core", "It was recorded with version %1 of the simulation, and this is version %2, so it may run differently.")};
// clang-format on

} // namespace carom::phrases
