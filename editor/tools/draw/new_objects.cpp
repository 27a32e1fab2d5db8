#include "editor/tools/draw/new_objects.h"

#include "core/map/platforming/platformers.h"
#include "editor/tools/draw/draw_settings.h"

namespace carom::editor {

MapObject newPlatform(const Aabb& bounds) {
    return makeObstacle("platform", bounds);
}

MapObject newBox(const Options& options, const Aabb& bounds) {
    return makeObstacle(options.get<std::string>(boxTypeSetting), bounds);
}

MapObject newCircle(const Options& options, Vec2 centre, double radius) {
    return makeObstacle(options.get<std::string>(circleTypeSetting), centre, Circle{radius});
}

MapObject newBall(const Options& options, Vec2 centre) {
    MapObject ball = makeBody(options.get<std::string>(ballTypeSetting), centre,
                              Circle{options.get<double>(ballRadiusSetting)});
    ball.restitution = options.get<double>(ballRestitutionSetting);
    return ball;
}

MapObject asZone(MapObject obstacle, std::string type) {
    obstacle.type = std::move(type);
    obstacle.sensor = true;
    return obstacle;
}

MapObject newCharacter(const Options& options, const Map& map, Vec2 centre) {
    MapObject character = makeBody("player", centre, Box{options.get<Vec2>(characterSizeSetting)});
    character.controller.kind = ControllerKind::TopDown;
    if (map.settings.world.gravity != Vec2{}) {
        makePlatformer(character, map.settings.world);
    }
    return character;
}

} // namespace carom::editor
