#include "core/map/wall_properties.h"

#include "core/map/edit/walls.h"
#include "core/map/validation.h"

#include <algorithm>

namespace carom {
namespace {

using WallValues = std::vector<PropertyValue>;
/// Gives the next of a property's new values at each call.
using NextWallValue = std::function<const PropertyValue&()>;

template <bool (*Test)(const WallShape&)>
bool hasWallThat(const MapObject& object) {
    return std::ranges::any_of(object.shapes, [](const ShapePart& part) {
        const auto* wall = std::get_if<WallShape>(&part.shape);
        return wall != nullptr && Test(*wall);
    });
}

bool isRingWall(const WallShape& wall) {
    return ringRadiusOf(wall).has_value();
}

bool isOpenedWall(const WallShape& wall) {
    return !wall.openings.empty();
}

/// `read` appends a wall's values, and `write` takes as many.
ObjectProperty propertyOfWalls(const PropertyInfo& info, bool (*appliesTo)(const MapObject&),
                               void (*read)(const WallShape&, WallValues&),
                               void (*write)(WallShape&, const NextWallValue&)) {
    const auto readAll = [read](const MapObject& object) {
        WallValues values;
        for (const ShapePart& part : object.shapes) {
            if (const auto* wall = std::get_if<WallShape>(&part.shape)) {
                read(*wall, values);
            }
        }
        return values;
    };
    const auto writeAll = [write](MapObject& object, const NextWallValue& next) {
        for (ShapePart& part : object.shapes) {
            if (auto* wall = std::get_if<WallShape>(&part.shape)) {
                write(*wall, next);
            }
        }
    };
    ObjectProperty property{info, appliesTo,
                            [readAll](const MapObject& object) { return readAll(object).at(0); },
                            [writeAll](MapObject& object, const PropertyValue& value) {
                                writeAll(object, [&]() -> const PropertyValue& { return value; });
                            }};
    property.getEach = readAll;
    property.setEach = [writeAll](MapObject& object, std::span<const PropertyValue> values) {
        auto next = values.begin();
        writeAll(object, [&]() -> const PropertyValue& { return *next++; });
    };
    return property;
}

} // namespace

ObjectProperty wallThicknessProperty() {
    return propertyOfWalls(
        {"thickness", CAROM_TEXT("core", "Thickness"),
         CAROM_TEXT("core", "From one face of the wall to the other."), Section::None, Unit::Metres,
         sizeRange},
        hasWall, [](const WallShape& wall, WallValues& values) { values.emplace_back(wall.thickness); },
        [](WallShape& wall, const NextWallValue& next) { wall.thickness = std::get<double>(next()); });
}

ObjectProperty wallClosedProperty() {
    return propertyOfWalls(
        {"closed", CAROM_TEXT("core", "Closed"),
         CAROM_TEXT("core", "Joins the wall's last point to its first.")},
        hasWall, [](const WallShape& wall, WallValues& values) { values.emplace_back(wall.closed); },
        [](WallShape& wall, const NextWallValue& next) {
            if (const bool closed = std::get<bool>(next()); closed != wall.closed) {
                reshapeWall(wall, wall.points, closed);
            }
        });
}

ObjectProperty ringRadiusProperty() {
    return propertyOfWalls(
        {"ringRadius", CAROM_TEXT("core", "Ring radius"),
         CAROM_TEXT("core", "From the centre to the middle of the wall."), Section::None, Unit::Metres,
         sizeRange},
        hasWallThat<isRingWall>,
        [](const WallShape& wall, WallValues& values) {
            if (const std::optional<double> radius = ringRadiusOf(wall)) {
                values.emplace_back(*radius);
            }
        },
        [](WallShape& wall, const NextWallValue& next) {
            const std::optional<double> old = ringRadiusOf(wall);
            if (const double radius = old ? std::get<double>(next()) : 0; old && radius != *old) {
                setRingRadius(wall, radius);
            }
        });
}

ObjectProperty openingWidthProperty() {
    return propertyOfWalls(
        {"openingWidth", CAROM_TEXT("core", "Opening width"),
         CAROM_TEXT("core", "The width of every opening in the selected walls."), Section::None, Unit::Metres,
         sizeRange},
        hasWallThat<isOpenedWall>,
        [](const WallShape& wall, WallValues& values) {
            for (const WallOpening& opening : wall.openings) {
                values.emplace_back(opening.width);
            }
        },
        [](WallShape& wall, const NextWallValue& next) {
            for (WallOpening& opening : wall.openings) {
                opening.width = std::get<double>(next());
            }
        });
}

} // namespace carom
