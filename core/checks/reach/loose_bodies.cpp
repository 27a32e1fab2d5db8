#include "core/checks/reach/loose_bodies.h"

#include "core/base/limits.h"

#include <set>

namespace carom {
namespace {

bool collidesWith(const MapObject& object, const MapObject& other) {
    return !object.collidesWith || std::ranges::count(*object.collidesWith, other.layer) > 0;
}

/// The rules that remove or damage bodies of some types, without their other effects.
std::vector<Rule> rulesActingOn(const std::set<std::string>& types, std::span<const Rule> rules) {
    std::vector<Rule> kept;
    for (Rule rule : rules) {
        const Effects all = std::exchange(rule.effects, {});
        if (types.contains(plainType(rule.a))) {
            rule.effects = {.remove = all.removesA() ? Removal::A : Removal::None,
                            .damage = all.damage,
                            .invulnerable = all.invulnerable};
        }
        if (all.removesB() && types.contains(plainType(rule.b))) {
            rule.effects.remove = rule.effects.removesA() ? Removal::Both : Removal::B;
        }
        if (rule.effects != Effects{}) {
            kept.push_back(std::move(rule));
        }
    }
    return kept;
}

} // namespace

LooseBodies::LooseBodies(const Map& map, const ObjectPtr& character) {
    bool isMet = false;
    for (const ObjectPtr& object : map.objects) {
        canBeCovered = canBeCovered && !object->isSpawner();
        arePassive = arePassive && (object->restitution == 0 || object->response == Response::Sensor);
        if (!object->isBody() || object == character || object->response == Response::Sensor ||
            object->spawner.kind == SpawnerKind::Shot) {
            continue;
        }
        objects.push_back(object);
        count += object->isSpawner() ? static_cast<std::size_t>(object->spawner.atStart) : 1;
        isMet = isMet || (collidesWith(*object, *character) && collidesWith(*character, *object));
        arePassive = arePassive && object->velocity == Vec2{} &&
                     object->controller.kind == ControllerKind::None &&
                     object->gravityScale / character->gravityScale >= 1;
    }
    arePassive = arePassive && canBeCovered && map.settings.world.gravity.x == 0;
    if (!isMet) {
        objects.clear();
    }
}

Map withCharacterAlone(const Map& map, const ObjectPtr& character) {
    Map alone{map.settings, map.terrain, {}, map.counters};
    alone.settings.world.broadphase = Broadphase::Grid;
    alone.settings.world.gridCellSize = 0;
    alone.settings.game = {};
    std::ranges::copy_if(map.objects, std::back_inserter(alone.objects), [&](const ObjectPtr& object) {
        return object->isObstacle() || object == character;
    });
    return alone;
}

Map withLooseBodies(Map alone, const Map& map, const LooseBodies& loose, const MapObject& character) {
    std::set<std::string> types;
    for (const ObjectPtr& body : loose.objects) {
        types.insert(plainType(body->type));
    }
    types.erase(plainType(character.type));
    alone.settings.game = map.settings.game;
    alone.settings.game.rules = rulesActingOn(types, map.settings.game.rules);

    std::vector<ObjectPtr> added = loose.objects;
    // A sensor that moves may be what removes a body.
    for (const ObjectPtr& object : map.objects) {
        if (!alone.settings.game.rules.empty() && object->isBody() && object->response == Response::Sensor &&
            !object->isSpawner() && added.size() < 2 * limits::searchBodies && !alone.find(object->key)) {
            added.push_back(object);
        }
    }
    alone.objects.insert(alone.objects.end(), added.begin(), added.end());
    std::ranges::sort(alone.objects, {}, &MapObject::key);
    return alone;
}

} // namespace carom
