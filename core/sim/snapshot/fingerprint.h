#pragma once

#include "core/sim/world.h"

namespace carom {

/// A hash of all that a run reads of its world. It is the same on every machine.
enum class Fingerprint : std::uint64_t {};

/// It takes time in proportion to the world.
Fingerprint fingerprintOf(const World& world);

} // namespace carom
