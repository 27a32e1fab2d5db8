#pragma once

#include "core/sim/step/continuous/impacts.h"
#include "core/sim/step/solver/resting_contacts.h"

namespace carom {

/// The continuous motion mode: depenetration, then the contact solver, then impacts in order of time.
class ContinuousMotion {
public:
    void move(Step& step);

private:
    /// Whether two idle bodies may hit each other on their present paths. Movers that are near each other are
    /// judged after the solve, by their manifold.
    enum class Course : std::uint8_t { Misses, MayHit, Near };

    void findContacts(Step& step);
    void rejectFarCandidates(Step& step);
    void listCharacters(const Step& step);
    void dropMisses(Step& step);
    /// Returns whether any body was moved.
    bool freeEmbeddedBodies(Step& step) const;
    void dropGhostManifolds(const Step& step);

    std::vector<Pair> candidates_;
    std::vector<Course> courses_;
    /// The candidates that may be within a skin of each other.
    std::vector<Pair> near_;
    GroupSort<Pair> pairSort_;
    /// The solid pieces within a skin of each other as the step begins, in order of key.
    std::vector<Manifold> manifolds_;
    std::vector<Manifold> ofOneBody_;
    /// The characters that lie against another mover, lowest first.
    std::vector<MoverIndex> characters_;
    Drivers drivers_;
    RestingContacts resting_;
    Impacts impacts_;
};

} // namespace carom
