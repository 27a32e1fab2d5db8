#pragma once

#include "core/import/tiled/tiled_properties.h"
#include "core/import/tiled/tileset.h"

namespace carom {

/// An object with its template's values filled in, or a template.
struct TiledObject {
    std::string name;
    std::string className;
    Vec2 position;
    std::optional<double> width;
    std::optional<double> height;
    /// Degrees, clockwise about the position.
    double rotation = 0;
    bool isVisible = true;
    bool isText = false;
    /// Empty for a point or a text.
    std::optional<FigureKind> kind = FigureKind::Rectangle;
    std::vector<Vec2> points;
    std::optional<TileUse> tile;
    Properties properties;
    CompoundProperties compounds;

    /// From its own axes to those of its layer.
    Affine place() const { return Affine::turning(rotation).then(Affine::moving(position)); }
    /// Its outline in its own axes, ignoring any tile; empty for a point or a text.
    std::optional<Figure> figure() const;
};

/// Reads what the element has over a copy of `pattern`, which is its template or else a blank.
TiledObject readTiledObject(const TiledElement& element, const TiledObject& pattern,
                            const TilesetList& tilesets, LevelBuilder& builder);

/// With what it inherits from its tile. `offset` is its layer's. The caller sets its part and identity.
SourceObject toSourceObject(TiledObject object, Vec2 offset, ImportBudget& budget);

} // namespace carom
