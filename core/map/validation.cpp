#include "core/map/validation.h"

#include "core/base/overloaded.h"
#include "core/base/phrases.h"
#include "core/geometry/polygon.h"
#include "core/geometry/wall/centre_line.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase wallTooFewPoints{"bad-wall", CAROM_TEXT("core", "A wall needs at least two different points, and a closed wall needs three.")};
constexpr Phrase wallWhollyOpened{"bad-wall", CAROM_TEXT("core", "The openings would leave nothing of the wall.")};
// clang-format on
} // namespace phrases

namespace {

Result<void> checkPoints(std::span<const Vec2> points, Unit unit = Unit::Offset) {
    for (const Vec2 point : points) {
        if (auto checked = checkPoint(point, coordinateRange, unit); !checked) {
            return checked;
        }
    }
    return {};
}

Result<void> checkWallShape(const WallShape& wall) {
    if (wall.points.size() > limits::wallPoints) {
        return failure(phrases::tooManyItems, limits::wallPoints);
    }
    if (wall.openings.size() > limits::wallOpenings) {
        return failure(phrases::tooManyItems, limits::wallOpenings);
    }
    Result<void> checked = checkPoints(wall.points).and_then([&] {
        return checkRange(wall.thickness, sizeRange, Unit::Metres);
    });
    for (const WallOpening& opening : wall.openings) {
        checked = checked.and_then([&] { return checkRange(opening.at, wallPlaceRange, Unit::Metres); })
                      .and_then([&] { return checkRange(opening.width, sizeRange, Unit::Metres); });
    }
    if (!checked) {
        return checked;
    }
    const CentreLine line(wall);
    if (line.runs().empty() || line.size() < limits::smallestSize ||
        (wall.closed && wall.points.size() < 3)) {
        return failure(phrases::wallTooFewPoints);
    }
    if (std::ranges::none_of(line.solidSpans(wall.openings),
                             [](Interval span) { return span.high - span.low >= limits::smallestSize; })) {
        return failure(phrases::wallWhollyOpened);
    }
    return {};
}

} // namespace

Result<void> checkRange(double value, Range range, Unit unit, Component component) {
    if (value >= range.min && value <= range.max) {
        return {};
    }
    return failure(phrases::outOfRange, FieldValue{unit, component, value, value},
                   FieldValue{unit, component, range.min, range.max},
                   FieldValue{unit, component, range.max, range.min});
}

Result<void> checkPoint(Vec2 point, Range range, Unit unit) {
    return checkRange(point.x, range, unit, Component::X).and_then([&] {
        return checkRange(point.z, range, unit, Component::Z);
    });
}

Result<void> checkValue(const PropertyInfo& property, const PropertyValue& value) {
    const Range range = property.range;
    return std::visit(
        Overloaded{[&](double number) { return checkRange(number, range, property.unit); },
                   [&](std::int64_t number) { return checkRange(static_cast<double>(number), range); },
                   [&](Vec2 vector) { return checkPoint(vector, range, property.unit); },
                   [&](ChoiceIndex choice) {
                       return checkRange(static_cast<int>(choice),
                                         {0, static_cast<double>(property.choices.size() - 1)});
                   },
                   [](const auto&) { return Result<void>{}; }},
        value);
}

Result<void> checkShape(const Shape& shape) {
    return std::visit(
        Overloaded{[](const Circle& circle) { return checkRange(circle.radius, sizeRange, Unit::Metres); },
                   [](const Box& box) {
                       return checkPoint(box.size, sizeRange, Unit::Metres).and_then([&] {
                           return checkRange(box.angle, angleRange, Unit::Angle);
                       });
                   },
                   [](const Polygon& polygon) -> Result<void> {
                       if (polygon.points.size() > limits::polygonPoints ||
                           !isSimplePolygon(polygon.points)) {
                           return failure(phrases::badPolygon, limits::polygonPoints);
                       }
                       return checkPoints(polygon.points);
                   },
                   [](const Mask& mask) -> Result<void> {
                       if (std::int64_t{mask.pixels->width()} * mask.pixels->height() > limits::maskPixels ||
                           !mask.pixels->hasSolidPixel()) {
                           return failure(phrases::badMask, limits::maskPixels);
                       }
                       return checkRange(mask.pixelSize, sizeRange, Unit::Metres);
                   },
                   [](const WallShape& wall) { return checkWallShape(wall); }},
        shape);
}

Result<void> checkGeometry(const MapObject& object) {
    if (object.isBody() && object.shapes.empty()) {
        return failure(phrases::missingKey, "shape");
    }
    if (object.shapes.size() > limits::shapesInObject) {
        return failure(phrases::tooManyItems, limits::shapesInObject);
    }
    if (object.path.points.size() > limits::pathPoints) {
        return failure(phrases::tooManyItems, limits::pathPoints);
    }
    for (const ShapePart& part : object.shapes) {
        if (auto checked = checkShape(part.shape).and_then([&] {
                return checkPoint(part.offset, coordinateRange, Unit::Offset);
            });
            !checked) {
            return checked;
        }
    }
    return checkPoints(std::array{object.position, object.bounds.min, object.bounds.max}, Unit::Position)
        .and_then(
            [&] { return checkPoint({object.height.min, object.height.max}, coordinateRange, Unit::Metres); })
        .and_then([&] { return checkPoint(object.sprite.offset, coordinateRange, Unit::Offset); })
        .and_then([&] { return checkPoints(object.path.points); })
        .and_then([&] { return checkPoint(object.sprite.size, sizeRange, Unit::Metres); })
        .and_then([&] {
            return checkPoint(object.velocity, {-limits::speed, limits::speed}, Unit::MetresPerSecond);
        });
}

} // namespace carom
