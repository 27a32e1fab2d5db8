#include "core/import/ldtk/ldtk_layers.h"

#include "core/base/limits.h"
#include "core/formats/field_reader.h"
#include "core/import/convert/digests.h"
#include "core/import/import_phrases.h"
#include "core/import/source/kinds.h"
#include "core/import/source/vocabulary.h"

namespace carom {
namespace {

enum class LdtkLayerType { IntGrid, Entities, Tiles, AutoLayer };
constexpr std::array ldtkLayerTypes{Choice{"IntGrid"}, Choice{"Entities"}, Choice{"Tiles"},
                                    Choice{"AutoLayer"}};

LdtkLayerType typeOfLayer(JsonValue layer) {
    return static_cast<LdtkLayerType>(readChoice(layer.requiredMember("__type"), ldtkLayerTypes));
}

double pixelsIn(JsonValue object, std::string_view key) {
    const std::optional<JsonValue> value = object.member(key);
    return value ? readInRange(*value, pixelRange) : 0;
}

/// A blank one if the project lacks it.
template <class Definition>
Definition definitionIn(const std::map<std::int64_t, Definition>& all, JsonValue instance,
                        std::string_view key) {
    const auto found = all.find(integerIn(instance, key));
    return found != all.end() ? found->second : Definition{};
}

/// Such as [16, 32].
Vec2 readNumberPair(JsonValue list) {
    if (list.asList(2).count() != 2) {
        list.fail(Message(phrases::expectedPair, list.excerpt()));
    }
    auto item = list.begin();
    const double first = readInRange(*item, pixelRange);
    ++item;
    return {first, readInRange(*item, pixelRange)};
}

/// The same on every import, and short enough to read. The rare entity that shares one is given another.
ObjectId idOfEntity(const std::string& iid) {
    constexpr std::uint64_t choices = 900'000;
    return ObjectId{100'000 +
                    static_cast<std::int64_t>(static_cast<std::uint64_t>(digestOfText(iid)) % choices)};
}

/// Numbers the sets of enum tags that stacks of tiles have. 0 is an empty cell, and 1 has tiles but no tags.
class TagSets {
public:
    using Tags = std::set<std::string>;

    explicit TagSets(ImportBudget& budget) : budget_(budget) {}

    const Tags& at(std::uint32_t number) const { return sets_[number]; }

    /// The number for a cell once a tile is laid on it. `tags` is null for none, and must outlive this.
    std::uint32_t stacked(std::uint32_t held, const Tags* tags) {
        if (tags == nullptr) {
            return std::max(held, 1U);
        }
        const auto [entry, isNew] = stacks_[tags].try_emplace(held, static_cast<std::uint32_t>(sets_.size()));
        if (isNew) {
            Tags all = sets_[held];
            all.insert(tags->begin(), tags->end());
            for (const std::string& tag : all) {
                budget_.takeDetail(1);
                budget_.takeText(tag.size());
            }
            if (all == sets_[held]) {
                entry->second = held;
            } else {
                sets_.push_back(std::move(all));
            }
        }
        return entry->second;
    }

private:
    ImportBudget& budget_;
    std::vector<Tags> sets_ = std::vector<Tags>(2);
    std::map<const Tags*, std::map<std::uint32_t, std::uint32_t>> stacks_;
};

class LdtkLayerReader {
public:
    LdtkLayerReader(JsonValue layer, const LdtkDefinitions& definitions, LevelBuilder& builder)
        : layer_(layer), definitions_(definitions), builder_(builder),
          offset_{pixelsIn(layer, "__pxTotalOffsetX"), pixelsIn(layer, "__pxTotalOffsetY")} {
        part_.name.layer = layer.requiredMember("__identifier").asTextOrNumber();
        part_.layerAliases = {part_.name.layer};
        part_.isHidden = layer.member("visible") && !layer.member("visible")->asFlag();
        part_.hasParallax = definitionIn(definitions.layers, layer, "layerDefUid").hasParallax;
        builder.define(part_.name.layer);
    }

    void read() {
        switch (typeOfLayer(layer_)) {
        case LdtkLayerType::IntGrid:
            part_.content = PartContent::IntGrid;
            readIntGrid();
            break;
        case LdtkLayerType::Entities:
            part_.content = PartContent::Pictures;
            forEachIn(layer_, "entityInstances", [this](JsonValue entity) { readEntity(entity); });
            break;
        case LdtkLayerType::Tiles:
        case LdtkLayerType::AutoLayer:
            part_.content = PartContent::Artwork;
            readArtwork();
            break;
        }
    }

private:
    CellLayer emptyCells() {
        const double size = readInRange(layer_.requiredMember("__gridSize"), ldtkGridRange);
        const auto side = [this](std::string_view key) {
            readInRange(layer_.requiredMember(key), {0, 1e15});
            return static_cast<double>(integerIn(layer_, key));
        };
        const Vec2 count{side("__cWid"), side("__cHei")};
        builder_.budget.takeCells(std::max(count.x, 1.0) * std::max(count.z, 1.0));
        CellLayer cells{offset_, {size, size}, static_cast<int>(count.x), static_cast<int>(count.z)};
        cells.cells.resize(static_cast<std::size_t>(cells.columns) * cells.rows);
        return cells;
    }

    Brush brushOfValue(std::int64_t value) {
        const auto found = definitions_.gridValues.find({integerIn(layer_, "layerDefUid"), value});
        const auto [name, group] =
            found != definitions_.gridValues.end() ? found->second : LdtkDefinitions::GridValue{};
        Brush brush{builder_.partOf(part_, name.empty() ? std::to_string(value) : name), name};
        builder_.budget.takeText(group.size());
        builder_.level.parts[brush.part].kindAliases = {std::to_string(value), group};
        return brush;
    }

    void readIntGrid() {
        CellLayer cells = emptyCells();
        std::map<std::int64_t, std::uint32_t> numbers{{0, 0}};
        const auto numberOf = [&](std::int64_t value) {
            const auto [entry, isNew] =
                numbers.try_emplace(value, static_cast<std::uint32_t>(numbers.size()));
            if (isNew) {
                cells.brushes.push_back(brushOfValue(value));
            }
            return entry->second;
        };
        const std::size_t count = cells.cells.size();
        if (const std::optional<JsonValue> values = layer_.member("intGridCsv")) {
            if (const std::size_t given = values->asList(limits::jsonValues).count(); given != count) {
                values->fail(given < count ? Message(phrases::tooFewCells, count, given)
                                           : Message(phrases::surplusCells, count));
            }
            for (auto cell = cells.cells.begin(); const JsonValue value : *values) {
                *cell++ = numberOf(value.isNull() ? 0 : value.asInteger());
            }
        } else {
            // Before LDtk 0.8 only the filled cells were listed, with values from 0.
            forEachIn(layer_, "intGrid", [&](JsonValue cell) {
                const double place =
                    readInRange(cell.requiredMember("coordId"), {0, static_cast<double>(count) - 1});
                const double value = readInRange(cell.requiredMember("v"), {-1, 1e9});
                cells.cells[static_cast<std::size_t>(place)] = numberOf(static_cast<std::int64_t>(value) + 1);
            });
        }
        builder_.add(std::move(cells));
    }

    /// Its kind is all its tags, as "Solid+Thorns", and each of them names it.
    Brush brushOfTags(const TagSets::Tags& tags) {
        std::string kind;
        for (const std::string& tag : tags) {
            kind.append(kind.empty() ? "" : "+").append(tag);
        }
        const std::size_t part = builder_.partOf(part_, kind);
        builder_.level.parts[part].kindAliases.assign(tags.begin(), tags.end());
        return {part, kind};
    }

    void readArtwork() {
        CellLayer cells = emptyCells();
        const std::int64_t tileset = integerIn(layer_, "__tilesetDefUid");
        TagSets tagSets(builder_.budget);
        // A tile that is larger than the layer's grid covers several cells.
        const double side =
            std::max(definitionIn(definitions_.tileSides, layer_, "__tilesetDefUid"), cells.cellSize.x);
        const Vec2 overhang =
            definitionIn(definitions_.layers, layer_, "layerDefUid").tilePivot * (side - cells.cellSize.x);
        const double span = std::ceil(side / cells.cellSize.x);
        const auto place = [&](JsonValue tile) {
            const Vec2 at = (readNumberPair(tile.requiredMember("px")) - overhang) / cells.cellSize.x;
            // A rule may nudge a tile off its cell, or draw one past the level's edge.
            const auto covered = [span](double first, int count) {
                const auto within = [count](double edge) {
                    return static_cast<int>(std::clamp(edge, 0.0, 1.0 * count));
                };
                return std::pair{within(std::round(first)), within(std::round(first) + span)};
            };
            const auto [left, right] = covered(at.x, cells.columns);
            const auto [top, bottom] = covered(at.z, cells.rows);
            builder_.budget.takeCells(span > 1 ? 1.0 * (right - left) * (bottom - top) : 0);
            const auto tagged = definitions_.tileTags.find({tileset, integerIn(tile, "t")});
            const TagSets::Tags* tags = tagged != definitions_.tileTags.end() ? &tagged->second : nullptr;
            for (int row = top; row < bottom; ++row) {
                for (int column = left; column < right; ++column) {
                    std::uint32_t& held = cells.cells[static_cast<std::size_t>(row) * cells.columns + column];
                    held = tagSets.stacked(held, tags);
                }
            }
        };
        forEachIn(layer_, "gridTiles", place);
        forEachIn(layer_, "autoLayerTiles", place);
        // Parts are made last, so that a tag set which a later tile extended gets none.
        std::map<std::uint32_t, std::uint32_t> numbers{{0, 0}};
        for (std::uint32_t& cell : cells.cells) {
            const auto [entry, isNew] = numbers.try_emplace(cell, static_cast<std::uint32_t>(numbers.size()));
            if (isNew) {
                cells.brushes.push_back(brushOfTags(tagSets.at(cell)));
            }
            cell = entry->second;
        }
        builder_.add(std::move(cells));
    }

    void readEntity(JsonValue entity) {
        SourceObject object;
        object.className = entity.requiredMember("__identifier").asTextOrNumber();
        const LdtkDefinitions::Entity defined = definitionIn(definitions_.entities, entity, "defUid");
        const Vec2 size = entity.member("width") ? Vec2{pixelsIn(entity, "width"), pixelsIn(entity, "height")}
                                                 : defined.size;
        const std::optional<JsonValue> pivotGiven = entity.member("__pivot");
        const Vec2 pivot = pivotGiven ? readNumberPair(*pivotGiven) : defined.pivot;
        const Vec2 corner =
            readNumberPair(entity.requiredMember("px")) - Vec2{size.x * pivot.x, size.z * pivot.z};
        object.figures = figuresOf({FigureKind::Rectangle, size});
        object.place = Affine::moving(offset_ + Vec2{std::floor(corner.x + 0.5), std::floor(corner.z + 0.5)});
        forEachIn(entity, "fieldInstances", [&](JsonValue field) {
            if (const std::optional<JsonValue> value = field.member("__value")) {
                const std::optional<JsonValue> target =
                    value->kind() == JsonKind::Object ? value->member("entityIid") : std::nullopt;
                builder_.setProperty(object.properties, textIn(field, "__identifier"),
                                     target.value_or(*value));
            }
        });
        object.from = textIn(entity, "iid");
        if (!object.from.empty()) {
            object.id = idOfEntity(object.from);
            builder_.setProperty(object.properties, "iid", object.from);
        }
        const LevelThing thing{.className = object.className, .properties = &object.properties};
        object.part = partOfThing(builder_, part_, thing, formerKindOf(thing));
        Part& part = builder_.level.parts[object.part];
        if (part.count == 0) {
            forEachIn(entity, "__tags", [&](JsonValue tag) {
                part.kindAliases.push_back(tag.asTextOrNumber());
                builder_.define(part.kindAliases.back());
                const Meaning meaning = meaningOfKind(part.kindAliases.back());
                part.isMarkedSolid = part.isMarkedSolid || (meaning == Meaning::Collision &&
                                                            !isPassable(meaningOfKind(part.name.kind)));
            });
        }
        builder_.add(std::move(object));
    }

    JsonValue layer_;
    const LdtkDefinitions& definitions_;
    LevelBuilder& builder_;
    Vec2 offset_;
    Part part_;
};

/// The IntGrid layer whose grid becomes the terrain's.
std::optional<JsonValue> mainLayerOf(JsonValue level, const LdtkDefinitions& definitions) {
    std::optional<JsonValue> best;
    int highest = -1;
    forEachIn(level, "layerInstances", [&](JsonValue layer) {
        const Meaning meaning = meaningOfLayerName(textIn(layer, "__identifier"));
        const int byName =
            1 + (meaning >= Meaning::Collision ? 1 : 0) + (meaning == Meaning::Collision ? 1 : 0);
        const int rank = definitionIn(definitions.layers, layer, "layerDefUid").hasParallax ? 0 : byName;
        if (typeOfLayer(layer) == LdtkLayerType::IntGrid && rank > highest) {
            highest = rank;
            best = layer;
        }
    });
    return best;
}

} // namespace

void readLdtkLayers(JsonValue level, const LdtkDefinitions& definitions, LevelBuilder& builder) {
    const std::optional<JsonValue> main = mainLayerOf(level, definitions);
    const double size =
        main ? readInRange(main->requiredMember("__gridSize"), ldtkGridRange) : definitions.gridSize;
    // An offset can give the layer more cells than the level's size would.
    const auto cellsAlong = [&](std::string_view key, std::string_view layerKey) {
        return std::max(std::ceil(readInRange(level.requiredMember(key), {0, pixelRange.max}) / size),
                        main ? pixelsIn(*main, layerKey) : 0);
    };
    const Vec2 corner =
        main ? Vec2{pixelsIn(*main, "__pxTotalOffsetX"), pixelsIn(*main, "__pxTotalOffsetY")} : Vec2{};
    builder.setGrid(corner, {size, size}, cellsAlong("pxWid", "__cWid"), cellsAlong("pxHei", "__cHei"));
    builder.level.name = textIn(level, "identifier");
    forEachIn(level, "layerInstances",
              [&](JsonValue layer) { LdtkLayerReader(layer, definitions, builder).read(); });
    forEachIn(level, "fieldInstances",
              [&](JsonValue /*field*/) { builder.withProperties.add(builder.level.name); });
    if (const std::string picture = textIn(level, "bgRelPath"); !picture.empty()) {
        builder.images.add(picture);
    }
}

} // namespace carom
