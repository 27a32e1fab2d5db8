#pragma once

#include "core/capture/approach.h"
#include "core/capture/finding.h"
#include "core/timeline/run_view.h"

namespace carom {

struct ShownFinding {
    CaptureFinding finding;
    /// Its objects, by the ids that they have in a frame's map.
    std::vector<Party> parties;
    /// The mover's shape in the frame before the first, and where an exact sweep would have left it.
    std::optional<ShapePart> before = {};
    std::optional<ShapePart> ghost = {};

    /// Whether it is about all of `chosen`, which may be empty.
    bool concerns(std::span<const Party> chosen) const {
        return std::ranges::all_of(
            chosen, [&](const Party& party) { return std::ranges::count(parties, party) > 0; });
    }
};

/// How near two objects came in the whole capture.
struct PairApproach {
    std::pair<Party, Party> pair;
    /// Empty if they are never in one frame.
    std::optional<NearestApproach> nearest = {};
};

/// What a frame of a capture has, and a frame of a simulation has not.
struct CaptureView {
    /// All that was read so far. It may have no frame yet.
    Capture capture;
    /// The map that it is shown over, or null.
    std::shared_ptr<const Map> under;
    Units units;

    /// In order of their first frames. Never null, and the same pointer until they change.
    std::shared_ptr<const std::vector<ShownFinding>> findings;
    std::size_t findingsLeftOut = 0;
    /// As Diagnosis::crowdedFrames.
    std::size_t crowdedFrames = 0;
    /// Of the pair that is being compared.
    std::optional<PairApproach> approach = {};
    /// For each of the frame's contacts, whether the game logged it. The others are shapes that touch.
    std::vector<bool> logged = {};
};

} // namespace carom
