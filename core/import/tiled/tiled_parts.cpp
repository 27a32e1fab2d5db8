#include "core/import/tiled/tiled_parts.h"

#include "core/import/source/vocabulary.h"

#include <algorithm>

namespace carom {
namespace {

bool fillsCell(std::span<const Figure> figures, const Affine& place, Vec2 cellSize) {
    // Pixels: a box that was drawn without snapping still means the whole tile.
    constexpr double slack = 0.01;
    const Aabb cell{{}, cellSize};
    const std::optional<Aabb> box = plainBoxOf(figures, place);
    return box && box->grown(slack).contains(cell) && cell.grown(slack).contains(*box);
}

/// Whether a property says more than whether its owner collides.
bool holdsData(const Properties& properties) {
    return std::ranges::any_of(properties, [](const auto& property) { return !markIn({property}); });
}

/// A cell of the terrain has neither a class nor properties.
bool wouldLoseLabels(const ShapeGroup& group) {
    const Meaning meaning = meaningOfKind(group.className);
    return holdsData(group.properties) ||
           (!group.className.empty() && meaning != Meaning::Collision && meaning != Meaning::Wall);
}

/// Tiled draws a shape without a size as a marker.
bool isSizeless(const TiledObject& object) {
    return !object.tile && object.points.empty() && !object.width && !object.height;
}

} // namespace

bool overflowsCell(const TileUse& tile, Vec2 cellSize) {
    return !tile.tileset->fitsGrid && (tile.imageSize().x > cellSize.x || tile.imageSize().z > cellSize.z);
}

std::size_t TiledParts::partOfShapes(const ShapeGroup& group, const LevelThing& owner, const Part& layer,
                                     const std::string& formerKind, Properties& merged) {
    merged = *owner.properties;
    for (const auto& [name, value] : group.properties) {
        builder_.setProperty(merged, name, value);
    }
    // An owner that is switched off has no solid shapes, and a shape that lets things pass stays so.
    const std::optional<SolidityMark> ownersMark = markIn(*owner.properties);
    const bool isSwitchedOff = ownersMark && !stopsThings(ownersMark->use);
    LevelThing thing = owner;
    thing.properties = group.isPassable ? &group.properties : &(isSwitchedOff ? *owner.properties : merged);
    thing.hasOnlyPassableShapes = false;
    if (!group.className.empty() || group.isPassable) {
        thing.className = group.className;
    }
    if (thing.className.empty() && (group.isPassable || meaningOfKind(group.name) == Meaning::OneWay)) {
        thing.name = group.name;
    }
    const bool wasLeftOut = group.isPassable && !owner.hasOnlyPassableShapes;
    const std::size_t place = partOfThing(builder_, layer, thing, wasLeftOut ? "passable" : formerKind);
    Part& part = builder_.level.parts[place];
    if (!owner.className.empty() && std::ranges::count(part.kindAliases, owner.className) == 0 &&
        !wasLeftOut) {
        builder_.budget.takeText(owner.className.size());
        part.kindAliases.push_back(owner.className);
    }
    if (group.isPassable && part.hasClass && !layer.hasParallax &&
        meaningOfKind(part.name.kind) != Meaning::Ladder) {
        part.statedUse = PartUse::Sensor;
    }
    return place;
}

void TiledParts::addSorted(SourceObject object, std::size_t part, bool isTileObject) {
    object.part = part;
    const std::optional<SolidityMark> mark = markIn(object.properties);
    object.isDynamic = mark && mark->isDynamic;
    if (!isTileObject && object.figures) {
        drawnParts_.insert(part);
        builder_.level.parts[part].content = PartContent::Shapes;
    } else if (isTileObject && !drawnParts_.contains(part)) {
        builder_.level.parts[part].content = PartContent::Pictures;
    }
    builder_.add(std::move(object));
}

void TiledParts::addObject(TiledObject object, std::int64_t id, const Part& layer, Vec2 offset) {
    const bool isTileObject = object.tile.has_value();
    const TileInfo* info = isTileObject ? object.tile->info : nullptr;
    CompoundProperties compounds = object.compounds;
    // Points and texts collide with nothing, so their names need not keep them apart.
    const bool isSortedByName = isTileObject || object.kind.has_value();
    if (isSizeless(object)) {
        object.kind.reset();
    }
    SourceObject source = toSourceObject(std::move(object), offset, builder_.budget);
    if (id > 0) {
        source.id = ObjectId{id};
        source.from = std::to_string(id);
    }
    LevelThing thing{source.className, isSortedByName ? source.name : "", &source.properties, false, false,
                     isTileObject};
    if (info != nullptr) {
        thing.hasShapes = info->figures != nullptr;
        thing.hasOnlyPassableShapes = info->hasOnlyPassableShapes;
        compounds.insert(info->compounds.begin(), info->compounds.end());
    }
    const std::string formerKind =
        info != nullptr ? formerKindOf(thing, info->keptApart) : formerKindOf(thing);
    classes_.fillIn(source.className, source.properties, std::move(compounds));

    // The shapes of a coin or of the hero only outline it.
    const bool staysWhole = info == nullptr || std::ranges::none_of(info->groups, &ShapeGroup::isLabelled) ||
                            isPassable(meaningOfKind(source.className)) ||
                            startRankOf(source.className, source.name) != StartRank::None;
    if (staysWhole) {
        if (info != nullptr && !info->groups.empty()) {
            CompoundProperties none;
            inheritProperties(source.properties, none, info->groups.front().properties, {}, builder_.budget);
        }
        const std::size_t part = partOfThing(builder_, layer, thing, formerKind);
        addSorted(std::move(source), part, isTileObject);
        return;
    }
    for (std::size_t number = 0; const ShapeGroup& group : info->groups) {
        SourceObject piece = source;
        const std::size_t part = partOfShapes(group, thing, layer, formerKind, piece.properties);
        piece.figures = group.figures;
        if (!group.className.empty()) {
            piece.name = source.name.empty() ? source.className : source.name;
            piece.className = group.className;
        }
        if (number++ > 0) {
            piece.id.reset();
            if (!piece.from.empty()) {
                piece.from.append(":").append(std::to_string(number));
            }
        }
        addSorted(std::move(piece), part, isTileObject);
    }
}

Brush TiledParts::brushFor(const TileUse& tile, const Part& layer, Vec2 cellSize, bool isByNumber) {
    static const TileInfo undescribed;
    builder_.budget.takeDetail(1);
    const TileInfo& info = tile.info != nullptr ? *tile.info : undescribed;
    Properties properties = info.properties;
    builder_.budget.takeDetail(properties.size());
    const LevelThing thing{
        info.className, {}, &properties, info.figures != nullptr, info.hasOnlyPassableShapes};
    const std::string formerKind = formerKindOf(thing, info.keptApart);
    classes_.fillIn(info.className, properties, info.compounds);

    // A tile of another size than the grid's stands on its cell's lower left corner.
    const Vec2 size = tile.tileset->fitsGrid ? cellSize : tile.imageSize();
    const Affine place = tile.placeIn(size).then(Affine::moving({0, cellSize.z - size.z}));
    std::vector<Brush> brushes;
    brushes.reserve(info.groups.size() + 1);
    for (const ShapeGroup& group : info.groups) {
        Properties merged;
        const bool isWholeCell =
            fillsCell(*group.figures, place, cellSize) && !wouldLoseLabels(group) && brushes.empty();
        brushes.push_back({.part = partOfShapes(group, thing, layer, formerKind, merged),
                           .className = group.className.empty() ? info.className : group.className,
                           .figures = isWholeCell ? nullptr : group.figures,
                           .place = place,
                           .name = group.name,
                           .properties = group.properties});
    }
    if (brushes.empty()) {
        const bool isLarge = overflowsCell(tile, cellSize);
        LevelThing sorted = thing;
        if (isByNumber && thing.className.empty() && !markIn(properties)) {
            sorted.className = std::to_string(tile.localId);
        }
        const bool isPlain = sorted.className.empty() && !sorted.hasShapes && !sorted.hasOnlyPassableShapes;
        brushes.push_back({.part = isPlain ? partOfPlainTile(builder_, layer, properties, formerKind)
                                           : partOfThing(builder_, layer, sorted, formerKind),
                           .className = info.className,
                           .figures = isLarge ? figuresOf({FigureKind::Rectangle, size}) : nullptr,
                           .place = place,
                           .isWholeTile = isLarge});
    }
    Brush first = std::move(brushes.front());
    first.others.assign(brushes.begin() + 1, brushes.end());
    if (holdsData(info.properties)) {
        const Part& part = builder_.level.parts[first.part];
        builder_.withProperties.add(part.isNamedByProperties ? part.name.layer : part.name.joined());
    }
    return first;
}

} // namespace carom
