#pragma once

#include "core/capture/diagnosis/examination.h"

#include <functional>

namespace carom::diagnosis {

/// Compares the contacts that a game logs with the shapes.
class ContactAudit {
public:
    /// Gives the track of a mover that is in this frame or was in the last, or null.
    using TrackFinder = std::function<Track*(ActorIndex)>;

    explicit ContactAudit(TrackFinder trackOf) : trackOf_(std::move(trackOf)) {}

    /// Takes the frame's logged contacts.
    void beginFrame(const Examination& exam);
    bool isLogged(const Thing& a, const Thing& b) const;

    /// These report overlaps that the game did not log. The first is true if it found one.
    bool checkMissed(Examination& exam, Track& mover);
    void checkMissed(Examination& exam, Track& one, Track& other);
    /// Reports logged contacts of shapes that never touched.
    void checkFalse(Examination& exam);
    void endFrame(Examination& exam);

private:
    /// A mover, and another mover or a solid.
    struct Pair {
        Track* mover = nullptr;
        Track* otherMover = nullptr;
        const Solid* solid = nullptr;

        const Thing& other() const {
            return solid != nullptr ? static_cast<const Thing&>(*solid) : *otherMover;
        }
        Pieces otherPieces() const { return solid != nullptr ? Pieces(solid->pieces) : otherMover->pieces(); }
    };

    /// A pair's time of overlapping, or of being logged.
    struct Meeting {
        FrameIndex last = 0;
        /// The frames in which it was logged.
        int loggedFrames = 0;
        bool beganAtBirth = false;
        std::optional<FindingId> finding;
        FrameIndex foundIn = 0;
        /// For a false contact with no earlier move to tell by: the gap, which a bounce may yet explain.
        std::optional<double> unsureGap;
    };

    bool auditOverlap(Examination& exam, const Pair& pair, double depth);
    void auditContact(Examination& exam, const Pair& pair);
    /// If a mover met a third thing in this frame or the last, the speed that it may have had since.
    std::optional<double> speedIfJostled(const Track* mover, const Thing& partner) const;
    /// Null unless it is in this frame.
    const Track* moverWithKey(const Examination& exam, std::uint32_t key) const;
    /// These judge a pair's finding of the last frame: whether one of the two has been removed since, and
    /// whether they part fast enough to have opened that gap by a bounce.
    bool wasActedOn(const Examination& exam, std::uint64_t pair) const;
    bool mayHaveBounced(const Examination& exam, std::uint64_t pair, double gap) const;
    static void record(Examination& exam, const Pair& pair, Meeting& meeting, FindingKind kind,
                       const Message& message, std::optional<Vec2> ghost);

    TrackFinder trackOf_;
    std::vector<Pair> logged_;
    /// The keys of the logged pairs, each both ways round, in order: of this frame and of the last.
    std::vector<std::uint64_t> keys_;
    std::vector<std::uint64_t> lastKeys_;
    /// A game may leave sensors and the map's solids out of its log altogether.
    std::unordered_set<std::uint64_t> loggedSensorTypes_;
    bool logsMapSolids_ = false;
    std::unordered_map<std::uint64_t, Meeting> overlaps_;
    std::unordered_map<std::uint64_t, Meeting> falseContacts_;
    std::vector<const SolidPiece*> near_;
};

} // namespace carom::diagnosis
