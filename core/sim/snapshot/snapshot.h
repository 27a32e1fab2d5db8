#pragma once

#include "carom/events.h"
#include "core/base/message.h"
#include "core/sim/snapshot/fingerprint.h"
#include "core/sim/state.h"

#include <cstddef>

/// A run as bytes, which are the same on every machine. docs/compatibility.md has their layout.
namespace carom {

/// Goes up with any change to stored_fields.h after a release.
inline constexpr std::uint32_t snapshotFormat = 1;

/// A state, and what a game is told of the step that led to it.
struct RunSnapshot {
    State state;
    std::vector<Collision> collisions = {};
    std::vector<CrossingDetail> crossings = {};
};

std::vector<std::byte> writeSnapshot(const RunSnapshot& snapshot, Fingerprint fingerprint);

/// `fingerprint` is the world's. Any state that it returns is safe to step in that world.
Result<RunSnapshot> readSnapshot(std::span<const std::byte> bytes, const World& world,
                                 Fingerprint fingerprint);

/// Puts the header before a snapshot's contents, and the checksum after them.
std::vector<std::byte> sealSnapshot(std::span<const std::byte> contents, Fingerprint fingerprint);

/// Bytes: what sealSnapshot adds at each end.
inline constexpr std::size_t snapshotHeaderSize = 32;
inline constexpr std::size_t snapshotChecksumSize = 4;

} // namespace carom
