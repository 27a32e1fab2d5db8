#pragma once

#include "core/base/ids.h"
#include "core/sim/settings.h"

#include <algorithm>
#include <span>

namespace carom {

struct OwnInput {
    ObjectId character{};
    Input input;
};

/// What all the players do during one step.
struct Inputs {
    /// For each character that has none of its own.
    Input shared = {};
    /// In order of id.
    std::span<const OwnInput> own = {};

    const Input& of(ObjectId character) const {
        const auto found = std::ranges::lower_bound(own, character, {}, &OwnInput::character);
        return found != own.end() && found->character == character ? found->input : shared;
    }
};

} // namespace carom
