#include "core/io/files.h"

#include "core/base/limits.h"
#include "core/base/out_of_memory.h"
#include "core/base/text.h"
#include "core/io/file_portions.h"
#include "core/io/reasons.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#ifdef _WIN32
#define NOMINMAX
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace carom {
namespace {

namespace fs = std::filesystem;

Message reasonFor(const std::error_code& error) {
    using enum std::errc;
    constexpr auto reasons = std::to_array<Reason<std::errc>>({
        {no_such_file_or_directory, CAROM_TEXT("core", "No such file or directory")},
        {permission_denied, CAROM_TEXT("core", "Permission denied")},
        {operation_not_permitted, CAROM_TEXT("core", "Operation not permitted")},
        {is_a_directory, CAROM_TEXT("core", "Is a directory")},
        {not_a_directory, CAROM_TEXT("core", "Not a directory")},
        {no_space_on_device, CAROM_TEXT("core", "No space left on device")},
        {read_only_file_system, CAROM_TEXT("core", "Read-only file system")},
        {file_too_large, CAROM_TEXT("core", "File too large")},
        {filename_too_long, CAROM_TEXT("core", "File name too long")},
        {too_many_symbolic_link_levels, CAROM_TEXT("core", "Too many levels of symbolic links")},
        {device_or_resource_busy, CAROM_TEXT("core", "Device or resource busy")},
        {io_error, CAROM_TEXT("core", "Input/output error")},
    });
    return reasonIn(reasons, error, error.message());
}

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

File openFile(const fs::path& path, const char* mode) {
#ifdef _WIN32
    return File(_wfopen(path.c_str(), fs::path(mode).c_str()));
#else
    return File(std::fopen(path.c_str(), mode));
#endif
}

bool syncToDisk(int descriptor) {
#ifdef _WIN32
    return _commit(descriptor) == 0;
#else
#ifdef __APPLE__
    // There fsync stops at the drive's cache, but it is all that network drives have.
    if (fcntl(descriptor, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    // Pipes and terminals have no disk to reach.
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
#endif
}

std::error_code lastError() {
    return {errno, std::generic_category()};
}

std::error_code writeAll(const fs::path& path, const char* mode, std::string_view bytes) {
    const File file = openFile(path, mode);
    const bool written = file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         std::fflush(file.get()) == 0 && syncToDisk(fileno(file.get()));
    return written ? std::error_code{} : lastError();
}

/// The file at the end of a chain of links, which need not exist yet.
fs::path followLinks(fs::path path) {
    constexpr int longestChain = 40;
    std::error_code ignored;
    for (int links = 0; links < longestChain && fs::is_symlink(path, ignored); ++links) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

std::error_code renameOver(const fs::path& temporary, const fs::path& target) {
    std::error_code error;
#ifdef _WIN32
    if (MoveFileExW(temporary.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ==
        0) {
        error.assign(static_cast<int>(GetLastError()), std::system_category());
    }
#else
    fs::rename(temporary, target, error);
#endif
    return error;
}

std::error_code replaceFile(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        return writeAll(path, "wb", bytes);
    }
    // Renaming would replace even a read-only file.
    if (fs::exists(old) && !openFile(path, "ab")) {
        return lastError();
    }

    const fs::path target = followLinks(path);
    const fs::path temporary =
        target.parent_path() / (".carom-" + std::to_string(std::random_device{}()) + ".tmp");
    error = writeAll(temporary, "wbx", bytes);
    if (!error && fs::exists(old)) {
        fs::permissions(temporary, old.permissions(), error);
    }
    if (!error) {
        error = renameOver(temporary, target);
    }
    if (error) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
    }
    return error;
}

Result<std::string> readBytes(const fs::path& path) {
    std::string bytes;
    std::error_code sizeUnknown;
    if (const std::uintmax_t size = fs::file_size(path, sizeUnknown);
        !sizeUnknown && size <= limits::fileBytes) {
        bytes.reserve(size);
    }
    const auto append = [&](std::string_view portion) {
        bytes += portion;
        return true;
    };
    return readInPortions(path, limits::fileBytes, append).map([&] { return std::move(bytes); });
}

} // namespace

fs::path pathFromUtf8(std::string_view text) {
    return {std::u8string(text.begin(), text.end())};
}

std::string toUtf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

bool hasSuffix(const std::filesystem::path& path, std::string_view suffix) {
    return equalsIgnoringCase(toUtf8(path.extension()), suffix);
}

Result<void> readInPortions(const fs::path& path, std::uintmax_t mostBytes,
                            const std::function<bool(std::string_view)>& take) {
    const auto tooLarge = [&] { return failure(phrases::fileTooLarge, mostBytes >> 20U); };
    std::error_code sizeUnknown;
    if (const std::uintmax_t size = fs::file_size(path, sizeUnknown); !sizeUnknown && size > mostBytes) {
        return tooLarge();
    }
    const File file = openFile(path, "rb");
    std::string portion(std::size_t{1} << 16U, '\0');
    std::uintmax_t bytesRead = 0;
    while (file && std::feof(file.get()) == 0) {
        const std::size_t size = std::fread(portion.data(), 1, portion.size(), file.get());
        bytesRead += size;
        if (bytesRead > mostBytes) {
            return tooLarge();
        }
        if (std::ferror(file.get()) != 0 || !take({portion.data(), size})) {
            break;
        }
    }
    if (!file || std::ferror(file.get()) != 0) {
        return failure(phrases::cannotRead, reasonFor(lastError()));
    }
    return {};
}

Result<std::string> readFile(const fs::path& path) {
    return inFile(path, unlessOutOfMemory([&] { return readBytes(path); }));
}

Result<void> writeFile(const fs::path& path, std::string_view bytes) {
    if (const std::error_code error = replaceFile(path, bytes)) {
        return inFile<void>(path, failure(phrases::cannotWrite, reasonFor(error)));
    }
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) ? inFile(path, syncFolderOf(followLinks(path)))
                                              : Result<void>{};
}

Result<void> syncFolderOf([[maybe_unused]] const fs::path& path) {
    // Windows cannot sync a folder, and writes the rename through instead.
#ifndef _WIN32
    const File folder = openFile(path.parent_path() / ".", "rb");
    // A folder that may be written to but not listed cannot be opened.
    if (folder ? !syncToDisk(fileno(folder.get())) : errno != EACCES) {
        return failure(phrases::notSynced, reasonFor(lastError()));
    }
#endif
    return {};
}

bool isSameFile(const fs::path& a, const fs::path& b) {
    std::error_code missing;
    return fs::equivalent(a, b, missing);
}

} // namespace carom
