#pragma once

#include "carom/values.h"

#include <cstdint>

namespace carom {

/// An object's identity while its map is open, since a file may use one ObjectId twice. Never saved;
/// ascends in file order.
enum class ObjectKey : std::uint32_t {};

} // namespace carom
