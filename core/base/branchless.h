#pragma once

/// For hot, unpredictable conditions: unlike && and ||, these evaluate everything and never branch.
namespace carom {

constexpr bool allOf(auto... conditions) {
    return (static_cast<unsigned>(conditions) & ...) != 0;
}

constexpr bool anyOf(auto... conditions) {
    return (static_cast<unsigned>(conditions) | ...) != 0;
}

} // namespace carom
