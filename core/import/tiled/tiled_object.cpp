#include "core/import/tiled/tiled_object.h"

#include "core/base/limits.h"
#include "core/import/import_phrases.h"
#include "core/io/text_position.h"

namespace carom {
namespace {

/// Such as "0,0 16,-8".
std::vector<Vec2> readXmlPoints(const TiledElement& outline) {
    std::vector<Vec2> points;
    const std::string list = outline.text("points").value_or("");
    for (std::string_view rest = trimmedXml(list); !rest.empty() && points.size() <= limits::polygonPoints;) {
        const std::string_view word = rest.substr(0, rest.find(' '));
        const std::size_t comma = std::min(word.find(','), word.size() - 1);
        const std::optional<double> x = parseNumber(word.substr(0, comma));
        const std::optional<double> y = parseNumber(word.substr(comma + 1));
        if (!x || !y || !checkRange(*x, pixelRange) || !checkRange(*y, pixelRange)) {
            outline.fail(Message(phrases::badPoint, withValidUtf8(word.substr(0, 40))));
        }
        points.push_back({*x, *y});
        rest = trimmedXml(rest.substr(word.size()));
    }
    return points;
}

/// One point past the limit is enough to have the outline left out, so no more are kept.
std::vector<Vec2> readOutlinePoints(const TiledElement& object, const char* key) {
    if (!object.json()) {
        return readXmlPoints(*object.child(key));
    }
    std::vector<Vec2> points;
    object.forEach("", key, [&](const TiledElement& point) {
        if (points.size() <= limits::polygonPoints) {
            points.push_back(point.pixels("x", "y"));
        }
    });
    return points;
}

void readObjectShape(const TiledElement& element, TiledObject& object) {
    for (const auto& [key, kind] :
         {std::pair{"polygon", FigureKind::Polygon}, {"polyline", FigureKind::Polyline}}) {
        if (element.isMarked(key)) {
            object.kind = kind;
            object.points = readOutlinePoints(element, key);
        }
    }
    if (element.isMarked("ellipse")) {
        object.kind = FigureKind::Ellipse;
    } else if (element.isMarked("capsule")) {
        object.kind = FigureKind::Capsule;
    } else if (element.isMarked("point") || element.isMarked("text")) {
        object.kind.reset();
        object.isText = element.isMarked("text");
    }
}

/// A tile's collision shapes, or else its whole image.
Figures figuresOfTileObject(const TileUse& tile, Vec2 size, Affine& place) {
    const Vec2 image = tile.imageSize();
    const Affine fromTopLeft =
        Affine::moving({-tile.tileset->anchor.x * size.x, -tile.tileset->anchor.z * size.z}).then(place);
    if (image.x <= 0 || image.z <= 0) {
        place = fromTopLeft;
        return figuresOf({FigureKind::Rectangle, size});
    }
    place = tile.placeIn(size).then(fromTopLeft);
    return tile.info != nullptr && tile.info->figures ? tile.info->figures
                                                      : figuresOf({FigureKind::Rectangle, image});
}

} // namespace

std::optional<Figure> TiledObject::figure() const {
    return kind ? std::optional(Figure{*kind, {width.value_or(0), height.value_or(0)}, points})
                : std::nullopt;
}

TiledObject readTiledObject(const TiledElement& element, const TiledObject& pattern,
                            const TilesetList& tilesets, LevelBuilder& builder) {
    builder.budget.takeText(pattern.name.size() + pattern.className.size());
    TiledObject object = pattern;
    object.name = element.text("name").value_or(pattern.name);
    if (std::string className = element.className(); !className.empty()) {
        object.className = std::move(className);
    }
    object.position = element.pixels("x", "y");
    for (const auto& [key, side] : {std::pair{"width", &object.width}, {"height", &object.height}}) {
        if (const std::optional<double> own = element.number(key, pixelRange); own && *own != 0) {
            *side = own;
        }
    }
    object.rotation = element.number("rotation", pixelRange).value_or(pattern.rotation);
    object.isVisible = element.flag("visible").value_or(pattern.isVisible);
    readObjectShape(element, object);
    builder.budget.takeDetail(object.points.size());
    if (const auto id = element.integer("gid", {0, std::numeric_limits<std::uint32_t>::max()})) {
        object.tile = tilesets.find(static_cast<std::uint32_t>(*id));
    }
    object.properties = readTiledProperties(element, builder);
    object.compounds = compoundPropertiesOf(element, builder.budget);
    inheritProperties(object.properties, object.compounds, pattern.properties, pattern.compounds,
                      builder.budget);
    return object;
}

SourceObject toSourceObject(TiledObject object, Vec2 offset, ImportBudget& budget) {
    SourceObject source;
    source.place = object.place().then(Affine::moving(offset));
    if (object.tile) {
        const Vec2 image = object.tile->imageSize();
        source.figures = figuresOfTileObject(
            *object.tile, {object.width.value_or(image.x), object.height.value_or(image.z)}, source.place);
    } else if (const std::optional<Figure> figure = object.figure()) {
        source.figures = figuresOf(*figure);
    }
    source.isHidden = !object.isVisible;
    source.isText = object.isText;
    source.name = std::move(object.name);
    source.className = std::move(object.className);
    source.properties = std::move(object.properties);
    if (const TileInfo* info = object.tile ? object.tile->info : nullptr) {
        source.className = source.className.empty() ? info->className : source.className;
        inheritProperties(source.properties, object.compounds, info->properties, info->compounds, budget);
    }
    return source;
}

} // namespace carom
