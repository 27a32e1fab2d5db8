#pragma once

#include <memory>
#include <optional>

namespace carom {

/// One thing after a merge. Both versions have the edits that fit together, and each has its own side's
/// where they clash. A null version was deleted.
template <class T>
struct Versions {
    std::shared_ptr<const T> ours;
    std::shared_ptr<const T> theirs;

    static Versions agreed(const std::shared_ptr<const T>& both) { return {both, both}; }

    bool clash() const { return ours != theirs; }
    /// The one that the merged map holds.
    const std::shared_ptr<const T>& standing() const { return ours ? ours : theirs; }
};

/// Settles the cases that need no look inside: at most one side changed it, both did the same, or one
/// lacks it. `isSame` is never given null.
template <class T, class IsSame>
std::optional<Versions<T>> mergeAsWhole(const std::shared_ptr<const T>& base, const Versions<T>& sides,
                                        const IsSame& isSame) {
    const auto agree = [&](const std::shared_ptr<const T>& a, const std::shared_ptr<const T>& b) {
        return a == b || (a && b && isSame(*a, *b));
    };
    if (agree(base, sides.theirs)) {
        return Versions<T>::agreed(sides.ours);
    }
    if (agree(base, sides.ours)) {
        return Versions<T>::agreed(sides.theirs);
    }
    if (agree(sides.ours, sides.theirs)) {
        return Versions<T>::agreed(sides.ours);
    }
    return base && sides.ours && sides.theirs ? std::nullopt : std::optional(sides);
}

/// Merges a plain value into `ours`. False if both sides changed it differently, which leaves it as it was.
template <class T>
bool mergeValue(T& ours, const T& base, const T& theirs) {
    if (ours == base) {
        ours = theirs;
    }
    return ours == theirs || theirs == base;
}

} // namespace carom
