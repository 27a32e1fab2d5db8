#include "core/timeline/stress.h"

#include "core/base/limits.h"
#include "core/map/compile/compile.h"
#include "core/timeline/debugger_phrases.h"

#include <algorithm>

namespace carom {
namespace {

void speedUp(double& value, double factor) {
    value = std::clamp(value * factor, -limits::speed, limits::speed);
}

void speedUp(Vec2& vector, double factor) {
    speedUp(vector.x, factor);
    speedUp(vector.z, factor);
}

} // namespace

Map stressed(Map map, double factor) {
    speedUp(map.settings.world.gravity, factor * factor);
    for (ObjectPtr& object : map.objects) {
        if (!object->isBody() && object->path.points.empty()) {
            continue;
        }
        auto faster = std::make_shared<MapObject>(*object);
        speedUp(faster->velocity, factor);
        if (!faster->path.points.empty()) {
            speedUp(faster->path.speed, factor);
        }
        if (faster->controller.kind != ControllerKind::None) {
            speedUp(faster->controller.speed, factor);
            speedUp(faster->controller.jumpSpeed, factor);
            speedUp(faster->controller.climbSpeed, factor);
            speedUp(faster->controller.acceleration, factor * factor);
        }
        object = std::move(faster);
    }
    return map;
}

Script stressed(Script script, double factor) {
    for (Nudge& nudge : script.nudges) {
        speedUp(nudge.velocity, factor);
    }
    return script;
}

Message describeTunnelling(const Names& names, const TunnellingPair& pair) {
    return Message(pair.times == 1 ? phrases::stressFinding : phrases::repeatedStressFinding, pair.frame,
                   names.of(pair.first.a), names.of(pair.first.b), asLength(pair.first.leap), pair.times);
}

Result<std::vector<TunnellingPair>> listTunnelling(const Map& map, const Script& script,
                                                   const Progress& progress) {
    const World world = compileWorld(map);
    State state = script.start(world);
    Stepper stepper;
    std::vector<TunnellingPair> pairs;
    std::map<std::pair<ObjectId, Party>, std::size_t> placeOf;
    while (state.frame < script.frames) {
        if (!progress.reach(static_cast<double>(state.frame) / static_cast<double>(script.frames))) {
            return failure(phrases::cancelled);
        }
        for (const Tunnelling& found : script.advance(state, world, stepper, {.audits = true}).tunnelled) {
            if (found.through) {
                const auto [place, isNew] = placeOf.try_emplace({found.a, found.b}, pairs.size());
                if (isNew) {
                    pairs.push_back({state.frame, found});
                }
                ++pairs[place->second].times;
            }
        }
    }
    return pairs;
}

} // namespace carom
