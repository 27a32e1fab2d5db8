#include "core/map/compile/server_map.h"

#include "core/base/limits.h"
#include "core/base/name_list.h"
#include "core/base/phrases.h"
#include "core/base/random.h"
#include "core/geometry/cover.h"

#include <algorithm>
#include <unordered_set>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase markersLeftOut{"markers-left-out", CAROM_TEXT("core", "Markers left out, since the server has none: %1.")};
// clang-format on
} // namespace phrases

namespace {

/// Hands out ids for the pieces after an obstacle's first. They depend on that obstacle alone, so they
/// survive edits to others, and stay below 2^53, so that any JSON reader keeps them exact.
class PieceIds {
public:
    explicit PieceIds(const Map& map) {
        for (const ObjectPtr& object : map.objects) {
            if (toInteger(object->id) >= static_cast<std::int64_t>(first) && !object->isMarker()) {
                taken_.insert(object->id);
            }
        }
    }

    ObjectId next(ObjectId owner, std::size_t piece) {
        Random random(mixBits(static_cast<std::uint64_t>(owner)) + piece);
        ObjectId id{};
        do {
            id = ObjectId{static_cast<std::int64_t>(first + random.next() % first)};
        } while (!taken_.insert(id).second);
        return id;
    }

private:
    static constexpr std::uint64_t first = firstPieceId;
    std::unordered_set<ObjectId> taken_;
};

struct ExportCounts {
    std::size_t bodies = 0;
    std::size_t sensors = 0;
    std::size_t markers = 0;
    std::size_t oneWay = 0;
    std::size_t paths = 0;
    std::size_t shapes = 0;
    std::size_t shapeBoxes = 0;

    void noteTraitsOf(const MapObject& obstacle) {
        oneWay += obstacle.oneWay ? 1 : 0;
        paths += obstacle.path.points.empty() ? 0 : 1;
    }

    std::vector<Message> notes() const {
        std::vector<Message> said;
        if (shapes > 0) {
            said.emplace_back(phrases::shapesMadeBoxes, shapes, shapeBoxes);
        }
        for (const auto& [count, phrase] : {std::pair{bodies, phrases::bodiesLeftOut},
                                            {sensors, phrases::sensorsLeftOut},
                                            {markers, phrases::markersLeftOut},
                                            {oneWay, phrases::oneWayMadeSolid},
                                            {paths, phrases::pathsLeftOut}}) {
            if (count > 0) {
                said.emplace_back(phrase, count);
            }
        }
        return said;
    }
};

void noteOwnDataLeftOut(const Map& map, std::vector<Message>& notes) {
    NameList properties;
    NameList keys;
    const auto take = [&](const auto& owner) {
        for (const UnknownKey& unknown : owner.unknownKeys) {
            // A property that holds a list or an object is kept as an unknown key.
            (unknown.parent.ends_with("properties") ? properties : keys).add(unknown.key);
        }
        for (const CustomProperty& property : owner.custom) {
            properties.add(property.name);
        }
    };
    take(map.settings);
    for (const ObjectPtr& object : map.objects) {
        take(*object);
    }
    properties.report(notes, phrases::propertiesNotExported);
    keys.report(notes, phrases::unknownKeysLeftOut);
}

NameList doubledIdsIn(const std::vector<ServerObstacle>& obstacles) {
    std::vector<ObjectId> ids(obstacles.size());
    std::ranges::transform(obstacles, ids.begin(), &ServerObstacle::id);
    std::ranges::sort(ids);
    NameList doubled;
    for (std::size_t i = 1; i < ids.size(); ++i) {
        if (ids[i] == ids[i - 1]) {
            doubled.add(std::to_string(toInteger(ids[i])));
        }
    }
    return doubled;
}

/// Empty if it takes more than `limit` boxes.
std::optional<std::vector<Aabb>> coverOfShapes(const MapObject& object, double tolerance, std::size_t limit) {
    std::vector<Aabb> boxes;
    std::vector<Convex> pieces;
    // A shape at a time, since one mask alone may pass the limit.
    for (const ShapePart& part : object.shapes) {
        pieces.clear();
        appendConvexPieces(part.shape, object.position + part.offset, pieces);
        for (const Convex& piece : pieces) {
            if (!appendCover(piece, tolerance, limit, boxes)) {
                return std::nullopt;
            }
        }
    }
    return boxes;
}

/// As Union and Subtract write a box that a centre and a size cannot give exactly.
bool isRectanglePolygon(const ShapePart& part) {
    const auto* polygon = std::get_if<Polygon>(&part.shape);
    if (!polygon || polygon->points.size() != 4) {
        return false;
    }
    const std::vector<Vec2>& points = polygon->points;
    return points[1] == Vec2{points[2].x, points[0].z} && points[3] == Vec2{points[0].x, points[2].z};
}

/// Its shapes are rectangles whose points are coordinates on the map, so no sum has rounded their edges.
bool isExactRectangles(const MapObject& object) {
    return std::ranges::all_of(object.shapes, [&](const ShapePart& part) {
        return isRectanglePolygon(part) && object.position + part.offset == Vec2{};
    });
}

bool isCompoundOfRectangles(const MapObject& object) {
    return object.shapes.size() > 1 && std::ranges::all_of(object.shapes, [](const ShapePart& part) {
               const auto* box = std::get_if<Box>(&part.shape);
               return box ? box->angle == 0 : isRectanglePolygon(part);
           });
}

/// Takes an edge such as 0.1 + 0.2 for 0.3, which rounding outward would make 0.300001.
Aabb withoutSumErrors(const Aabb& box) {
    // Metres: several steps of a double at the largest coordinate.
    constexpr double error = 1e-9;
    const auto mended = [](double edge) {
        return std::abs(roundEdited(edge) - edge) < error ? roundEdited(edge) : edge;
    };
    return {{mended(box.min.x), mended(box.min.z)}, {mended(box.max.x), mended(box.max.z)}};
}

std::vector<Aabb> roundedForExport(const MapObject& object, std::vector<Aabb> boxes) {
    if (!isExactRectangles(object)) {
        const bool isRectangles = isCompoundOfRectangles(object);
        for (Aabb& box : boxes) {
            box = roundOutward(isRectangles ? withoutSumErrors(box) : box);
        }
    }
    return boxes;
}

} // namespace

double toleranceOf(const MapObject& object, const MapSettings& settings) {
    return object.exportTolerance > 0 ? std::max(object.exportTolerance, finestTolerance)
                                      : settings.exportTolerance;
}

double coverToleranceOf(const MapObject& object, const MapSettings& settings) {
    return toleranceOf(object, settings) - 2e-6;
}

Result<ServerMap> compileServerMap(const Map& map, const Progress& progress) {
    const MapSettings& settings = map.settings;
    ServerMap server{settings.name, settings.version, settings.startPoint, settings.endPoint, map.terrain};
    server.server = settings.server;
    server.obstacles.reserve(map.objects.size());
    PieceIds ids(map);
    ExportCounts counts;
    const auto plainBoxes =
        static_cast<std::size_t>(std::ranges::count_if(map.objects, [](const ObjectPtr& object) {
            return object->isObstacle() && object->shapes.empty() && !object->sensor;
        }));

    for (std::size_t done = 0; const ObjectPtr& object : map.objects) {
        if (!progress.reach(done++, map.objects.size())) {
            return failure(phrases::cancelled);
        }
        if (object->isMarker()) {
            ++counts.markers;
            continue;
        }
        if (object->isBody() || object->sensor) {
            ++(object->isBody() ? counts.bodies : counts.sensors);
            continue;
        }
        counts.noteTraitsOf(*object);
        if (object->shapes.empty()) {
            server.obstacles.push_back({object->id, object->bounds, object->height, object});
            continue;
        }
        const double tolerance = coverToleranceOf(*object, settings);
        const auto boxes =
            coverOfShapes(*object, tolerance, limits::exportBoxes - counts.shapeBoxes - plainBoxes);
        if (!boxes) {
            return failure(phrases::tooManyBoxes, limits::exportBoxes, toInteger(object->id));
        }
        for (std::size_t piece = 0; const Aabb& bounds : roundedForExport(*object, *boxes)) {
            server.obstacles.push_back(
                {piece == 0 ? object->id : ids.next(object->id, piece), bounds, object->height, object});
            ++piece;
        }
        ++counts.shapes;
        counts.shapeBoxes += boxes->size();
    }
    server.notes = counts.notes();
    noteOwnDataLeftOut(map, server.notes);
    doubledIdsIn(server.obstacles).report(server.notes, phrases::idsDoubled);
    return server;
}

} // namespace carom
