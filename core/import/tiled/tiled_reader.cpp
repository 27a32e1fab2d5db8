#include "core/import/tiled/tiled_reader.h"

#include "core/import/import_phrases.h"
#include "core/import/source/vocabulary.h"
#include "core/import/tiled/layer_data.h"
#include "core/import/tiled/tiled_library.h"
#include "core/import/tiled/tiled_parts.h"
#include "core/io/text_position.h"

namespace carom {
namespace {

/// What a layer's contents inherit from it.
struct TiledLayer {
    Part part;
    Vec2 offset;
};

std::string nameOfLayer(const TiledElement& layer) {
    const std::string name = layer.text("name").value_or("");
    return name.empty() ? std::string("Layer ").append(layer.text("id").value_or("0")) : name;
}

double idOfLayer(const TiledElement& layer) {
    return parseNumber(layer.text("id").value_or("")).value_or(0);
}

/// The ids of the layers in a group that can have parts, by name.
using LayerIds = std::map<std::string, std::multiset<double>>;

LayerIds layerIdsIn(const TiledElement& parent, ImportBudget& budget) {
    LayerIds ids;
    parent.forEach(nullptr, "layers", [&](const TiledElement& element) {
        const std::string kind = element.kind();
        if (std::ranges::any_of(std::array{"group", "layer", "tilelayer", "objectgroup"},
                                [&](std::string_view name) { return equalsIgnoringCase(kind, name); })) {
            budget.takeDetail(1);
            ids[nameOfLayer(element)].insert(idOfLayer(element));
        }
    });
    return ids;
}

class TiledMapReader {
public:
    TiledMapReader(const std::filesystem::path& path, LevelBuilder& builder)
        : path_(path), builder_(builder), library_(builder), parts_(builder, library_.classes) {}

    void read(const TiledElement& map) {
        const std::string orientation = map.text("orientation").value_or("orthogonal");
        if (!equalsIgnoringCase(orientation, "orthogonal")) {
            throw ReadFailure{{Message(phrases::notOrthogonal, orientation)}};
        }
        const auto sizeOf = [&](const char* width, const char* height, Range range) {
            return Vec2{static_cast<double>(map.requiredInteger(width, range)),
                        static_cast<double>(map.requiredInteger(height, range))};
        };
        tileSize_ = sizeOf("tilewidth", "tileheight", {1, 100'000});
        mapSize_ = sizeOf("width", "height", {0, 1e15});
        const bool isInfinite = map.flag("infinite").value_or(false);
        if (!isInfinite) {
            builder_.setGrid({}, tileSize_, mapSize_.x, mapSize_.z);
        }
        builder_.level.name = withValidUtf8(toUtf8(path_.stem()));
        for (const auto& [name, value] : readTiledProperties(map, builder_)) {
            builder_.withProperties.add(builder_.level.name);
            if (equalsIgnoringCase(name, "gravity") && value != CustomValue(0.0)) {
                builder_.level.view = LevelView::Side;
            }
        }
        library_.classes.readProjectOf(path_);
        map.forEach("tileset", "tilesets",
                    [&](const TiledElement& tileset) { library_.addTileset(tileset, path_, tilesets_); });
        readLayers(map, {});
        library_.report();
        withCodes_.report(builder_.level.notes, phrases::tilesAsCodes);
        if (isInfinite) {
            fitGridToCells();
        }
    }

private:
    void readLayers(const TiledElement& parent, const TiledLayer& above) {
        const LayerIds ids = layerIdsIn(parent, builder_.budget);
        parent.forEach(nullptr, "layers", [&](const TiledElement& element) {
            const std::string kind = element.kind();
            const auto is = [&](std::string_view name) { return equalsIgnoringCase(kind, name); };
            if (is("group")) {
                readLayers(element, toldApart(readLayer(element, above), element, ids));
            } else if (is("layer") || is("tilelayer")) {
                readTiles(element, toldApart(readLayer(element, above), element, ids));
            } else if (is("objectgroup")) {
                readObjects(element, toldApart(readLayer(element, above), element, ids));
            } else if (is("imagelayer")) {
                builder_.images.add(readLayer(element, above).part.name.layer);
            } else if (element.json()) {
                element.fail(
                    Message(phrases::expectedChoice, "tilelayer, objectgroup, imagelayer, group", kind));
            }
        });
    }

    TiledLayer readLayer(const TiledElement& element, const TiledLayer& above) {
        const std::string name = nameOfLayer(element);
        TiledLayer layer = above;
        Part& part = layer.part;
        part.name.layer += (part.name.layer.empty() ? "" : "/") + name;
        const std::string className = element.text("class").value_or("");
        part.layerAliases.insert(part.layerAliases.begin(), {name, className, part.name.layer});
        for (const std::string& alias : part.layerAliases) {
            builder_.budget.takeText(alias.size());
        }
        builder_.define(name);
        builder_.define(part.name.layer);
        Properties properties = readTiledProperties(element, builder_);
        if (!properties.empty()) {
            builder_.withProperties.add(part.name.layer);
        }
        library_.classes.fillIn(className, properties, {});
        if (const std::optional<SolidityMark> mark = markIn(properties)) {
            const bool isSpecial = mark->use == PartUse::OneWay || mark->use == PartUse::Ladder;
            part.layerUse = isSpecial ? std::optional(mark->use) : std::nullopt;
            part.layerFlag = isSpecial ? std::nullopt : std::optional(mark->use == PartUse::Solid);
        }
        part.isHidden = part.isHidden || !element.flag("visible").value_or(true);
        part.hasParallax = part.hasParallax || element.number("parallaxx", pixelRange).value_or(1) != 1 ||
                           element.number("parallaxy", pixelRange).value_or(1) != 1;
        layer.offset += element.pixels("offsetx", "offsety");
        return layer;
    }

    /// Of the layers that share a name, all but the oldest add their id, which outlasts a change of order.
    TiledLayer toldApart(TiledLayer layer, const TiledElement& element, const LayerIds& siblings) {
        std::string& name = layer.part.name.layer;
        const double id = idOfLayer(element);
        if (const std::multiset<double>& ids = siblings.at(nameOfLayer(element)); ids.size() > 1 && id > 0) {
            const std::string& numbered =
                layer.part.layerAliases.emplace_back(name + " #" + formatNumber(id));
            name = id == *ids.begin() ? name : numbered;
        }
        // Old files have no ids.
        for (std::size_t count = ++timesNamed_[name]; count > 1; count = ++timesNamed_[name]) {
            name.append(" #").append(std::to_string(count));
        }
        return layer;
    }

    void readObjects(const TiledElement& element, TiledLayer layer) {
        layer.part.content = PartContent::Shapes;
        element.forEach("object", "objects", [&](const TiledElement& child) {
            TiledObject object = library_.readObject(child, path_, tilesets_);
            parts_.addObject(std::move(object), child.integer("id", {0, 0x1p53}).value_or(0), layer.part,
                             layer.offset);
        });
    }

    /// Games give each tile of a collision layer a meaning in their code, such as a slope or a one-way
    /// platform. Past a few hundred tiles, the layer is only painted with whatever was at hand.
    bool usesTilesAsCodes(const Part& layer, std::span<const std::uint32_t> tiles) const {
        constexpr std::size_t mostCodes = 256;
        if (meaningOfLayerName(layer.layerAliases.front()) != Meaning::Collision) {
            return false;
        }
        std::set<std::uint32_t> codes;
        for (std::uint32_t last = 0; const std::uint32_t globalId : tiles) {
            const std::optional<TileUse> tile = globalId != last ? tilesets_.find(globalId) : std::nullopt;
            last = globalId;
            const bool isPlain =
                tile && (tile->info == nullptr || (tile->info->className.empty() && !tile->info->figures));
            if (isPlain && codes.insert(tile->localId).second && codes.size() > mostCodes) {
                return false;
            }
        }
        return codes.size() > 1;
    }

    void readTiles(const TiledElement& element, const TiledLayer& layer) {
        TileGrid grid = readTileGrid(element, mapSize_, builder_.budget);
        // Old versions of Tiled could move a layer by whole tiles.
        grid.first += element.pixels("x", "y");
        CellLayer cells{layer.offset + Vec2{grid.first.x * tileSize_.x, grid.first.z * tileSize_.z},
                        tileSize_, grid.columns, grid.rows, std::move(grid.tiles)};
        const bool isByNumber = usesTilesAsCodes(layer.part, cells.cells);
        if (isByNumber) {
            withCodes_.add(layer.part.name.layer);
        }
        // Tiles that fit their cells and that their tilesets do not describe share entry 0.
        std::unordered_map<std::uint32_t, std::uint32_t> numbers;
        const auto numberOf = [&](std::uint32_t globalId) -> std::uint32_t {
            const std::optional<TileUse> tile = tilesets_.find(globalId);
            if (!tile) {
                return 0;
            }
            std::uint32_t& number =
                numbers[isByNumber || tile->info != nullptr || overflowsCell(*tile, tileSize_) ? globalId
                                                                                               : 0];
            if (number == 0) {
                cells.brushes.push_back(parts_.brushFor(*tile, layer.part, tileSize_, isByNumber));
                number = static_cast<std::uint32_t>(cells.brushes.size());
            }
            return number;
        };
        std::uint32_t lastId = 0;
        std::uint32_t lastNumber = 0;
        for (std::uint32_t& cell : cells.cells) {
            lastNumber = cell == lastId ? lastNumber : numberOf(cell);
            lastId = std::exchange(cell, lastNumber);
        }
        builder_.add(std::move(cells));
    }

    /// An infinite map's stated size means nothing, so its grid is the least that holds every tile.
    void fitGridToCells() {
        Aabb all = Aabb::none();
        for (const CellLayer& layer : builder_.level.layers) {
            Aabb filled = Aabb::none();
            for (int row = 0; row < layer.rows; ++row) {
                for (int column = 0; column < layer.columns; ++column) {
                    filled =
                        layer.at(column, row) != 0 ? filled.merged(Vec2{1.0 * column, 1.0 * row}) : filled;
                }
            }
            all = all.merged(filled.moved(
                {std::round(layer.corner.x / tileSize_.x), std::round(layer.corner.z / tileSize_.z)}));
        }
        all = all.isNone() ? Aabb{{}, {-1, -1}} : all;
        builder_.setGrid({all.min.x * tileSize_.x, all.min.z * tileSize_.z}, tileSize_, all.size().x + 1,
                         all.size().z + 1);
    }

    const std::filesystem::path& path_;
    LevelBuilder& builder_;
    TiledLibrary library_;
    TiledParts parts_;
    TilesetList tilesets_;
    NameList withCodes_;
    std::map<std::string, std::size_t> timesNamed_;
    Vec2 tileSize_;
    /// In tiles.
    Vec2 mapSize_;
};

} // namespace

void readTiledMap(const TiledElement& map, const std::filesystem::path& path, LevelBuilder& builder) {
    TiledMapReader(path, builder).read(map);
}

} // namespace carom
