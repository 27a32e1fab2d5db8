#pragma once

#include "core/base/phrases.h"

#include <functional>

namespace carom {

/// Lets long work tell how far it has come, and learn that it should stop. Work that stops gives the
/// error phrases::cancelled.
class Progress {
public:
    Progress() = default;
    /// `report` is given a share from 0 to 1, on the working thread, and gives false to stop the work.
    explicit Progress(std::function<bool(double)> report) : report_(std::move(report)) {}

    /// False if the work should stop.
    bool reach(double share) const { return !report_ || report_(share); }
    /// The same for a loop, cheap enough to call for each item.
    bool reach(std::size_t done, std::size_t total) const {
        constexpr std::size_t interval = 256;
        return done % interval != 0 ||
               reach(done < total ? static_cast<double>(done) / static_cast<double>(total) : 1);
    }
    /// The progress of a stage that covers the shares `from` to `to` of the whole.
    Progress part(double from, double to) const {
        return Progress(
            [whole = *this, from, to](double share) { return whole.reach(from + (to - from) * share); });
    }

private:
    std::function<bool(double)> report_;
};

inline bool isCancellation(const Error& error) {
    return error.cause.phrase.code == phrases::cancelled.code;
}

} // namespace carom
