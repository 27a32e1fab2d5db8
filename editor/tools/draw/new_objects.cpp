#include "editor/tools/draw/new_objects.h"

namespace carom::editor {

MapObject newPlatform(const Aabb& bounds) {
    return makeObstacle("platform", bounds);
}

MapObject newBox(const Aabb& bounds) {
    return makeObstacle("wall", bounds);
}

MapObject newCircle(Vec2 centre, double radius) {
    return makeObstacle("rock", centre, Circle{radius});
}

MapObject newBall(Vec2 centre) {
    MapObject ball = makeBody("ball", centre, Circle{});
    ball.restitution = 0.8;
    return ball;
}

MapObject asZone(MapObject obstacle, std::string type) {
    obstacle.type = std::move(type);
    obstacle.sensor = true;
    return obstacle;
}

MapObject newCharacter(const Map& map, Vec2 centre) {
    MapObject character = makeBody("player", centre, Box{});
    character.controller.kind =
        map.settings.world.gravity == Vec2{} ? ControllerKind::TopDown : ControllerKind::Platformer;
    return character;
}

} // namespace carom::editor
