#pragma once

#include "core/import/source/file_reader.h"
#include "core/import/source/level_selector.h"
#include "core/import/source/source.h"
#include "core/import/source/source_file.h"

#include <filesystem>
#include <string_view>

namespace carom {

class ArtBuilder;

/// What an importer is given besides the file's text.
struct ImportRequest {
    /// Where the text came from. The files that it names are found from here.
    std::filesystem::path path;
    LevelSelector level;
    FileReader readNamed;
};

/// Describes one foreign format. importer_table.cpp lists them all.
struct Importer {
    /// Saved in maps as `carom.import.source`, so it never changes. In lower case.
    std::string_view key;
    /// The product's name, for messages.
    std::string_view name;
    /// For file dialogs, separated by spaces. Files are recognised by their content, never by their name.
    std::string_view filePatterns;
    /// It is asked of every file that is opened, maps too, so it must be quick and must not throw.
    bool (*recognises)(SourceFile& file) = nullptr;
    /// Throws a ReadFailure if the file is wrong.
    Source (*read)(SourceFile& file, const ImportRequest& request) = nullptr;
    /// Whether readMap takes the format too, so that it opens without an import.
    bool opensAsMap = false;
    /// Null if the format has no pictures. It throws a ReadFailure too, but that stops no import.
    void (*readArt)(SourceFile& file, const ImportRequest& request, ArtBuilder& builder) = nullptr;
};

} // namespace carom
