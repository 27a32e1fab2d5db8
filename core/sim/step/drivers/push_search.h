#pragma once

#include "core/sim/step/drivers/slide.h"
#include "core/sim/step/touching.h"

namespace carom {

/// Finds how a platform or a character, the driver, moves all that is in its way. It changes no mover.
///
/// A pushed body takes the nearest velocity that is clear of its walls, and pushes the next body in turn. A
/// body that cannot give way is a wall to the one before it. Masses play no part, and a push never comes
/// back to a body that passed it on, so no chain of bodies can gain speed.
class PushSearch {
public:
    /// How far a push is followed.
    enum class Depth {
        /// To the bodies that it runs into. The balls of a pile give way to each other instead.
        Impact,
        /// Into piles too.
        Piles,
        /// Also to bodies that already move along, since they may have just reached a wall.
        Everything,
    };

    /// One mover's new velocity.
    struct Push {
        MoverIndex mover = noMover;
        /// What pushed it, and the contact between the two. Unused for the driver.
        Wall by;
        Touch touch;
        Slide slide;
        /// The place of this mover's last push, before this one.
        std::uint32_t earlier = 0;
    };

    struct Pin {
        MoverIndex body = noMover;
        Manifold manifold;
    };

    /// `time` is in seconds. `impact` counts as a contact, even if it is one of a corner with a corner.
    /// Returns whether there is a way; for a character there always is.
    bool run(Step& step, MoverIndex driver, double time, Depth depth, const Manifold* impact);

    /// The driver comes first. Where a mover is listed twice, the later entry counts.
    std::span<const Push> pushes() const { return pushes_; }
    /// What stopped or turned a driving character.
    std::span<const Touch> blockers() const { return blockers_; }
    /// The contacts that hold bodies between a blocked driver and the walls, some more than once.
    std::span<const Pin> pins() const { return pins_; }
    /// Whether a body was in the way only because it had run out of impacts for this step.
    bool hasRunOut() const { return hasRunOut_; }
    /// Whether it needed the extra pushes that it gets for each body in the step.
    bool hasDrawnOnCrowd() const { return pushesLeft_ < crowdPushes_; }
    /// The other characters that it came upon, some more than once.
    std::span<const MoverIndex> charactersMet() const { return charactersMet_; }

private:
    static constexpr std::uint32_t noPush = ~std::uint32_t{0};

    struct Mark {
        std::uint32_t lastPush = noPush;
        /// It cannot be pushed: the push has come through it, or the driver stands on it.
        bool isFirm = false;
        /// A direction in which it could not be pushed; zero for none.
        Vec2 blockedWay;
    };

    /// Whether moving platforms push the driving character, or are taken to stand still.
    enum class Platforms { Push, Stand };

    bool drivePlatform();
    void driveCharacter();
    bool push(const Touch& touch, Vec2 velocity);
    bool settle(std::uint32_t place, Platforms platforms);
    VelocityLimits limitsOf(std::uint32_t place, std::span<const Touch> touches, Platforms platforms) const;
    std::optional<Slide> choose(MoverIndex mover, const VelocityLimits& limits) const;
    bool mayPush(MoverIndex mover, const Touch& touch) const;
    bool needsPush(MoverIndex mover, const Touch& touch, Vec2 velocity) const;
    Wall bodyAsWall(const Touch& touch) const;
    Vec2 velocityOf(ColliderRef other) const;
    Scratch<Touch> touchesOf(MoverIndex mover);
    Mark& markOf(MoverIndex mover);
    std::uint32_t addPush(MoverIndex mover, const Wall& by, const Touch& touch);
    void undoFrom(std::size_t place);

    Step* step_ = nullptr;
    MoverIndex driver_ = noMover;
    double time_ = 0;
    Depth depth_ = Depth::Impact;
    const Manifold* impact_ = nullptr;
    /// The velocity of the platform that a driving character rides.
    Vec2 frame_;
    /// Metres a second, in that frame.
    double topSpeed_ = 0;
    std::size_t pushesLeft_ = 0;
    std::size_t crowdPushes_ = 0;
    int chainLength_ = 0;

    std::vector<Push> pushes_;
    std::vector<Touch> blockers_;
    std::vector<Pin> pins_;
    std::vector<MoverIndex> charactersMet_;
    bool hasRunOut_ = false;
    /// For each mover; and those whose marks must be cleared.
    std::vector<Mark> marks_;
    std::vector<MoverIndex> marked_;
};

} // namespace carom
