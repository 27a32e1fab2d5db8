#pragma once

#include "core/base/message.h"

#include <optional>

namespace carom {

/// The line and column of a byte, with any kind of line end.
TextPosition positionOf(std::string_view text, std::size_t offset);

/// Where the first sequence starts that is not UTF-8.
std::optional<std::size_t> findBadUtf8(std::string_view text);

/// With U+FFFD for each byte that is not UTF-8, as a file's name may have.
std::string withValidUtf8(std::string_view text);

} // namespace carom
