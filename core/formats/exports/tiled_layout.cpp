#include "core/formats/exports/tiled_layout.h"

#include "core/base/limits.h"
#include "core/base/overloaded.h"
#include "core/base/phrases.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase tooManyTiledObjects{"too-many-objects", CAROM_TEXT("core", "The export would pass the limit of %1 objects at %2.")};
// clang-format on
} // namespace phrases

namespace {

/// Leaves room below 2^31 for the ids of pieces, and for those that Tiled hands out.
constexpr std::int64_t largestKeptId = 1'000'000'000;

/// Turns what is in metres into Tiled's objects.
class PieceMaker {
public:
    explicit PieceMaker(const Units& units) : units_(units) {}

    ExportPiece point(Vec2 place, double angle = 0) const {
        return {ExportForm::Point, pixelAt(place), {}, 0 - angle};
    }

    ExportPiece rectangle(const Aabb& box, ExportForm form = ExportForm::Rectangle) const {
        const Vec2 corner = pixelAt({box.min.x, box.max.z});
        return {form, corner, tidy(pixelAt({box.max.x, box.min.z}) - corner)};
    }

    ExportPiece outline(ExportForm form, std::span<const Vec2> points, Vec2 origin) const {
        ExportPiece piece{form, pixelAt(origin + points.front())};
        piece.points.reserve(points.size());
        for (const Vec2 corner : points) {
            piece.points.push_back(tidy(pixelAt(origin + corner) - piece.position));
        }
        return piece;
    }

    void add(const Shape& shape, Vec2 origin, std::vector<ExportPiece>& pieces) const {
        const auto* box = std::get_if<Box>(&shape);
        if (const auto* drawn = std::get_if<Polygon>(&shape)) {
            pieces.push_back(polygon(drawn->points, origin));
        } else if (box != nullptr && std::fmod(box->angle, 90.0) != 0) {
            pieces.push_back({ExportForm::Rectangle, pixelAt(origin + cornersOf(*box).back()),
                              tidy(box->size * units_.perMetre), -box->angle});
        } else {
            std::vector<Convex> convex;
            appendConvexPieces(shape, origin, convex);
            std::ranges::transform(convex, std::back_inserter(pieces),
                                   [this](const Convex& one) { return pieceOf(one); });
        }
    }

    Vec2 pixelAt(Vec2 place) const { return tidy(units_.toShown(place, Unit::Position)); }

private:
    Vec2 tidy(Vec2 pixels) const { return {tidyPixels(pixels.x, units_), tidyPixels(pixels.z, units_)}; }

    /// A rectangle where it is one, since that is what a game tests most easily.
    ExportPiece polygon(std::span<const Vec2> points, Vec2 origin) const {
        const auto runsAlongAnAxis = [](Vec2 from, Vec2 to) { return from.x == to.x || from.z == to.z; };
        const bool isRectangle = points.size() == 4 && runsAlongAnAxis(points.back(), points.front()) &&
                                 std::ranges::equal(points.first(3), points.last(3), runsAlongAnAxis);
        return isRectangle ? rectangle(Aabb::between(points[0], points[2]).moved(origin))
                           : outline(ExportForm::Polygon, points, origin);
    }

    ExportPiece pieceOf(const Convex& convex) const {
        const auto* hull = std::get_if<Hull>(&convex);
        if (hull == nullptr) {
            return rectangle(boundsOf(convex), kindOf(convex) == ConvexKind::Circle ? ExportForm::Ellipse
                                                                                    : ExportForm::Rectangle);
        }
        std::vector<Vec2> corners(hull->edges().size());
        std::ranges::transform(hull->edges(), corners.begin(), &Edge::start);
        return polygon(corners, {});
    }

    Units units_;
};

/// Runs of blocked cells, each joined to an equal run in the row below.
std::vector<Aabb> mergedCellsOf(const Terrain& terrain) {
    std::vector<std::pair<Cell, Cell>> runs;
    terrain.forBlockedCells([&runs](Cell cell) {
        if (!runs.empty() && runs.back().second == Cell{cell.column - 1, cell.row}) {
            runs.back().second = cell;
        } else {
            runs.emplace_back(cell, cell);
        }
    });
    std::vector<Aabb> boxes;
    // By first column: the last run that started there, and its box.
    std::map<std::int32_t, std::pair<Cell, std::size_t>> open;
    for (const auto& [first, last] : runs) {
        const auto below = open.find(first.column);
        if (below != open.end() && below->second.first == Cell{last.column, last.row - 1}) {
            below->second.first = last;
            boxes[below->second.second].max = terrain.boundsOf(last).max;
        } else {
            open[first.column] = {last, boxes.size()};
            boxes.push_back({terrain.boundsOf(first).min, terrain.boundsOf(last).max});
        }
    }
    return boxes;
}

ExportLayer exportLayerOf(const MapObject& object) {
    if (object.isObstacle()) {
        return object.sensor ? ExportLayer::Zones : ExportLayer::Solids;
    }
    return object.isBody() ? ExportLayer::Bodies : ExportLayer::Markers;
}

ExportEntry exportEntryOf(const ObjectPtr& object, const Units& units) {
    const PieceMaker maker(units);
    ExportEntry entry{exportLayerOf(*object),
                      textForTiled(object->type),
                      textForTiled(object->name),
                      tiledValuesOf(*object, units),
                      {},
                      object};
    if (object->shapes.empty()) {
        entry.pieces = {object->isMarker() ? maker.point(object->origin(), object->angle)
                                           : maker.rectangle(object->extent())};
    }
    // A shape at a time, since one mask alone may pass the limit.
    for (const ShapePart& part : object->shapes) {
        if (entry.pieces.size() <= limits::exportBoxes) {
            maker.add(part.shape, object->position + part.offset, entry.pieces);
        }
    }
    return entry;
}

ExportEntry pathEntryOf(const ObjectPtr& platform, const PieceMaker& maker) {
    std::vector<Vec2> points{Vec2{}};
    points.insert(points.end(), platform->path.points.begin(), platform->path.points.end());
    return {ExportLayer::Paths,
            "path",
            textForTiled(platform->name),
            {{stamp::owner, idForTiled(platform->id)}},
            {maker.outline(ExportForm::Polyline, points, platform->origin())},
            platform};
}

/// An object's first piece has its id, if Tiled can hold that and no earlier object has it.
void numberPieces(TiledLayout& layout) {
    std::unordered_set<std::int64_t> taken;
    for (ExportEntry& entry : layout.entries) {
        if (!entry.source || entry.layer == ExportLayer::Paths || entry.pieces.empty()) {
            continue;
        }
        const std::int64_t id = toInteger(entry.source->id);
        const bool keepsId = id > 0 && id <= largestKeptId && taken.insert(id).second;
        if (keepsId) {
            entry.pieces.front().id = id;
            layout.nextId = std::max(layout.nextId, id + 1);
        }
        // A custom property of that name would be taken for the owner, if the owner did not step aside for
        // it.
        if (!keepsId || entry.pieces.size() > 1 || entry.values.contains(stamp::owner)) {
            entry.values.emplace(ownNameFor(*entry.source, stamp::owner), idForTiled(entry.source->id));
        }
    }
    for (ExportEntry& entry : layout.entries) {
        for (ExportPiece& piece : entry.pieces) {
            piece.id = piece.id > 0 ? piece.id : layout.nextId++;
        }
    }
}

void fitTiledGrid(const Map& map, TiledLayout& layout) {
    const double metres = map.terrain->hasArea() ? map.terrain->cellSize : 1;
    const double tile = std::clamp(std::round(metres * layout.units.perMetre), 1.0, 10'000.0);
    const Aabb extent = map.extent();
    const Vec2 corner = PieceMaker(layout.units).pixelAt({extent.max.x, extent.min.z});
    const auto tilesUpTo = [tile](double pixels) {
        // Tiled counts a map's pixels in 32 bits.
        return static_cast<std::int64_t>(std::clamp(std::ceil(pixels / tile), 1.0, 1e9 / tile));
    };
    layout.tileSize = static_cast<std::int64_t>(tile);
    layout.columns = tilesUpTo(corner.x);
    layout.rows = tilesUpTo(corner.z);
}

} // namespace

Result<TiledLayout> layOutForTiled(const Map& map, const MapPixels& pixels, const Progress& progress) {
    TiledLayout layout;
    layout.units = {.inPixels = true, .perMetre = pixels.perMetre, .origin = pixels.origin, .yDown = true};
    layout.values = {{stamp::property, double{stamp::format}},
                     {stamp::scale, pixels.perMetre},
                     {stamp::originX, pixels.origin.x},
                     {stamp::originZ, pixels.origin.z}};
    layout.values.merge(tiledValuesOf(map.settings));
    fitTiledGrid(map, layout);

    const PieceMaker maker(layout.units);
    const auto add = [&layout](ExportEntry entry) {
        layout.pieceCount += entry.pieces.size();
        layout.entries.push_back(std::move(entry));
    };
    ExportEntry cells{ExportLayer::Terrain, "terrain"};
    if (map.terrain->hasArea()) {
        std::ranges::transform(mergedCellsOf(*map.terrain), std::back_inserter(cells.pieces),
                               [&](const Aabb& box) { return maker.rectangle(box); });
    }
    add(std::move(cells));
    const std::size_t limit = layout.pieceCount + limits::exportBoxes;
    for (std::size_t done = 0; const ObjectPtr& object : map.objects) {
        if (!progress.reach(done++, map.objects.size())) {
            return failure(phrases::cancelled);
        }
        add(exportEntryOf(object, layout.units));
        if (object->isObstacle() && !object->path.points.empty()) {
            add(pathEntryOf(object, maker));
        }
        if (layout.pieceCount > limit) {
            return failure(phrases::tooManyTiledObjects, limits::exportBoxes, object->label());
        }
    }
    add({ExportLayer::Endpoints, "start", "start", {}, {maker.point(map.settings.startPoint.onGround())}});
    add({ExportLayer::Endpoints, "end", "end", {}, {maker.point(map.settings.endPoint.onGround())}});
    // Saving keeps the order within each role only, and the ids must come out the same after that.
    std::ranges::stable_sort(layout.entries, {}, &ExportEntry::layer);
    numberPieces(layout);
    return layout;
}

CustomValue idForTiled(ObjectId id) {
    const auto number = static_cast<double>(toInteger(id));
    return std::abs(number) < 0x1p31 ? CustomValue(number) : CustomValue(std::to_string(toInteger(id)));
}

} // namespace carom
