#pragma once

#include "core/import/tiled/tiled_classes.h"
#include "core/import/tiled/tiled_object.h"

#include <deque>

namespace carom {

/// Reads and keeps a map's tilesets and templates, each file once. One that cannot be read is named in the
/// level, and stands in as a blank. `from` is always the file that holds the element.
class TiledLibrary {
public:
    explicit TiledLibrary(LevelBuilder& builder) : classes(builder), builder_(builder) {}

    TiledClasses classes;

    /// `reference` is the tileset itself, or names its file.
    void addTileset(const TiledElement& reference, const std::filesystem::path& from, TilesetList& list);
    TiledObject readObject(const TiledElement& element, const std::filesystem::path& from,
                           const TilesetList& tilesets);
    /// Reports what was left out of tiles.
    void report() const;

private:
    /// A tile's collision shapes may use templates, but those are read without their tilesets, which
    /// could lead back to the same tile.
    enum class Tiles { Read, Ignored };

    const TiledObject& templateOf(const TiledElement& object, const std::filesystem::path& from, Tiles tiles);
    Tileset readTileset(const TiledElement& element, const std::filesystem::path& from);
    /// `label` names the tile in the report.
    TileInfo readTile(const TiledElement& element, const std::filesystem::path& from,
                      const std::string& label);
    void readCollisionShapes(const TiledElement& group, const std::filesystem::path& from,
                             const std::string& label, TileInfo& tile);
    /// Calls `read` with the file's root, unless it is missing.
    void readNamed(const std::filesystem::path& path, std::string_view kind, const Phrase& missing,
                   const TiledElement::Visit& read);

    LevelBuilder& builder_;
    std::deque<Tileset> embedded_;
    std::map<std::filesystem::path, Tileset> tilesets_;
    std::map<std::pair<std::filesystem::path, Tiles>, TiledObject> templates_;
    NameList withMarks_;
};

} // namespace carom
