#pragma once

#include "core/base/message.h"

#include <optional>

namespace carom {

/// The line and column of a byte, with any kind of line end.
TextPosition positionOf(std::string_view text, std::size_t offset);

/// Where the first sequence starts that is not UTF-8.
std::optional<std::size_t> findBadUtf8(std::string_view text);

/// Replaces each byte that is not UTF-8 with U+FFFD. A file's name may hold such bytes.
std::string withValidUtf8(std::string_view text);

} // namespace carom
