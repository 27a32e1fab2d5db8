#pragma once

#include "core/capture/diagnosis/finding_log.h"
#include "core/capture/diagnosis/scenery.h"

namespace carom::diagnosis {

/// A frame, by its place and by the game's number.
struct FrameMark {
    FrameIndex index = 0;
    std::int64_t number = 0;
};

/// A mover's latest finding of some kind, which a fault soon after it joins.
struct Episode {
    FindingId finding{};
    FindingKind kind = FindingKind::Tunnelling;
    FrameIndex last = 0;
    /// The key and the bounds of what it met.
    std::uint32_t other = 0;
    Aabb otherBounds = Aabb::none();
};

/// A mover's stay in solids, from the first frame in which it overlaps one.
struct Stay {
    const Solid* solid = nullptr;
    /// The piece that it entered, and the outward normal of the face, if its way in is known.
    Convex piece;
    std::optional<Vec2> entry = {};
    /// Where it lay then.
    Aabb enteredAt = {};
    int restedFrames = 0;
    /// The first frame in which it was past the middle.
    std::optional<FrameMark> crossed = {};
    Aabb crossedAt = {};
    /// The frames in a row in which it is deep, and how it lay in the first.
    int deepFrames = 0;
    FrameMark deepSince = {};
    Vec2 wayOut = {};
    double lastDepth = 0;
    double mostDepth = 0;
    /// A finding already tells of it.
    std::optional<FindingId> finding = {};
    bool isMissed = false;
};

/// A mover's motion to and fro along one axis. A leg is its way between two reversals.
struct Shake {
    /// Of the leg in hand: signed, and with its first frame.
    double travel = 0;
    FrameMark legStart;
    std::size_t lastLegFrames = 0;
    /// The quick legs in a row, and what was seen during them.
    int legs = 0;
    FrameMark since;
    double firstSpan = 0;
    double depth = 0;
    const Solid* against = nullptr;
    std::array<bool, 2> isWalledIn = {};
    std::optional<FindingId> finding;
};

/// A mover's latest move, if it was a leap that the next frame must judge.
struct Leap {
    enum class Kind { None, Thrown, Open, FirstMove };

    Kind kind = Kind::None;
    FrameMark frame = {};
    Vec2 move = {};
    /// What it was doing before.
    Vec2 velocity = {};
    /// Those that stand or fall with it.
    std::vector<FindingId> findings = {};
};

/// What is known of one mover, while it lives and for a frame after.
class Track : public Thing {
public:
    /// Takes its hitbox in the next frame. `pixel` is what rounding may move it by.
    void advance(const Hitbox& next, bool follows, double pixel);
    /// Its latest move was no motion, but a jump to another place.
    void putBack();

    Hitbox hitbox() const { return {{}, kind_, false, bounds, points_}; }
    Pieces pieces() const;
    /// What it filled all through its latest move, where that ends. It is empty if nothing is sure.
    Pieces sweptPieces() const;
    /// The upright line through its middle.
    Aabb spine() const { return {{bounds.centre().x, bounds.min.z}, {bounds.centre().x, bounds.max.z}}; }
    Aabb sweptBounds() const { return bounds.merged(bounds.moved(-move())); }
    /// From one side to the other along a unit vector.
    double sizeAlong(Vec2 direction) const { return -gapAlong(pieces(), {}, pieces(), direction); }

    /// The latest move, and the one before it. Each is zero if it is not known.
    Vec2 move() const { return moves[0]; }
    Vec2 velocity() const { return moves[1]; }
    /// The longest of the moves before the latest.
    double earlierSpeed() const;
    /// Whether a move differs from the one before it by more than gravity and rounding explain.
    bool swerved(std::size_t movesAgo = 0) const;

    FrameIndex seenIn = 0;
    /// The frames since it appeared, and whether that was in the midst of the capture.
    std::size_t age = 0;
    bool wasSpawned = false;
    bool teleported = false;
    Vec2 birthplace;

    /// The latest first. `knownMoves` counts how many in a row are known.
    std::array<Vec2, 4> moves = {};
    std::size_t knownMoves = 0;
    /// For each axis, the sign of the last earlier move along it. It fades towards 0 while there is none.
    Vec2 heading;
    /// Its longest move of late. A move with a bounce in it is shorter than the way that it took.
    double topSpeed = 0;

    /// In the game's units: what rounding may move it by, an overlap that is still only a touch, and one that
    /// is deep. They follow its size, so they suit a game of any scale.
    double rounding = 0;
    double slack = 0;
    double deep = 0;

    /// The frames in a row before this one in which it stood on something.
    int restedFrames = 0;
    bool rests = false;
    /// It has carried a rider upward.
    bool isLift = false;
    /// It has been seen on a slope with a corner in the ground; and it is near a slope now.
    bool standsOnItsMiddle = false;
    bool isSpineOnly = false;
    bool wasThrown = false;
    bool wasPutBack = false;
    Leap leap;
    std::optional<Stay> stay;
    std::array<Shake, 2> shakes;
    std::optional<Episode> motionEpisode;
    std::optional<Episode> missedEpisode;
    std::optional<Episode> falseEpisode;

private:
    void forgetMoves();

    HitboxKind kind_ = HitboxKind::Rect;
    std::vector<Vec2> points_;
    /// Its bounds before the latest move, carried along by that move.
    Aabb carried_;
    /// How far a corner of a polygon strayed from that move.
    double wobble_ = 0;
    /// Made when they are first asked for.
    mutable std::vector<Convex> pieces_;
    mutable Convex core_;
};

} // namespace carom::diagnosis
