#pragma once

#include "core/capture/diagnosis/track.h"

namespace carom::diagnosis {

/// The solid pieces around a mover's latest move, without sensors and the types that it ignores.
using Surroundings = std::span<const SolidPiece* const>;

/// What every rule works with: the frame in hand, and the findings so far.
struct Examination {
    const Capture* capture = nullptr;
    const CaptureFrame* frame = nullptr;
    FrameMark now;
    Units units;
    /// A unit vector in the game's coordinates, and whether the game or the map stated it.
    Vec2 up{0, 1};
    bool knowsUp = false;
    /// Encloses the centres of the movers of all earlier frames.
    Aabb roamed = Aabb::none();
    TypeTable types;
    Scenery scenery;
    FindingLog log;

    /// A length in the game's units, for a message.
    Quantity distance(double gameLength) const { return asLength(units.fromShown(gameLength, Unit::Metres)); }
    /// Replaces `found` with the pieces in an area that can stop a mover.
    void findSolids(const Track& mover, const Aabb& area, std::vector<const SolidPiece*>& found) const;

    /// Adds a finding about a mover and what it met, if anything.
    FindingId report(FindingKind kind, FrameMark first, const Track& mover, const Thing* other,
                     Message message, std::optional<Vec2> ghost = {});
    /// The same for a fault of motion, unless it is part of the mover's latest one, which is then extended.
    FindingId reportMotion(FindingKind kind, FrameMark first, Track& mover, const Thing* other,
                           Message message, std::optional<Vec2> ghost = {});
    /// Extends a finding as the mover's latest fault of motion.
    void prolong(Track& mover, FindingId finding);
};

} // namespace carom::diagnosis
