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

/// A body stops short once the impacts in one step have cost it this much. A bounce costs 1.
inline constexpr int effortLimit = 64;
/// Bodies that cling to each other can trade ever smaller impulses for ever, so those cost more.
inline constexpr int clingEffort = 8;

/// The least upward part of a normal on which a one-way platform holds, or a rider is carried.
inline constexpr double topSide = 0.5;

} // namespace carom::tuning
