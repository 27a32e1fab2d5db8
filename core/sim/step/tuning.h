#pragma once

/// The step's constants. Changing one changes results, and so the pinned hashes.
namespace carom::tuning {

/// Metres. Sinking less than this is grazing, which is why seams and corners never catch.
inline constexpr double slop = 1e-7;
/// Metres. A body this deep in a solid is pushed out before it moves, so it never nears the slop.
inline constexpr double embedded = slop / 2;
/// Metres. Hits closer together than this happen at once.
inline constexpr double simultaneous = slop / 10;

/// Shares of the thinner body's half thickness, for bodies that settle against each other.
/// Within the skin they are a resting contact.
inline constexpr double skin = 0.02;
/// The same in a pile, where gaps open and close all the time.
inline constexpr double pileSkin = 0.15;
/// They may sink this far into each other in a step, and stay so deep under load.
inline constexpr double give = 0.01;
/// From this depth on they give no more.
inline constexpr double hardCore = 0.4;
/// Deeper than this they must have started in overlap, and only push each other apart.
inline constexpr double tangled = 0.6;

/// So many bodies that rest against each other are a pile. Fewer are solved closely, and keep their bounce.
inline constexpr unsigned pileSize = 10;
/// The share of an overlap that a pile corrects in a step: all at once would overshoot.
inline constexpr double pileRate = 0.3;
/// A pile never solves exactly. A body in one is at rest once it has moved, for so many frames, slower than
/// this share of what gravity adds in one.
inline constexpr int framesToCalm = 30;
inline constexpr double creep = 0.1;

/// The sine of the narrowest wedge that a body slides out of. A narrower one would shoot it out at many times
/// the walls' speed, and so pins it.
inline constexpr double leastWedge = 0.2;
/// The cosine above which a push goes straight on through a body, to what it leans on.
inline constexpr double inLine = 0.999;

/// A body stops short once the impacts in one step have cost it this much. A bounce costs 1.
inline constexpr int effortLimit = 64;
/// Bodies that cling to each other can trade ever smaller impulses for ever, so those cost more.
inline constexpr int clingEffort = 8;

/// The least upward part of a normal on which a one-way platform holds, or a rider is carried.
inline constexpr double topSide = 0.5;

} // namespace carom::tuning
