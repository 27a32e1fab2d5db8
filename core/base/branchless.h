#pragma once

/// For hot tests whose outcome is a toss-up: unlike && and ||, these evaluate everything and never branch.
namespace carom {

constexpr bool allOf(auto... conditions) {
    return (static_cast<unsigned>(conditions) & ...) != 0;
}

constexpr bool anyOf(auto... conditions) {
    return (static_cast<unsigned>(conditions) | ...) != 0;
}

} // namespace carom
