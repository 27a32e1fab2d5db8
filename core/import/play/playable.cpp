#include "core/import/play/playable.h"

#include "core/base/limits.h"
#include "core/import/import_phrases.h"
#include "core/import/play/surroundings.h"
#include "core/io/json_value.h"
#include "core/map/platforming/platformers.h"
#include "core/map/validation.h"

#include <algorithm>

namespace carom {
namespace {

/// Three significant digits, so that the inspector shows a number that one might have typed.
double tidyFigure(double value) {
    const double step = std::pow(10.0, std::floor(std::log10(std::max(value, 1e-3))) - 2);
    return roundEdited(std::ceil(value / step - 1e-9) * step);
}

Vec2 characterSizeFor(const PlayRequest& request) {
    if (std::min(request.heroSize.x, request.heroSize.z) >= limits::smallestSize) {
        return roundEdited(request.heroSize);
    }
    // It fits a passage of one cell.
    return roundEdited(Vec2{0.75, request.view == LevelView::Side ? 0.875 : 0.75} * request.tile);
}

/// The same measures at any scale: a character crosses about as much of the screen in a second.
Athlete athleteFor(Vec2 size, double tile) {
    const double unit = std::max(size.z, tile);
    return {.size = size,
            .speed = std::min(tidyFigure(std::max(4 * size.z, 6 * tile)), limits::speed),
            .gravity = std::min(tidyFigure(30 * unit), limits::speed),
            .highestJump = std::max(2.5 * size.z, 4.5 * tile)};
}

void makeJumper(MapObject& character, const Athlete& athlete, double ledge, Map& map,
                std::vector<Message>& notes) {
    map.settings.world.gravity = {0, -athlete.gravity};
    makePlatformer(character, map.settings.world);
    const double unit = athlete.highestJump / 4.5;
    const double height = std::max(ledge, 2 * unit) + 0.4 * unit;
    // A simulated jump loses half a frame's worth of speed.
    const double launch =
        std::sqrt(2 * athlete.gravity * height) + athlete.gravity * map.settings.world.secondsPerFrame() / 2;
    character.controller.jumpSpeed = std::min(tidyFigure(launch), limits::speed);
    notes.emplace_back(phrases::madeJumper, asSize(athlete.size), asSpeed(athlete.speed), asLength(height));
}

MapObject characterAt(Vec2 position, Vec2 size, const PlayRequest& request) {
    // Seen from above, a round character slips past corners into a corridor of its own width.
    const bool isRound = request.view == LevelView::Top && size.x == size.z;
    MapObject character =
        makeBody("player", roundEdited(position), isRound ? Shape(Circle{size.x / 2}) : Shape(Box{size}));
    if (request.hero) {
        const MapObject& hero = request.hero->object;
        std::tie(character.name, character.group, character.custom) =
            std::tie(hero.name, hero.group, hero.custom);
        // Without a class, a hero has its layer's name for a type.
        character.type = hero.group.ends_with(hero.type) ? character.type : hero.type;
    }
    character.controller.kind = ControllerKind::TopDown;
    return character;
}

void checkCharacter(const MapObject& character) {
    if (const Result<void> checked = checkGeometry(character); !checked) {
        throw ReadFailure{{Message(phrases::badImportedObject, character.type, checked.error().cause)}};
    }
}

} // namespace

ImportedPlay makePlayable(Map& map, const PlayRequest& request, std::vector<Message>& notes) {
    Athlete athlete = athleteFor(characterSizeFor(request), request.tile);
    checkCharacter(characterAt(request.start, athlete.size, request));
    const StartSurroundings surroundings(map, request.area, request.start, athlete);
    const bool isSide = request.view == LevelView::Side;
    if (const double shaft = isSide ? surroundings.narrowestShaft(request.tile / 2) : 0;
        shaft > 0 && athlete.size.x > 0.9 * shaft) {
        notes.emplace_back(phrases::heroNarrowed, asLength(athlete.size.x));
        athlete.size.x = roundEdited(0.625 * shaft);
    }
    const Ledges ledges = isSide ? surroundings.ledgesFor(athlete) : Ledges{};
    const Vec2 wanted = request.isStartMarked ? request.start : ledges.bestFooting.value_or(request.start);
    MapObject character =
        characterAt(surroundings.freePlaceNear(wanted, athlete.size), athlete.size, request);
    character.controller.speed = athlete.speed;
    if (isSide) {
        makeJumper(character, athlete, ledges.jumpNeeded, map, notes);
    } else {
        notes.emplace_back(phrases::madeCharacter, asSize(athlete.size), asSpeed(athlete.speed));
    }
    checkCharacter(character);
    const std::optional<ObjectId> id = request.hero ? request.hero->id : std::nullopt;
    character.id =
        id && std::ranges::count(map.objects, *id, &MapObject::id) == 0 ? *id : map.counters.takeId();
    character.key = map.counters.takeKey();
    if (request.pixels && checkRange(request.pixels->perMetre, pixelScaleRange) &&
        checkPoint(request.pixels->origin)) {
        map.settings.pixels = request.pixels;
    }
    map.objects.push_back(std::make_shared<const MapObject>(character));
    return {.gravity = map.settings.world.gravity,
            .pixelsPerMetre = map.settings.pixels ? map.settings.pixels->perMetre : 0,
            .character = character.id,
            .from = request.hero ? request.hero->from : std::string(),
            .position = character.position,
            .size = athlete.size,
            .speed = character.controller.speed,
            .jumpSpeed = character.controller.jumpSpeed,
            .stepHeight = character.controller.stepHeight};
}

} // namespace carom
