#include "tests/support/scene.h"

#include "core/map/compile/compile.h"

namespace carom::test {

MapObject& Scene::add(MapObject object) {
    object.id = ObjectId{std::ssize(objects_) + 1};
    return objects_.emplace_back(std::move(object));
}

MapObject& Scene::wall(Vec2 min, Vec2 max) {
    return add(makeObstacle("wall", {min, max}));
}

MapObject& Scene::solid(Vec2 position, Shape shape) {
    return add(makeObstacle("solid", position, std::move(shape)));
}

MapObject& Scene::floor() {
    return wall({-500, -1}, {500, 0});
}

void Scene::room(const Aabb& inside, double thickness) {
    const Aabb outside = inside.grown(thickness);
    wall(outside.min, {outside.max.x, inside.min.z});
    wall({outside.min.x, inside.max.z}, outside.max);
    wall({outside.min.x, inside.min.z}, {inside.min.x, inside.max.z});
    wall({inside.max.x, inside.min.z}, {outside.max.x, inside.max.z});
}

MapObject& Scene::slope(Vec2 foot, double degrees, double slopeLength) {
    const Vec2 top = directionAt(degrees) * slopeLength;
    return solid(foot, Polygon{{{0, 0}, {top.x, 0}, top}});
}

MapObject& Scene::ball(Vec2 position, double radius, Vec2 velocity, double restitution) {
    MapObject& body = add(makeBody("ball", position, Circle{radius}));
    body.velocity = velocity;
    body.restitution = restitution;
    return body;
}

MapObject& Scene::box(Vec2 position, Vec2 size, Vec2 velocity) {
    MapObject& body = add(makeBody("box", position, Box{size}));
    body.velocity = velocity;
    return body;
}

MapObject& Scene::character(Vec2 position, ControllerKind kind) {
    MapObject& body = box(position, {1, 1});
    body.controller = {.kind = kind, .speed = 6, .jumpSpeed = 15};
    return body;
}

Map Scene::map() const {
    Map map;
    map.settings.world = world;
    map.terrain = std::make_shared<Terrain>(terrain);
    for (MapObject object : objects_) {
        object.key = map.counters.takeKey();
        map.counters.pass(object.id);
        fitBounds(object);
        map.objects.push_back(std::make_shared<MapObject>(std::move(object)));
    }
    return map;
}

Run::Run(const Map& map) : world(compileWorld(map)), state(startState(world)) {}

const StepReport& Run::step(int frames, const Input& input) {
    for (; frames > 1; --frames) {
        stepper_.step(state, world, input);
    }
    return stepper_.step(state, world, input, {.listsSleepers = true});
}

Trace Run::tracedStep(const Input& input) {
    Trace trace;
    stepper_.step(state, world, input, {&trace});
    return trace;
}

const Body& Run::operator[](const MapObject& body) const {
    const auto place =
        std::ranges::find(world.bodies(), body.id, &BodyDefinition::id) - world.bodies().begin();
    return state.bodies.at(place);
}

double Run::energy() const {
    double total = 0;
    for (const Body& body : state.bodies) {
        total += world.bodies()[body.definition].mass *
                 (lengthSquared(body.velocity) / 2 - dot(world.settings().gravity, body.position));
    }
    return total;
}

} // namespace carom::test
