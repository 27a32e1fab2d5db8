#include "core/import/reimport/play_update.h"

#include "core/import/reimport/earlier_import.h"

#include <algorithm>

namespace carom {
namespace {

auto findCharacter(Map& map, ObjectId id) {
    return std::ranges::find_if(
        map.objects, [id](const ObjectPtr& object) { return object->isBody() && object->id == id; });
}

template <class Value>
void takeUnlessChanged(Value& mine, const Value& was, const Value& now) {
    mine = mine == was ? now : mine;
}

void removePlay(Map& map, const ImportedPlay& was) {
    if (const auto character = findCharacter(map, was.character); character != map.objects.end()) {
        map.objects.erase(character);
    }
    takeUnlessChanged(map.settings.world.gravity, was.gravity, {});
    if (map.settings.pixels && map.settings.pixels->perMetre == was.pixelsPerMetre) {
        map.settings.pixels.reset();
    }
}

/// A map that has a character of the user's own keeps that, and the gravity that its jump was made for.
void addPlay(Map& map, ImportedPlay& now, const Map& fresh) {
    map.settings.pixels = map.settings.pixels ? map.settings.pixels : fresh.settings.pixels;
    if (std::ranges::any_of(map.objects, [](const ObjectPtr& object) {
            return object->isBody() && object->controller.kind != ControllerKind::None;
        })) {
        now.character = {};
        return;
    }
    map.settings.world.gravity = now.gravity;
    MapObject character = *fresh.objects.back();
    // The hero's id is free again once the character has taken the place of its zone.
    const bool hasHerosId = !now.from.empty() && character.id < fresh.settings.import->firstOwnId &&
                            std::ranges::count(map.objects, character.id, &MapObject::id) == 0;
    now.character = character.id = hasHerosId ? character.id : map.counters.takeId();
    map.counters.pass(character.id);
    character.key = map.counters.takeKey();
    map.objects.push_back(std::make_shared<const MapObject>(std::move(character)));
}

} // namespace

void updatePlay(Map& map, const ImportRecord& last, ImportRecord& now, const Map& fresh, Vec2 shift) {
    if (!last.play || !now.play) {
        if (last.play) {
            removePlay(map, *last.play);
        } else if (now.play) {
            addPlay(map, *now.play, fresh);
        }
        return;
    }
    const ImportedPlay& was = *last.play;
    ImportedPlay& play = *now.play;
    play.character = was.character;
    if (map.settings.pixels && play.pixelsPerMetre > 0) {
        takeUnlessChanged(map.settings.pixels->perMetre, was.pixelsPerMetre, play.pixelsPerMetre);
    }
    const auto found = findCharacter(map, was.character);
    const bool isOtherView = last.choices.view != now.choices.view;
    if (found == map.objects.end()) {
        if (isOtherView) {
            map.settings.world.gravity = play.gravity;
            addPlay(map, play, fresh);
        }
        return;
    }
    MapObject mine = **found;
    const MapObject& theirs = *fresh.objects.back();
    Controller& controller = mine.controller;
    Vec2& gravity = map.settings.world.gravity;
    if (isOtherView) {
        controller = theirs.controller;
        gravity = play.gravity;
    } else if (gravity == was.gravity && controller.jumpSpeed == was.jumpSpeed) {
        // Together they make the jump, so a change to either keeps both.
        controller.jumpSpeed = play.jumpSpeed;
        gravity = play.gravity;
    }
    takeUnlessChanged(controller.speed, was.speed, play.speed);
    takeUnlessChanged(controller.stepHeight, was.stepHeight, play.stepHeight);
    const bool hasOwnSize = length(mine.bounds.size() - was.size) > 1e-5;
    if (!hasOwnSize && (isOtherView || was.size != play.size)) {
        mine.shapes = theirs.shapes;
    }
    const bool isOtherPlace =
        !isSameLevel(last, now) || last.choices.pixelsPerMetre != now.choices.pixelsPerMetre;
    if (isOtherPlace || length(mine.position - was.position - shift) < 1e-5) {
        mine.position = theirs.position;
    }
    fitBounds(mine);
    if (mine != **found) {
        *found = std::make_shared<const MapObject>(std::move(mine));
    }
}

} // namespace carom
