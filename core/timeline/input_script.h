#pragma once

#include "core/sim/settings.h"

#include <map>

namespace carom {

/// The player's input over a whole run.
class InputScript {
public:
    /// Applies from the step that leaves `frame`, and holds until the next entry.
    void set(std::int64_t frame, const Input& input) { entries_[frame] = input; }
    /// The same, and removes all later entries.
    void setFrom(std::int64_t frame, const Input& input) {
        entries_.erase(entries_.lower_bound(frame), entries_.end());
        if (at(frame) != input) {
            set(frame, input);
        }
    }

    /// The input for the step that leaves `frame`.
    Input at(std::int64_t frame) const {
        const auto next = entries_.upper_bound(frame);
        return next == entries_.begin() ? Input{} : std::prev(next)->second;
    }

    const std::map<std::int64_t, Input>& entries() const { return entries_; }

    friend bool operator==(const InputScript&, const InputScript&) = default;

private:
    std::map<std::int64_t, Input> entries_;
};

} // namespace carom
