#pragma once

#include "core/capture/playback/capture_view.h"
#include "core/explain/explanation.h"

namespace carom {

/// The findings that last through the view's frame and are about all of `chosen`.
std::vector<const ShownFinding*> findingsIn(const RunView& view, std::span<const Party> chosen);

/// What a frame of a capture shows of the chosen objects: their findings, their contact, their hitboxes as
/// the game gave them, and for a pair how near they came. `contact` is a place in the view's report. It is
/// empty if there is nothing to say.
std::optional<Explanation> explainCaptured(const RunView& view, std::span<const Party> chosen,
                                           std::optional<std::size_t> contact);

/// Such as "Tunnelling".
Message titleOf(FindingKind kind);

} // namespace carom
