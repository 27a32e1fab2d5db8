#pragma once

#include "core/checks/problem.h"

namespace carom::editor {

/// A fix that the user asked for, in terms that still hold after the map has changed.
struct FixRequest {
    enum class Scope { One, AllOfItsKind };

    /// As it was listed.
    Problem problem;
    Phrase label;
    Scope scope = Scope::One;
    /// Whether the problem was listed as dismissed.
    bool isDismissed = false;

    /// Whether it is about this problem, which may come from another check of an unchanged part of the map.
    bool covers(const Problem& other) const;
    /// The same fix as a later check offers it. Empty if the problem or that fix is no longer there.
    std::optional<Fix> findIn(std::span<const Problem> problems) const;
};

} // namespace carom::editor
