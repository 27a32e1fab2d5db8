#pragma once

#include "core/base/progress.h"
#include "core/map/map.h"
#include "core/timeline/script.h"

namespace carom {

/// What a recording keeps of one frame.
struct FrameHashes {
    static constexpr std::size_t mostGroups = 16;

    std::uint64_t hash = 0;
    /// One byte of hash for each body, or for each equal group if there are many, to tell which one diverged.
    std::array<std::uint8_t, mostGroups> groups = {};
    std::uint8_t groupCount = 0;

    static FrameHashes of(const State& state, const World& world);

    friend bool operator==(const FrameHashes&, const FrameHashes&) = default;
};

/// With its map, a run that can be done again and checked.
struct Recording {
    std::int64_t simulation = simulationVersion;
    Script script;
    /// From frame 0 to the script's last.
    std::vector<FrameHashes> prints;

    std::vector<std::uint64_t> hashes() const;
    /// A warning, if the step has changed since it was recorded.
    std::optional<Message> versionNote() const;
};

Result<Recording> record(const Map& map, Script script, const Progress& progress = {});

struct Divergence {
    std::int64_t frame = 0;
    /// Names the frame and the first body that differs.
    Message message;
};

/// Runs a recording's script on `map`, which may be another than the one that it was recorded on.
std::optional<Divergence> replay(const Recording& recording, const Map& recordedMap, const Map& map);

} // namespace carom
