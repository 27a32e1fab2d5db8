#pragma once

#include "core/checks/problem.h"

#include <array>

namespace carom {

/// A fix that applies the fix with this label to every problem of the same code, in rounds until none is
/// left. If some remain, it keeps the round that left the fewest, and notes how many. If `problem` is
/// dismissed, it works on the dismissed problems.
Fix fixForAllLike(const Problem& problem, const Phrase& label);

/// The codes of the problems that have a fix, or that saving mends. Kinds are fixed in this order: values
/// first, then what is needless, then shapes, and last what depends on the shapes.
// clang-format off
inline constexpr auto fixableCodes = std::to_array<std::string_view>({
    "server-syntax", "unity-terrain", "stale-bounds", "cell-size", "terrain-shape", "terrain-too-large",
    "inverted-bounds", "duplicate-id", "unknown-key", "solids-guessed", "floor-in-the-way", "out-of-height",
    "solid-ladder", "duplicate-obstacle", "buried-obstacle", "outside-terrain", "coarse-export",
    "hairline-gap", "tiny-step", "thin-wall", "narrow-doorway", "narrow-gap", "diagonal-leak",
    "start-blocked", "end-blocked", "marker-blocked", "end-unreachable", "marker-unreachable",
    "platform-unreachable", "pickup-unreachable", "idle-rule", "removes-obstacle", "idle-spawner",
    "flat-play-area", "outside-play-area", "bodies-on-one-point", "body-in-solid", "tunnelling"});
/// The codes of the other problems. Only a person can decide what to do about these.
inline constexpr auto unfixableCodes = std::to_array<std::string_view>({
    "too-many-boxes", "merge-conflict", "unread-collider", "rough-collider", "no-hit-points",
    "protects-obstacle", "still-shots", "spawner-on-character"});
// clang-format on

/// What was done about the problems of one code.
struct KindFixed {
    std::string_view code;
    /// How many there were before.
    std::size_t count = 0;
    /// Of the fixes that were tried.
    std::vector<Phrase> labels = {};
    bool hasChangedMap = false;
    std::vector<Message> notes = {};
};

/// Gives each problem with one of these codes its likeliest fix, in rounds as above. It leaves the dismissed
/// ones. Some may remain, so check the map afterwards.
std::vector<KindFixed> fixKinds(Map& map, std::span<const std::string> codes);

} // namespace carom
