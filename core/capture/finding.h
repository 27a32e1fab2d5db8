#pragma once

#include "core/capture/placement.h"

#include <optional>
#include <string_view>
#include <vector>

namespace carom {

enum class FindingKind { Tunnelling, Embedded, Teleport, Jitter, MissedContact, FalseContact };

/// Such as "missed-contact".
std::string_view codeOf(FindingKind kind);

/// One episode of a fault in a game's collisions.
struct CaptureFinding {
    FindingKind kind = FindingKind::Tunnelling;
    /// The first frame in which it shows, and the last.
    FrameIndex first = 0;
    FrameIndex last = 0;
    /// The game's numbers for those two.
    std::int64_t firstNumber = 0;
    std::int64_t lastNumber = 0;
    /// A mover, and then what it met, if anything.
    std::vector<CaptureParty> objects;
    /// The numbers, the likely cause and the cure. Describe it with the capture's units.
    Message message;
    /// Where an exact sweep would have left the mover: the way there from its hitbox in frame `first`, in the
    /// game's units.
    std::optional<Vec2> ghost = {};
};

} // namespace carom
