#pragma once

#include "core/base/message.h"

#include <filesystem>

namespace carom {

/// Hands `take` each portion of a file in turn, until it gives false. Refuses a file past `mostBytes`.
Result<void> readInPortions(const std::filesystem::path& path, std::uintmax_t mostBytes,
                            const std::function<bool(std::string_view)>& take);

} // namespace carom
