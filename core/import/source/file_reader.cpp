#include "core/import/source/file_reader.h"

#include "core/import/import_phrases.h"
#include "core/io/files.h"

namespace carom {

Result<std::string> readPlainFile(const std::filesystem::path& path) {
    std::error_code missing;
    if (std::filesystem::exists(path, missing) && !std::filesystem::is_regular_file(path, missing)) {
        return inFile<std::string>(path, failure(phrases::notAPlainFile));
    }
    return readFile(path);
}

} // namespace carom
