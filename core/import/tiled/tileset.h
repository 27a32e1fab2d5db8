#pragma once

#include "core/import/tiled/tiled_properties.h"

#include <unordered_map>

namespace carom {

/// Those of a tile's collision shapes that have the same class and properties.
struct ShapeGroup {
    std::string className;
    /// That of the first.
    std::string name;
    Properties properties;
    bool isPassable = false;
    /// From the top left corner of the tile's image. Never null.
    Figures figures;

    bool isLabelled() const { return !className.empty() || !properties.empty() || isPassable; }
};

/// What a tileset says of one tile.
struct TileInfo {
    std::string className;
    Properties properties;
    CompoundProperties compounds;
    /// The names of the properties that were kept outside the tile, as before Tiled 1.2.
    std::set<std::string> keptApart;
    /// It has collision shapes, and each is marked as not solid.
    bool hasOnlyPassableShapes = false;
    /// Pixels; 0 when it has no image of its own.
    Vec2 imageSize;
    /// Its solid collision shapes, or else the others, from its image's top left corner; null without any.
    Figures figures;
    /// All its collision shapes, the solid ones first.
    std::vector<ShapeGroup> groups;
};

struct Tileset {
    /// Pixels; 0 for a missing tileset.
    Vec2 tileSize;
    Vec2 offset;
    /// Where a tile object's position lies in it, as shares of its size from the top left.
    Vec2 anchor{0, 1};
    /// In a tile layer, tiles are scaled to the map's grid.
    bool fitsGrid = false;
    bool keepsAspect = false;
    std::unordered_map<std::uint32_t, TileInfo> tiles;
};

/// A tile as a cell or an object uses it.
struct TileUse {
    /// Never null.
    const Tileset* tileset = nullptr;
    /// Null when the tileset says nothing of it.
    const TileInfo* info = nullptr;
    /// With its flips.
    std::uint32_t globalId = 0;
    /// In its tileset.
    std::uint32_t localId = 0;

    Vec2 imageSize() const {
        return info != nullptr && info->imageSize != Vec2{} ? info->imageSize : tileset->tileSize;
    }
    /// From the tile's image to a box of this size whose top left corner is 0, 0.
    Affine placeIn(Vec2 size) const;
};

/// The tilesets of a map or a template, which must outlive it.
class TilesetList {
public:
    void add(std::uint32_t firstId, const Tileset& tileset) { byFirstId_[firstId] = &tileset; }
    /// Empty for the id of no tile.
    std::optional<TileUse> find(std::uint32_t globalId) const;

private:
    std::map<std::uint32_t, const Tileset*> byFirstId_;
};

} // namespace carom
