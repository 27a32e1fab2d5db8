#pragma once

/// The step's constants. Changing one changes results, and so the pinned hashes.
namespace carom::tuning {

/// Metres. Sinking less than this is grazing, which is why seams and corners never catch.
inline constexpr double slop = 1e-7;
/// Metres. A body this deep in a solid is pushed out before it moves, so it never nears the slop.
inline constexpr double embedded = slop / 2;
/// Metres. Hits closer together than this happen at once.
inline constexpr double simultaneous = slop / 10;
/// Metres. Shapes no further apart than this touch.
inline constexpr double touchGap = 2 * slop;
/// Metres a second. Closing slower than this is rounding.
inline constexpr double speedSlop = 1e-9;
/// The cosine between a corner's normal and a face's, above which the corner may be a seam in that face.
inline constexpr double seamCosine = 0.5;

/// Shares of the thinner body's half thickness, for bodies that settle against each other.
/// Within the skin they are a resting contact.
inline constexpr double skin = 0.02;
/// The same in a pile, where gaps open and close all the time.
inline constexpr double pileSkin = 0.15;
/// They may penetrate this far in a step, and stay so deep under load.
inline constexpr double allowedPenetration = 0.01;
/// From this depth on, any further penetration is an impact.
inline constexpr double maxPenetration = 0.4;
/// Deeper than this they must have started in overlap, and only push each other apart.
inline constexpr double tangled = 0.6;

/// This many bodies that rest against each other are a pile. Fewer are solved exactly, and keep their bounce.
inline constexpr unsigned pileSize = 10;
/// The share of an overlap that a pile corrects in a step: all at once would overshoot.
inline constexpr double pileRate = 0.3;
/// A pile never solves exactly. A body in one is at rest once its speed has stayed, for `framesToCalm`
/// frames, under `creep` times what gravity adds in a frame.
inline constexpr int framesToCalm = 30;
inline constexpr double creep = 0.1;

/// An overlap in a jam cannot be corrected: each try lifts a body, which falls back. So correction stops once
/// a body's speed has stayed, for `framesToSettle` frames, under what gravity adds in `settledFall` frames.
inline constexpr int framesToSettle = 180;
inline constexpr double settledFall = 3;

/// An island falls asleep once none of its bodies has moved for this many frames. A calm body has waited
/// already.
inline constexpr int framesToSleep = 30;

/// A push speeds a body up to at most this many times the speed of the platform or character behind it. A
/// wedge that would shoot the body out faster pins it instead.
inline constexpr double pushGain = 3;
/// Seconds. A body that will rebound from something else within this time is being pinched.
inline constexpr double pinchTime = 0.25;
/// Passes in which characters that touch each other agree on their moves.
inline constexpr unsigned longestRow = 8;
/// The sine of the narrowest wedge that one free body squeezes another out of.
inline constexpr double leastWedge = 0.2;
/// The cosine above which a push goes straight on through a body, to what it leans on.
inline constexpr double inLine = 0.999;

/// A body stops short once the impacts in one step have cost it this much. A bounce costs 1.
inline constexpr int effortLimit = 64;
/// An inelastic impact costs this much, because such bodies can trade ever smaller impulses for ever.
inline constexpr int clingEffort = 8;
/// A platform can still push a body that has stopped short, until the body's effort reaches this.
inline constexpr int pushedEffortLimit = 3 * effortLimit;

/// Candidate pairs for each mover. Past the first figure, overcrowded bodies are set aside; past the second,
/// the step is cut into slices. A small scene has the spare ones too.
inline constexpr unsigned usualPairs = 8;
inline constexpr unsigned mostPairs = 16;
inline constexpr unsigned sparePairs = 4096;
inline constexpr int mostSlices = 64;

/// Metres below its feet within which a character that is not walking finds ground.
inline constexpr double shortestProbe = 100 * slop;
/// Metres. A ladder this near above or below a character is within its reach.
inline constexpr double ladderReach = 1e-4;
/// How far up or down the input must point to take hold of a ladder or to drop, so that a stick that is held
/// nearly sideways does neither.
inline constexpr double firmTilt = 0.5;

/// The least upward part of a normal on which a one-way platform holds, or a rider is carried.
inline constexpr double topSide = 0.5;

} // namespace carom::tuning
