#pragma once

#include "core/base/message.h"
#include "core/import/source/figure.h"
#include "core/map/import_record.h"

#include <filesystem>

/// A level of Tiled or LDtk as read, before anything is chosen. It is in pixels, with the second axis down.
namespace carom {

enum class PartContent {
    /// Cells of a Tiled layer.
    Tiles,
    IntGrid,
    /// Cells of a decorative LDtk layer.
    Artwork,
    /// Objects drawn as shapes.
    Shapes,
    /// Tile objects and entities.
    Pictures,
};

/// The kind of the tile objects that have no class, which keeps them apart from drawn shapes.
inline constexpr auto plainTileKind = "tile";

/// The cells or objects of one kind in one layer: what the user can make solid.
struct Part {
    PartName name;
    PartContent content = PartContent::Tiles;
    /// The layer's other names: its own name first, then its class and the groups above it.
    std::vector<std::string> layerAliases = {};
    /// The same for the kind: an IntGrid value's number and group, an entity's tags.
    std::vector<std::string> kindAliases = {};
    bool isHidden = false;
    bool hasParallax = false;
    /// It has collision shapes, or a property such as `collides`.
    bool isMarkedSolid = false;
    /// What such a property of its layer says, or else of the nearest group above that has one.
    std::optional<bool> layerFlag = {};
    /// The same for a property that makes the layer one-way or a ladder.
    std::optional<PartUse> layerUse = {};
    /// Its objects have a class, or a name that stands for one.
    bool hasClass = false;
    /// Its kind only lists its tiles' properties, whose meaning is the game's own.
    bool isNamedByProperties = false;
    /// Set where the source says outright what the part is, as by a property `oneWay`. No name overrules it.
    std::optional<PartUse> statedUse = {};
    /// The kind that Carom 1.0.0 gave its contents, if that was another. Maps remember choices by it.
    std::optional<std::string> formerKind = {};
    /// Naming its layer or its tag as solid leaves it its stated use, so that triggers do not become walls.
    bool isSolidOnlyByKind = false;
    std::size_t count = 0;
    /// How many of them are points.
    std::size_t points = 0;
    /// Its use unless the user chooses another.
    PartUse guess = PartUse::LeftOut;
    /// The guess follows from what the level says collides, so it needs no confirming.
    bool isGuessFirm = false;

    bool holdsObjects() const { return content == PartContent::Shapes || content == PartContent::Pictures; }
};

using Properties = std::map<std::string, CustomValue>;

struct SourceObject {
    /// An index into the level's parts.
    std::size_t part = 0;
    /// Its identifier in the source, if it has one.
    std::string from;
    std::optional<ObjectId> id;
    std::string className;
    std::string name;
    /// Null for a point, which becomes a marker, and for a text.
    Figures figures;
    Affine place;
    Properties properties;
    bool isHidden = false;
    bool isText = false;
    /// The source says outright that it is the player. Otherwise the hero is found by its names.
    bool isHero = false;
    /// If it is solid, it becomes a body and not an obstacle.
    bool isDynamic = false;
    /// Such a body's.
    double mass = 1;
    double gravityScale = 1;
    /// Only in a 3D scene.
    std::optional<HeightRange> height = {};

    bool isPoint() const { return !figures && !isText; }
};

/// What a cell of a layer holds.
struct Brush {
    std::size_t part = 0;
    std::string className = {};
    /// Null when it fills its cell.
    Figures figures = nullptr;
    /// From the figures to the cell, whose top left corner is 0, 0.
    Affine place = {};
    /// Its figure is the whole of a tile that is larger than its cell, so it may become terrain.
    bool isWholeTile = false;
    /// Those of its collision shapes.
    std::string name = {};
    Properties properties = {};
    /// The tile's collision shapes of other classes or properties. These have no `others` of their own.
    std::vector<Brush> others = {};
};

struct CellLayer {
    /// The top left one.
    Vec2 corner;
    Vec2 cellSize;
    int columns = 0;
    int rows = 0;
    /// Row by row from the top. 0 is empty, and any other number is 1 more than an index into `brushes`.
    std::vector<std::uint32_t> cells = {};
    std::vector<Brush> brushes = {};

    std::uint32_t at(int column, int row) const {
        return cells[static_cast<std::size_t>(row) * columns + column];
    }
};

/// Where the player starts and ends in a scene.
struct SceneStart {
    Vec2 place;
    /// The height that it stands on; only in 3D.
    std::optional<double> floor = {};
    /// The name of the object that marks it, if one does.
    std::optional<std::string> name = {};
    std::optional<Vec2> end = {};
    std::string endName = {};
};

struct SourceLevel {
    /// The importer's key, which readSource fills in.
    std::string format;
    std::string name;
    /// For an LDtk project: this level as `--level` names it, and all of them.
    std::string level;
    std::vector<std::string> levels;
    std::string levelIid;

    /// The grid that becomes the terrain.
    Vec2 corner;
    Vec2 tileSize{1, 1};
    int columns = 0;
    int rows = 0;

    /// Only where the source says so, by its kind or by a gravity of its own.
    std::optional<LevelView> view;
    /// Set for a game engine's scene, which has no grid and no pixels: it is in the map's own coordinates.
    std::optional<SceneStart> scene;

    std::vector<Part> parts;
    /// Layers and kinds that the source defines, whether or not this level has any of them.
    std::vector<std::string> definedNames;
    std::vector<CellLayer> layers;
    std::vector<SourceObject> objects;

    /// The other files that it was read from.
    std::vector<std::filesystem::path> files;
    /// One for each file that could not be read.
    std::vector<Message> missing;
    /// What was left out in reading.
    std::vector<Message> notes;
};

} // namespace carom
