#pragma once

#include "core/base/message.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace carom {

std::filesystem::path pathFromUtf8(std::string_view text);
std::string toUtf8(const std::filesystem::path& path);
/// In any letter case. The suffix starts with its dot.
bool hasSuffix(const std::filesystem::path& path, std::string_view suffix);

/// Refuses a file past the size limit.
Result<std::string> readFile(const std::filesystem::path& path);

/// Replaces the file whole or not at all, keeping its permissions and any symbolic link to it. Once it
/// succeeds, the file outlasts a power cut. A name that a user gave goes through writeOutput.
Result<void> writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Makes the name of a new file or folder outlast a power cut.
Result<void> syncFolderOf(const std::filesystem::path& path);

/// Whether both lead to one existing file, through any link or spelling.
bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b);

/// Names the file in a result's error.
template <class T>
Result<T> inFile(const std::filesystem::path& path, Result<T> result) {
    if (!result) {
        result.error().file = toUtf8(path);
    }
    return result;
}

} // namespace carom
