#pragma once

#include "core/base/message.h"

#include <filesystem>
#include <functional>
#include <string>

namespace carom {

/// Gives the bytes of a file that a level names, such as a tileset.
using FileReader = std::function<Result<std::string>(const std::filesystem::path&)>;

/// Refuses a device or a pipe, which a level has no reason to name and which may never end.
Result<std::string> readPlainFile(const std::filesystem::path& path);

} // namespace carom
