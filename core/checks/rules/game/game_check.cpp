#include "core/checks/rules/game/game_check.h"

#include "core/base/limits.h"
#include "core/checks/check_table.h"
#include "core/map/edit/compound.h"
#include "core/map/prefabs/prefab.h"
#include "core/sim/play/referee.h"

#include <map>
#include <set>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase ruleLacksType{"idle-rule", CAROM_TEXT("core", "Rule %1 never fires: it lacks a type.")};
constexpr Phrase ruleUnknownType{"idle-rule", CAROM_TEXT("core", "Rule %1 never fires: nothing has the type \"%2\".")};
constexpr Phrase ruleLacksBody{"idle-rule", CAROM_TEXT("core", "Rule %1 never fires: neither \"%2\" nor \"%3\" is the type of a body.")};
constexpr Phrase ruleLacksCrusher{"idle-rule", CAROM_TEXT("core", "Rule %1 never fires: for a crush, \"%2\" must be the type of a body, and \"%3\" that of a solid moving platform.")};
constexpr Phrase ruleLacksSecond{"idle-rule", CAROM_TEXT("core", "Rule %1 never fires: only one object has the type \"%2\".")};
constexpr Phrase ruleLayersRefuse{"idle-rule", CAROM_TEXT("core", "Rule %1 never fires: the layers of \"%2\" and \"%3\" do not collide.")};
constexpr Phrase ruleLacksEffect{"idle-rule", CAROM_TEXT("core", "Rule %1 does nothing: it has no effect yet.")};
constexpr Phrase ruleLacksHitPoints{"no-hit-points", CAROM_TEXT("core", "The damage of rule %1 does nothing: no body of the type \"%2\" has hit points.")};
constexpr Phrase ruleRemovesObstacle{"removes-obstacle", CAROM_TEXT("core", "Rule %1 cannot remove \"%2\": only bodies can be removed.")};
constexpr Phrase ruleProtectsObstacle{"protects-obstacle", CAROM_TEXT("core", "Rule %1 cannot make \"%2\" safe: only bodies can be harmed.")};
constexpr Phrase spawnerIsCharacter{"idle-spawner", CAROM_TEXT("core", "The spawner of %1 makes nothing: a character cannot be a spawner.")};
constexpr Phrase gunLacksCharacter{"idle-spawner", CAROM_TEXT("core", "The spawner %1 makes nothing: there is no character to shoot.")};
constexpr Phrase spawnerMakesNothing{"idle-spawner", CAROM_TEXT("core", "The spawner %1 makes nothing: it has no interval, and no bodies at the start.")};
constexpr Phrase gunLacksSpeed{"still-shots", CAROM_TEXT("core", "The shots of the spawner %1 do not fly: their speed is 0.")};
constexpr Phrase spawnerOnCharacter{"spawner-on-character", CAROM_TEXT("core", "Every body from the spawner %1 is born on top of %2.")};
constexpr Phrase spawnerOutsideArea{"outside-play-area", CAROM_TEXT("core", "The spawner %1 lies outside the play area, so its bodies are removed at once.")};
constexpr Phrase bodyOutsideArea{"outside-play-area", CAROM_TEXT("core", "The body %1 starts outside the play area, so it is lost at once.")};
constexpr Phrase flatPlayArea{"flat-play-area", CAROM_TEXT("core", "The play area of %1 is ignored: it needs both a width and a height.")};
constexpr Phrase fixMakeBodies{"make-bodies", CAROM_TEXT("core", "Make them bodies")};
constexpr Phrase fixDeleteRule{"delete-rule", CAROM_TEXT("core", "Delete rule")};
constexpr Phrase fixDropSpawner{"drop-spawner", CAROM_TEXT("core", "Remove spawner")};
constexpr Phrase fixFitArea{"fit-area", CAROM_TEXT("core", "Fit to map")};
// clang-format on
} // namespace phrases

namespace {

/// The layers that any of some objects collides with.
struct LayersMet {
    bool all = false;
    std::set<std::string_view> named;

    bool has(std::string_view layer) const { return all || named.contains(layer); }
};

/// What the objects of one type are like. The map must outlive it.
struct TypeFacts {
    bool exists = false;
    bool hasSeveral = false;
    bool hasBody = false;
    bool hasHitPoints = false;
    bool hasPlatform = false;
    /// By their own layer, and whether they are bodies.
    std::map<std::pair<std::string_view, bool>, LayersMet> layers;

    void add(const MapObject& object) {
        hasSeveral = exists || object.isSpawner();
        exists = true;
        hasBody = hasBody || object.isBody();
        hasHitPoints = hasHitPoints || (object.isBody() && object.hitPoints > 0);
        hasPlatform = hasPlatform || (object.isObstacle() && !object.sensor && !object.path.points.empty());
        LayersMet& met = layers[{object.layer, object.isBody()}];
        if (object.collidesWith) {
            met.named.insert(object.collidesWith->begin(), object.collidesWith->end());
        } else {
            met.all = true;
        }
    }

    void addTerrain() {
        hasSeveral = exists;
        exists = true;
        layers[{worldLayer, false}].all = true;
    }

    bool canMeet(const TypeFacts& other) const {
        for (const auto& [mine, metByMine] : layers) {
            for (const auto& [theirs, metByTheirs] : other.layers) {
                if ((mine.second || theirs.second) && metByMine.has(theirs.first) &&
                    metByTheirs.has(mine.first)) {
                    return true;
                }
            }
        }
        return false;
    }
};

/// Only the types that the rules name.
std::map<std::string, TypeFacts> factsOfTypes(const Map& map) {
    std::map<std::string, TypeFacts> types;
    for (const Rule& rule : map.settings.game.rules) {
        types[plainType(rule.a)];
        types[plainType(rule.b)];
    }
    for (std::size_t i = 0; i < map.objects.size() && !types.empty(); ++i) {
        const MapObject& object = *map.objects[i];
        if (const auto found = types.find(plainType(object.type));
            found != types.end() && !object.isMarker()) {
            found->second.add(object);
        }
    }
    if (map.terrain->hasArea()) {
        types[std::string(terrainType)].addTerrain();
    }
    return types;
}

std::vector<Message> faultsOfRule(const Rule& rule, std::size_t number,
                                  const std::map<std::string, TypeFacts>& types) {
    const TypeFacts& a = types.at(plainType(rule.a));
    const TypeFacts& b = types.at(plainType(rule.b));
    if (plainType(rule.a).empty() || plainType(rule.b).empty()) {
        return {Message(phrases::ruleLacksType, number)};
    }
    if (!a.exists || !b.exists) {
        return {Message(phrases::ruleUnknownType, number, a.exists ? rule.b : rule.a)};
    }
    if (!a.hasBody && !b.hasBody) {
        return {Message(phrases::ruleLacksBody, number, rule.a, rule.b)};
    }
    if (rule.crushed && (!a.hasBody || !b.hasPlatform)) {
        return {Message(phrases::ruleLacksCrusher, number, rule.a, rule.b)};
    }
    if (&a == &b && !a.hasSeveral) {
        return {Message(phrases::ruleLacksSecond, number, rule.a)};
    }
    if (!a.canMeet(b)) {
        return {Message(phrases::ruleLayersRefuse, number, rule.a, rule.b)};
    }
    if (rule.effects == Effects{}) {
        return {Message(phrases::ruleLacksEffect, number)};
    }
    std::vector<Message> faults;
    if (rule.effects.damage != 0 && !a.hasHitPoints) {
        faults.emplace_back(phrases::ruleLacksHitPoints, number, rule.a);
    }
    if ((rule.effects.removesA() && !a.hasBody) || (rule.effects.removesB() && !b.hasBody)) {
        faults.emplace_back(phrases::ruleRemovesObstacle, number, a.hasBody ? rule.b : rule.a);
    }
    if (rule.effects.invulnerable > 0 && !a.hasBody) {
        faults.emplace_back(phrases::ruleProtectsObstacle, number, rule.a);
    }
    return faults;
}

/// It finds the rule by its value, since an earlier fix may have moved it up the list.
Fix deleteRuleFix(const Rule& rule) {
    return plainFix(phrases::fixDeleteRule, [rule](const Map& map) {
        const std::vector<Rule>& rules = map.settings.game.rules;
        const auto found = std::ranges::find(rules, rule);
        return found == rules.end() ? Patch{} : removeRule(map, found - rules.begin());
    });
}

/// For pickups that were drawn as obstacles. Solid ones would be lost to the server.
std::vector<Fix> pickupFixes(const Map& map, const Rule& rule) {
    std::vector<ObjectKey> pickups;
    for (const ObjectPtr& object : map.objects) {
        if (const std::string type = object->sensor ? plainType(object->type) : std::string();
            (rule.effects.removesA() && type == plainType(rule.a)) ||
            (rule.effects.removesB() && type == plainType(rule.b))) {
            pickups.push_back(object->key);
        }
    }
    const auto makeBodies = [pickups](const Map& now) { return changeRole(now, pickups, Role::Body); };
    return pickups.empty() ? std::vector<Fix>() : std::vector{plainFix(phrases::fixMakeBodies, makeBodies)};
}

bool isCharacterBody(const ObjectPtr& object) {
    return object->isBody() && object->controller.kind != ControllerKind::None;
}

/// Whether the rule came with a prefab, and lacks only a player. A level is often built before it has one.
bool awaitsPlayer(const Map& map, const Rule& rule, const Message& fault) {
    const auto brings = [&](const PrefabPtr& prefab) {
        return std::ranges::any_of(prefab->rules,
                                   [&](const Rule& own) { return own.a == rule.a && own.b == rule.b; });
    };
    const auto isOther = [type = plainType(rule.b)](const ObjectPtr& object) {
        return !object->isMarker() && plainType(object->type) == type;
    };
    return std::string_view(fault.phrase.english) == phrases::ruleUnknownType.english &&
           plainType(rule.a) == "player" && std::ranges::any_of(map.settings.prefabs, brings) &&
           std::ranges::none_of(map.objects, isCharacterBody) && std::ranges::any_of(map.objects, isOther);
}

void checkRules(const Map& map, Findings& findings) {
    const std::vector<std::vector<Message>> faults = faultsOfRules(map);
    for (std::size_t place = 0; place < faults.size(); ++place) {
        const Rule& rule = map.settings.game.rules[place];
        for (const Message& fault : faults[place]) {
            if (awaitsPlayer(map, rule, fault)) {
                continue;
            }
            Problem problem{Severity::Warning, fault};
            problem.instance = plainType(rule.a) + "," + plainType(rule.b);
            if (problem.code() == phrases::ruleUnknownType.code) {
                problem.fixes.push_back(deleteRuleFix(rule));
            } else if (problem.code() == phrases::ruleRemovesObstacle.code) {
                problem.fixes = pickupFixes(map, rule);
            }
            findings.add(std::move(problem));
        }
    }
}

Result<Patch> fitPlayArea(const Map& map) {
    MapSettings settings = map.settings;
    const Aabb extent = roundOutward(map.extentWithoutMarkers());
    for (const auto axis : {&Vec2::x, &Vec2::z}) {
        if (settings.game.areaSize.*axis == 0) {
            settings.game.areaCorner.*axis = extent.min.*axis;
            settings.game.areaSize.*axis =
                roundEdited(std::clamp(extent.size().*axis, 1.0, limits::coordinate));
        }
    }
    return changeSettings(map, std::move(settings));
}

/// Whether the body, or each that it makes, is taken out of the run in its first frame.
bool startsLost(const Map& map, const MapObject& body) {
    const bool falls = body.controller.kind != ControllerKind::TopDown;
    const Vec2 gravity = map.settings.world.gravity * (falls ? body.gravityScale : 0);
    const Aabb area = map.settings.game.area();
    if (!body.isSpawner()) {
        return hasLeft(area, body.extent(), body.velocity, gravity);
    }
    const Spawner& spawner = body.spawner;
    const Vec2 size = body.extent().size() * std::max(spawner.minScale, spawner.maxScale);
    const Aabb births = body.spawnArea().merged(Aabb::around(body.extent().centre(), size / 2));
    const bool isThrown = spawner.minSpeed > 0 || spawner.maxSpeed > 0;
    const Vec2 heading = body.velocity == Vec2{} && isThrown ? Vec2{0, -1} : body.velocity;
    return spawner.kind == SpawnerKind::Timed &&
           std::ranges::all_of(std::array{-0.5, -0.25, 0.0, 0.25, 0.5}, [&](double share) {
               const Vec2 turn = directionAt(share * spawner.spread);
               return hasLeft(area, births, heading * turn.x + perpendicular(heading) * turn.z, gravity);
           });
}

Fix intoPlayAreaFix(const MapObject& body, const Aabb& area) {
    return objectFix(phrases::fixMoveInside, body, [area](MapObject& object) {
        const Aabb box = object.extent();
        const auto wayIn = [&](double Vec2::* axis) {
            return std::max(area.min.*axis - box.min.*axis, std::min(area.max.*axis - box.max.*axis, 0.0));
        };
        translate(object, {wayIn(&Vec2::x), wayIn(&Vec2::z)});
    });
}

/// Whether a body from the spawner overlaps the character wherever in the area it is born.
bool bearsOnto(const MapObject& spawner, const MapObject& character) {
    const Vec2 size = spawner.extent().size();
    const Vec2 slack = spawner.spawner.area - size;
    const Vec2 way{std::max(slack.x, 0.0) / 2, std::max(slack.z, 0.0) / 2};
    return spawner.spawner.kind == SpawnerKind::Timed &&
           sharesArea(spawner.extent().moved(way), character.extent()) &&
           sharesArea(spawner.extent().moved(-way), character.extent());
}

void checkSpawner(const ObjectPtr& body, const ObjectPtr& character, Findings& findings) {
    const Spawner& spawner = body->spawner;
    if (!body->isSpawner()) {
        findings.warn(
            Message(phrases::spawnerIsCharacter, body->label()), {body}, {},
            {objectFix(phrases::fixDropSpawner, *body, [](MapObject& object) { object.spawner = {}; })});
    } else if (spawner.kind == SpawnerKind::Shot && !character) {
        findings.warn(Message(phrases::gunLacksCharacter, body->label()), {body}, {}, {});
    } else if (spawner.kind == SpawnerKind::Shot && spawner.minSpeed == 0 && spawner.maxSpeed == 0 &&
               body->velocity == Vec2{}) {
        findings.warn(Message(phrases::gunLacksSpeed, body->label()), {body}, {}, {});
    } else if (spawner.kind == SpawnerKind::Timed && spawner.interval == 0 && spawner.atStart == 0) {
        findings.warn(Message(phrases::spawnerMakesNothing, body->label()), {body}, {}, {});
    } else if (character && bearsOnto(*body, *character)) {
        findings.warn(Message(phrases::spawnerOnCharacter, body->label(), character->label()),
                      {body, character}, {}, {});
    }
}

void checkGame(const CheckContext& context, Findings& findings) {
    const Map& map = context.map;
    const GameSettings& game = map.settings.game;
    checkRules(map, findings);
    if (!game.hasArea() && game.areaSize != Vec2{}) {
        findings.warn(Message(phrases::flatPlayArea, asSize(game.areaSize)), {}, game.area(),
                      {plainFix(phrases::fixFitArea, fitPlayArea)});
    }
    const auto character = std::ranges::find_if(map.objects, isCharacterBody);
    for (const ObjectPtr& object : map.objects) {
        if (!object->isBody()) {
            continue;
        }
        if (object->spawner.kind != SpawnerKind::None) {
            checkSpawner(object, character == map.objects.end() ? nullptr : *character, findings);
        }
        if (game.hasArea() && startsLost(map, *object)) {
            findings.warn(
                Message(object->isSpawner() ? phrases::spawnerOutsideArea : phrases::bodyOutsideArea,
                        object->label()),
                {object}, {}, {intoPlayAreaFix(*object, game.area())});
        }
    }
}

} // namespace

std::vector<std::vector<Message>> faultsOfRules(const Map& map) {
    const std::map<std::string, TypeFacts> types = factsOfTypes(map);
    std::vector<std::vector<Message>> faults;
    faults.reserve(map.settings.game.rules.size());
    for (const Rule& rule : map.settings.game.rules) {
        faults.push_back(faultsOfRule(rule, faults.size() + 1, types));
    }
    return faults;
}

const Check gameCheck = checkGame;

} // namespace carom
