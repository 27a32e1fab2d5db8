#pragma once

#include "core/base/progress.h"
#include "core/formats/exports/tiled_values.h"

#include <array>

/// A map as Tiled's objects, in pixels with Y down. The export writes this. The import makes it again from
/// the map that the file carries, and compares it with the file's objects to find what was edited in Tiled.
namespace carom {

enum class ExportLayer { Terrain, Solids, Zones, Markers, Bodies, Paths, Endpoints };

/// In the order of ExportLayer. A layer's id in Tiled is its place here, counted from 1.
inline constexpr auto exportLayerNames = std::to_array<std::string_view>(
    {"terrain", "solids", "zones", "markers", "bodies", "paths", "endpoints"});

/// The names that make a file Carom's.
namespace stamp {
/// A property of the map, which holds `format`.
inline constexpr auto property = "carom.export";
inline constexpr int format = 1;
inline constexpr auto scale = "carom.pixelsPerMetre";
inline constexpr auto originX = "carom.originX";
inline constexpr auto originZ = "carom.originZ";
/// A saved map without objects or blocked cells. It stands in for `map` if another tool has dropped that.
inline constexpr auto settings = "carom.settings";
/// A hidden layer without objects, and its property that holds the saved map.
inline constexpr auto layer = "carom";
inline constexpr auto map = "map";
/// On a piece or a path: the id of the drawn object.
inline constexpr auto owner = "object";
} // namespace stamp

enum class ExportForm { Rectangle, Ellipse, Polygon, Polyline, Point };

/// One object in Tiled.
struct ExportPiece {
    ExportForm form = ExportForm::Rectangle;
    /// The top left corner, the first point, or the point itself.
    Vec2 position;
    Vec2 size = {};
    /// Degrees, clockwise about the position.
    double rotation = 0;
    /// From the position.
    std::vector<Vec2> points = {};
    std::int64_t id = 0;
};

/// Pieces that have the same labels: those of a drawn object, or the terrain's.
struct ExportEntry {
    ExportLayer layer = ExportLayer::Solids;
    std::string type;
    std::string name = {};
    TiledValues values = {};
    std::vector<ExportPiece> pieces = {};
    /// The object that it shows, or whose path it shows. Null for the terrain and the endpoints.
    ObjectPtr source = nullptr;
};

struct TiledLayout {
    Units units;
    /// Pixels.
    std::int64_t tileSize = 1;
    std::int64_t columns = 1;
    std::int64_t rows = 1;
    std::int64_t nextId = 1;
    std::size_t pieceCount = 0;
    TiledValues values;
    std::vector<ExportEntry> entries;
};

/// It fails past the limit on an export's boxes.
Result<TiledLayout> layOutForTiled(const Map& map, const MapPixels& pixels, const Progress& progress = {});

/// The value of stamp::owner. Tiled's integers have 32 bits, so a larger id is a text.
CustomValue idForTiled(ObjectId id);

} // namespace carom
