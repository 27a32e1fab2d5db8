#pragma once

#include "core/import/source/source_file.h"
#include "core/import/tiled/tiled_element.h"

#include <pugixml.hpp>

#include <string_view>

namespace carom {

/// A map, tileset or template of Tiled, parsed as XML or as JSON.
class TiledFile {
public:
    /// The file must outlive it. It throws a ReadFailure for bad syntax, and past a limit.
    explicit TiledFile(SourceFile& file);

    /// It fails unless the file is of this kind: "map", "tileset" or "template".
    TiledElement root(std::string_view kind) const;

private:
    void parseXml();

    std::string_view text_;
    /// Null for XML.
    const JsonDocument* json_ = nullptr;
    pugi::xml_document xml_;
};

} // namespace carom
