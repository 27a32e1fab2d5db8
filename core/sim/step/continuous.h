#pragma once

#include "core/sim/step/impacts.h"
#include "core/sim/step/resting_contacts.h"
#include "core/sim/step/riders.h"

namespace carom {

/// The continuous motion mode: out of solids, then resting contacts, then impacts in order of time.
class ContinuousMotion {
public:
    void move(Step& step);

private:
    void survey(Step& step);
    /// Returns whether any body was moved.
    bool freeEmbeddedBodies(Step& step) const;
    void dropFalseMeetings(const Step& step);

    std::vector<Pair> candidates_;
    /// The solid pieces within a skin of each other as the step begins, in order of key.
    std::vector<Meeting> meetings_;
    std::vector<Meeting> kept_;
    GroupSort<Meeting> meetingSort_;
    Riders riders_;
    RestingContacts resting_;
    Impacts impacts_;
};

} // namespace carom
