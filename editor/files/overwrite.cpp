#include "editor/files/overwrite.h"

#include "core/base/out_of_memory.h"
#include "core/base/phrases.h"
#include "core/io/files.h"

#include <filesystem>
#include <system_error>

namespace carom::editor {
namespace {

constexpr Phrase fileExists{"output-exists", CAROM_TEXT("core", "This file already exists.")};

} // namespace

Result<void> checkOverwrite(const Output& output, const Map& map, Overwrite overwrite) {
    if (std::error_code missing;
        overwrite != Overwrite::Confirm || !std::filesystem::is_regular_file(output.path, missing)) {
        return {};
    }
    return unlessOutOfMemory([&] { return checkOutput(output, map); }).and_then([&] {
        return inFile<void>(output.path, failure(phrases::outputExists, Message(fileExists)));
    });
}

} // namespace carom::editor
