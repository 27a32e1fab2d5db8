#include "core/checks/rules/game/crowding_check.h"

#include "core/base/limits.h"
#include "core/checks/check.h"
#include "core/sim/world.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase bodiesOnOnePoint{"bodies-on-one-point", CAROM_TEXT("core", "%2 bodies start inside each other at %3. The first is %1.")};
constexpr Phrase spawnerLacksRoom{"bodies-on-one-point", CAROM_TEXT("core", "The spawner %1 makes %2 bodies at once, and its area has room for %3, so they start inside each other.")};
constexpr Phrase fixMakeRoom{"make-room", CAROM_TEXT("core", "Make room")};
constexpr Phrase fixDeleteOthers{"delete-others", CAROM_TEXT("core", "Keep one")};
// clang-format on
} // namespace phrases

namespace {

bool collidesWithItself(const MapObject& body) {
    return body.response != Response::Sensor &&
           (!body.collidesWith || std::ranges::count(*body.collidesWith, body.layer) > 0);
}

Fix makeRoomFix(const MapObject& spawner, std::size_t births) {
    return objectFix(phrases::fixMakeRoom, spawner, [births](MapObject& object) {
        constexpr double spacing = 1.1;
        const Vec2 size = object.extent().size() * std::max(object.spawner.minScale, object.spawner.maxScale);
        const double side =
            spacing * std::max(size.x, size.z) * std::ceil(std::sqrt(static_cast<double>(births)));
        for (const auto axis : {&Vec2::x, &Vec2::z}) {
            object.spawner.area.*axis =
                std::max(object.spawner.area.*axis, roundEdited(std::min(side, limits::coordinate)));
        }
    });
}

void checkSpawnerRoom(const Map& map, const ObjectPtr& object, Findings& findings) {
    const Spawner& spawner = object->spawner;
    const double inAFrame = spawner.interval > 0 ? 1 / (spawner.interval * map.settings.world.tickRate) : 0;
    const double births = std::min(std::max(static_cast<double>(spawner.atStart), std::floor(inAFrame)),
                                   static_cast<double>(map.settings.game.bodyLimit));
    const Vec2 size = object->extent().size() * std::min(spawner.minScale, spawner.maxScale);
    const auto fitting = [&](double Vec2::* axis) {
        return std::max(std::floor(spawner.area.*axis / size.*axis + roundingError), 1.0);
    };
    const double room = fitting(&Vec2::x) * fitting(&Vec2::z);
    // A few too many only nudge each other apart.
    constexpr double tolerated = 1.5;
    if (births > tolerated * room) {
        const auto count = static_cast<std::size_t>(births);
        findings.warn(
            Message(phrases::spawnerLacksRoom, object->label(), count, static_cast<std::size_t>(room)),
            {object}, object->extent().merged(object->spawnArea()), {makeRoomFix(*object, count)});
    }
}

/// Tests only the first piece of each, so that the time does not grow with the number of pieces.
bool startInsideEachOther(const BodyDefinition& a, const BodyDefinition& b) {
    return a.surface.meets(b.surface) &&
           separation(a.collider.pieces().front(), a.position - b.position, b.collider.pieces().front()).gap <
               -roundingError;
}

void reportPile(const Map& map, std::span<const BodyDefinition* const> pile, Findings& findings) {
    std::vector<ObjectPtr> objects;
    std::vector<ObjectKey> spare;
    for (const BodyDefinition* body : pile) {
        objects.push_back(map.find(body->key));
        if (body->controller.kind == ControllerKind::None) {
            spare.push_back(body->key);
        }
    }
    // Characters stay, or else the first body.
    if (spare.size() == pile.size()) {
        spare.erase(spare.begin());
    }
    std::vector<Fix> fixes;
    if (!spare.empty()) {
        fixes = {plainFix(phrases::fixDeleteOthers,
                          [spare](const Map& now) { return removeObjects(now, spare); })};
    }
    const Vec2 at = objects.front()->extent().centre();
    const Message message(phrases::bodiesOnOnePoint, objects.front()->label(), pile.size(), asPoint(at));
    findings.warn(message, std::move(objects), {}, std::move(fixes));
}

/// Sorts the bodies into cells far smaller than most of them, so that it never lists pairs.
void checkPiles(const Map& map, const World& world, Findings& findings) {
    std::vector<const BodyDefinition*> bodies;
    for (const BodyDefinition& body : world.drawnBodies()) {
        if (!body.surface.sensor && !body.collider.pieces().empty()) {
            bodies.push_back(&body);
        }
    }
    if (bodies.empty()) {
        return;
    }
    const auto thicknessOf = [](const BodyDefinition* body) { return body->collider.thickness(); };
    const auto median = bodies.begin() + std::ssize(bodies) / 2;
    std::ranges::nth_element(bodies, median, {}, thicknessOf);
    const double cellSize = std::max(thicknessOf(*median) / 4, limits::smallestSize);
    const auto cellOf = [&](const BodyDefinition* body) {
        const Vec2 centre = body->position + body->collider.bounds().centre();
        return std::pair(std::round(centre.x / cellSize), std::round(centre.z / cellSize));
    };
    std::ranges::sort(bodies, {},
                      [&](const BodyDefinition* body) { return std::pair(cellOf(body), body->key); });
    std::vector<const BodyDefinition*> pile;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const bool joins = !pile.empty() && startInsideEachOther(*pile.front(), *bodies[i]);
        if (!joins && pile.size() == 1) {
            pile.clear();
        }
        if (joins || pile.empty()) {
            pile.push_back(bodies[i]);
        }
        if (i + 1 == bodies.size() || cellOf(bodies[i + 1]) != cellOf(bodies[i])) {
            if (pile.size() > 1) {
                reportPile(map, pile, findings);
            }
            pile.clear();
        }
    }
}

} // namespace

void checkCrowding(const Map& map, const World& world, Findings& findings) {
    for (const ObjectPtr& object : map.objects) {
        if (object->isSpawner() && object->spawner.kind == SpawnerKind::Timed &&
            collidesWithItself(*object)) {
            checkSpawnerRoom(map, object, findings);
        }
    }
    checkPiles(map, world, findings);
}

} // namespace carom
