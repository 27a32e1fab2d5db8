#pragma once

#include "core/compare/parts/pairing.h"

#include <map>

/// After a renumbering, an id and a place may not tell which of a side's objects one of the base's has
/// become.
namespace carom {

struct Doubt {
    /// The side has seen the renumbering and the base has not. Otherwise it is the other way round.
    bool isSinceBase = false;
    /// The places of the side's renumbered objects that it may be.
    std::vector<std::size_t> rivals = {};
};

/// By the place of the base's object.
using Doubts = std::map<std::size_t, Doubt>;

Doubts doubtsAbout(const Map& base, const Map& side, const Pairing& pairing);

} // namespace carom
