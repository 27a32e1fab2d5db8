#pragma once

#include "core/base/message.h"
#include "core/map/patch.h"

/// An import's guess at what is solid, which the map warns of until the user confirms it.
namespace carom {

/// Empty unless the map has such a guess.
std::optional<Message> unconfirmedGuessOf(const Map& map);

Patch confirmGuess(const Map& map);

} // namespace carom
