#include "core/formats/shape_json.h"

#include "core/base/overloaded.h"
#include "core/base/phrases.h"
#include "core/map/validation.h"

namespace carom {
namespace {

/// Both in the order of Shape's alternatives.
enum class ShapeKind { Circle, Box, Polygon, Mask, Wall };
constexpr std::array shapeKinds{Choice{"circle"}, Choice{"box"}, Choice{"polygon"}, Choice{"mask"},
                                Choice{"wall"}};

constexpr char solidPixel = '#';
constexpr char clearPixel = '.';

std::shared_ptr<const Bitmap> readBitmap(JsonValue rows) {
    const std::size_t height = rows.asList(limits::maskPixels).count();
    const std::size_t width = height > 0 ? (*rows.begin()).asText().size() : 0;
    if (width * height > limits::maskPixels) {
        rows.fail(Message(phrases::badMask, limits::maskPixels));
    }
    auto bitmap = std::make_shared<Bitmap>(static_cast<int>(width), static_cast<int>(height));
    int row = 0;
    for (const JsonValue line : rows) {
        const std::string_view pixels = line.asText();
        if (pixels.size() != width ||
            pixels.find_first_not_of(std::string{solidPixel, clearPixel}) != std::string_view::npos) {
            line.fail(Message(phrases::badMask, limits::maskPixels));
        }
        for (int column = 0; column < bitmap->width(); ++column) {
            bitmap->setSolid(column, row, pixels[column] == solidPixel);
        }
        ++row;
    }
    return bitmap;
}

void writeBitmap(JsonWriter& writer, const Bitmap& bitmap) {
    writer.beginList();
    std::string pixels(bitmap.width(), clearPixel);
    for (int row = 0; row < bitmap.height(); ++row) {
        for (int column = 0; column < bitmap.width(); ++column) {
            pixels[column] = bitmap.isSolid(column, row) ? solidPixel : clearPixel;
        }
        writer.value(pixels);
    }
    writer.end();
}

std::vector<WallOpening> readOpenings(const FieldReader& reader, JsonValue list) {
    std::vector<WallOpening> openings;
    for (const JsonValue value : list.asList(limits::wallOpenings)) {
        WallOpening& opening = openings.emplace_back();
        value.requiredMember("at");
        value.requiredMember("width");
        reader.read(value, field("at", [&](JsonValue at) { opening.at = readInRange(at, wallPlaceRange); }),
                    field("width", [&](JsonValue width) { opening.width = readInRange(width, sizeRange); }));
    }
    return openings;
}

void writeWall(JsonWriter& writer, const WallShape& wall) {
    writer.key("points").value(wall.points);
    writer.key("thickness").value(wall.thickness);
    writer.key("closed").flag(wall.closed);
    writer.key("openings").beginList();
    for (const WallOpening& opening : wall.openings) {
        writer.beginObject();
        writer.key("at").value(opening.at);
        writer.key("width").value(opening.width);
        writer.end();
    }
    writer.end();
}

} // namespace

ShapePart readShape(const FieldReader& reader, JsonValue value) {
    ShapePart part;
    const auto readRest = [&](std::string_view required, const auto& readRequired, const auto&... optional) {
        value.requiredMember(required);
        reader.read(value, knownField("kind"), field(required, readRequired), optional...,
                    field("offset",
                          [&](JsonValue offset) { reader.readVec2(offset, part.offset, coordinateRange); }));
    };
    switch (static_cast<ShapeKind>(readChoice(value.requiredMember("kind"), shapeKinds))) {
    case ShapeKind::Circle:
        readRest("radius", [&](JsonValue radius) { part.shape = Circle{readInRange(radius, sizeRange)}; });
        break;
    case ShapeKind::Box: {
        Box& box = part.shape.emplace<Box>(Box{{0, 0}});
        readRest(
            "size", [&](JsonValue size) { reader.readVec2(size, box.size, sizeRange); },
            field("angle", [&](JsonValue angle) { box.angle = readInRange(angle, angleRange); }));
        break;
    }
    case ShapeKind::Polygon:
        readRest("points", [&](JsonValue points) {
            part.shape = Polygon{reader.readPoints(points, limits::polygonPoints)};
        });
        break;
    case ShapeKind::Mask: {
        Mask& mask = part.shape.emplace<Mask>();
        readRest(
            "rows", [&](JsonValue rows) { mask.pixels = readBitmap(rows); },
            field("pixelSize", [&](JsonValue size) { mask.pixelSize = readInRange(size, sizeRange); }));
        break;
    }
    case ShapeKind::Wall: {
        WallShape& wall = part.shape.emplace<WallShape>();
        readRest(
            "points", [&](JsonValue points) { wall.points = reader.readPoints(points, limits::wallPoints); },
            field("thickness", [&](JsonValue size) { wall.thickness = readInRange(size, sizeRange); }),
            field("closed", [&](JsonValue closed) { wall.closed = closed.asFlag(); }),
            field("openings", [&](JsonValue openings) { wall.openings = readOpenings(reader, openings); }));
        break;
    }
    }
    value.require(checkShape(part.shape));
    return part;
}

void writeShape(JsonWriter& writer, const ShapePart& part) {
    writer.beginObject();
    writer.key("kind").value(shapeKinds[part.shape.index()].key);
    std::visit(Overloaded{[&](const Circle& circle) { writer.key("radius").value(circle.radius); },
                          [&](const Box& box) {
                              writer.key("size").value(box.size);
                              if (box.angle != 0) {
                                  writer.key("angle").value(box.angle);
                              }
                          },
                          [&](const Polygon& polygon) { writer.key("points").value(polygon.points); },
                          [&](const Mask& mask) {
                              writer.key("pixelSize").value(mask.pixelSize);
                              writeBitmap(writer.key("rows"), *mask.pixels);
                          },
                          [&](const WallShape& wall) { writeWall(writer, wall); }},
               part.shape);
    if (part.offset != Vec2{} || writer.hasUnknownKeysUnder("offset")) {
        writer.key("offset").value(part.offset);
    }
    writer.end();
}

} // namespace carom
