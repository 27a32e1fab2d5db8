#pragma once

#include "core/import/source/kinds.h"
#include "core/import/tiled/tiled_classes.h"
#include "core/import/tiled/tiled_object.h"

namespace carom {

/// Puts a map's objects and tiles into the level's parts. A tile whose collision shapes differ in class or
/// properties goes into several.
class TiledParts {
public:
    TiledParts(LevelBuilder& builder, TiledClasses& classes) : builder_(builder), classes_(classes) {}

    /// `offset` is its layer's, and `id` is 0 if it has none.
    void addObject(TiledObject object, std::int64_t id, const Part& layer, Vec2 offset);
    /// With `isByNumber`, a tile that nothing else tells apart is a kind of its own.
    Brush brushFor(const TileUse& tile, const Part& layer, Vec2 cellSize, bool isByNumber);

private:
    void addSorted(SourceObject object, std::size_t part, bool isTileObject);
    /// `owner` is the tile or the tile object. `merged` receives its properties under the shapes' own.
    std::size_t partOfShapes(const ShapeGroup& group, const LevelThing& owner, const Part& layer,
                             const std::string& formerKind, Properties& merged);

    LevelBuilder& builder_;
    TiledClasses& classes_;
    /// The parts that hold a drawn shape.
    std::set<std::size_t> drawnParts_;
};

/// Whether the tile is larger than a cell of its layer, so that it covers others too.
bool overflowsCell(const TileUse& tile, Vec2 cellSize);

} // namespace carom
