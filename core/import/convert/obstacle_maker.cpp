#include "core/import/convert/obstacle_maker.h"

#include "core/import/import_phrases.h"
#include "core/io/json_value.h"
#include "core/map/platforming/platformers.h"
#include "core/map/validation.h"

#include <numbers>

namespace carom {
namespace {

MapObject withLabelsOf(MapObject object, const MapObject& labelled) {
    std::tie(object.type, object.name, object.group, object.custom) =
        std::tie(labelled.type, labelled.name, labelled.group, labelled.custom);
    return object;
}

MapObject asLooseBody(const MapObject& obstacle) {
    MapObject body = withLabelsOf(blankObject(Role::Body), obstacle);
    body.position = roundEdited(obstacle.origin());
    body.shapes = obstacle.shapes.empty() ? std::vector<ShapePart>{{Box{roundEdited(obstacle.bounds.size())}}}
                                          : obstacle.shapes;
    body.response = Response::Slide;
    body.friction = obstacle.friction;
    std::tie(body.mass, body.gravityScale, body.collidesWith) =
        std::tie(obstacle.mass, obstacle.gravityScale, obstacle.collidesWith);
    fitBounds(body);
    return body;
}

} // namespace

void ObstacleMaker::add(const MadeObstacle& pattern, std::span<const Figure> figures, const Affine& toMetres,
                        const std::string& label) {
    if (const std::optional<Aabb> box = plainBoxOf(figures, toMetres)) {
        addBox(pattern, *box, label);
        return;
    }
    TracedShapes traced;
    for (const Figure& figure : figures) {
        const std::size_t before = traced.shapes.size();
        traceFigure(figure, toMetres, traced);
        std::size_t detail = 0;
        for (const ShapePart& part : std::span(traced.shapes).subspan(before)) {
            const auto* polygon = std::get_if<Polygon>(&part.shape);
            // In a file, a shape takes as many bytes as three points.
            detail += 3 + (polygon != nullptr ? polygon->points.size() : 0);
        }
        budget_.takeDetail(std::max(detail, 1 + figure.points.size()));
    }
    const bool hasNoArea = traced.shapes.empty() && !traced.tooTangled && !traced.tooLong;
    for (const auto& [applies, list] : {std::pair{hasNoArea, &noArea_},
                                        {traced.tooLong, &tooLong_},
                                        {traced.tooTangled, &tooTangled_},
                                        {traced.madePolygon, &madePolygons_},
                                        {traced.madeWall, &madeWalls_},
                                        {traced.untangled, &untangled_}}) {
        if (applies) {
            list->add(label);
        }
    }
    addShapes(pattern, traced.shapes, label);
}

void ObstacleMaker::addShapes(const MadeObstacle& pattern, std::span<const ShapePart> shapes,
                              const std::string& label) {
    for (std::size_t first = 0; first < shapes.size(); first += limits::shapesInObject) {
        MadeObstacle obstacle = pattern;
        MapObject& object = obstacle.object;
        object.position = shapes[first].offset;
        for (const ShapePart& part :
             shapes.subspan(first, std::min(limits::shapesInObject, shapes.size() - first))) {
            object.shapes.push_back({part.shape, roundEdited(part.offset - object.position)});
        }
        fitBounds(object);
        if (first > 0) {
            obstacle.id.reset();
            if (!obstacle.from.empty()) {
                obstacle.from.append("+").append(std::to_string(first / limits::shapesInObject));
            }
        }
        keep(std::move(obstacle), label);
    }
}

void ObstacleMaker::addBox(MadeObstacle pattern, const Aabb& box, const std::string& label) {
    pattern.object.bounds = box;
    keep(std::move(pattern), label);
}

void ObstacleMaker::addMarker(MadeObstacle pattern, const Affine& toMetres, const std::string& label) {
    pattern.object = withLabelsOf(makeMarker({}, roundEdited(toMetres.origin)), pattern.object);
    pattern.object.angle =
        roundEdited(std::atan2(toMetres.across.z + 0.0, toMetres.across.x) * 180 / std::numbers::pi);
    pattern.isDynamic = false;
    keep(std::move(pattern), label);
}

void ObstacleMaker::keep(MadeObstacle obstacle, const std::string& label) {
    if (obstacle.isDynamic) {
        obstacle.object = asLooseBody(obstacle.object);
    }
    const MapObject& object = obstacle.object;
    budget_.takeObject();
    budget_.takeText(object.type.size() + object.name.size() + object.group.size() + obstacle.from.size());
    for (const auto& [name, value] : object.custom) {
        budget_.takeProperty(name, value);
    }
    if (const Result<void> checked = checkGeometry(object); !checked) {
        throw ReadFailure{{Message(phrases::badImportedObject, label, checked.error().cause)}};
    }
    made.push_back(std::move(obstacle));
}

void ObstacleMaker::report(std::vector<Message>& notes) const {
    noArea_.report(notes, phrases::noArea);
    tooTangled_.report(notes, phrases::tooTangled, limits::polygonCrossings);
    tooLong_.report(notes, phrases::tooManyPoints, limits::polygonPoints);
    madePolygons_.report(notes, phrases::madePolygons);
    madeWalls_.report(notes, phrases::madeWalls, asLength(polylineThickness));
    untangled_.report(notes, phrases::untangled);
}

MapObject obstacleIn(const Part& part, PartUse use, const std::string& className) {
    MapObject object = makeObstacle(className.empty() ? part.layerAliases.front() : className, {});
    object.group = part.name.layer;
    object.oneWay = use == PartUse::OneWay;
    object.ladder = use == PartUse::Ladder;
    object.sensor = !stopsThings(use);
    if (object.ladder) {
        object.colour = makeLadder({}).colour;
    }
    return object;
}

} // namespace carom
