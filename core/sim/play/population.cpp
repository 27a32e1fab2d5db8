#include "core/sim/play/population.h"

#include "core/base/scratch.h"
#include "core/base/sorted_lists.h"
#include "core/sim/sleep/waking.h"

#include <array>

namespace carom {
namespace {

/// `placeOf` must keep the order of movers, give noMover for one that is gone, and change none before
/// `first`.
template <class PlaceOf>
void renumberMovers(State& state, MoverIndex first, const PlaceOf& placeOf) {
    for (CharacterState& character : state.characters) {
        character.body = placeOf(character.body);
        character.carrier = character.carrier == noMover ? noMover : placeOf(character.carrier);
    }
    std::erase_if(state.characters,
                  [](const CharacterState& character) { return character.body == noMover; });
    const auto renumber = [&](PairKey& key) {
        key.mover = placeOf(key.mover);
        key.other = key.otherIsFixed ? key.other : placeOf(key.other);
    };
    const auto isBroken = [](const PairKey& key) { return key.mover == noMover || key.other == noMover; };
    std::ranges::for_each(state.insideSensors, renumber);
    std::erase_if(state.insideSensors, isBroken);
    const auto renumberLoads = [&](std::vector<WarmStartImpulse>& loads) {
        for (WarmStartImpulse& load : loads) {
            PairKey& key = load.key;
            renumber(key);
            // What is gone may have held the other up.
            if (const MoverIndex left = std::min(key.mover, key.otherIsFixed ? noMover : key.other);
                isBroken(key) && left < state.bodies.size()) {
                wake(state, left);
            }
        }
        std::erase_if(loads, [&](const WarmStartImpulse& load) { return isBroken(load.key); });
    };
    renumberLoads(state.warmStart);
    if (first >= state.sleep.endOfSleepers()) {
        return;
    }
    renumberLoads(state.sleep.warmStart);
    for (Sleeper& sleeper : state.sleep.sleepers) {
        sleeper.body = placeOf(sleeper.body);
    }
    std::erase_if(state.sleep.sleepers, [](const Sleeper& sleeper) { return sleeper.body == noMover; });
    state.sleep.stamp = {};
}

} // namespace

Vitals& vitalsFor(GameState& game, ObjectId body) {
    const auto found = std::ranges::lower_bound(game.vitals, body, {}, &Vitals::body);
    return found != game.vitals.end() && found->body == body ? *found : *game.vitals.insert(found, {body});
}

void addBodies(State& state, const World& world, std::span<const Body> born) {
    if (born.empty()) {
        return;
    }
    const auto place = std::ranges::lower_bound(state.bodies, born.front().id, {}, &Body::id);
    const auto first = static_cast<MoverIndex>(place - state.bodies.begin());
    const bool shiftsAny = place != state.bodies.end() || !state.platforms.empty();
    state.bodies.insert(place, born.begin(), born.end());
    if (shiftsAny) {
        renumberMovers(state, first, [&](MoverIndex mover) {
            return mover < first ? mover : mover + static_cast<MoverIndex>(born.size());
        });
    }
    for (const Body& body : born) {
        if (const int hitPoints = world.bodies()[body.definition].hitPoints; hitPoints > 0) {
            vitalsFor(state.game, body.id).hitPoints = hitPoints;
        }
    }
}

void removeBodies(State& state, std::span<const Body> gone) {
    if (gone.empty()) {
        return;
    }
    const auto first = static_cast<MoverIndex>(state.find(gone.front().id) - state.bodies.data());
    Scratch<MoverIndex> places;
    MoverIndex kept = first;
    auto next = gone.begin();
    for (const Body& body : std::span(state.bodies).subspan(first)) {
        if (next != gone.end() && *next == body) {
            places.push_back(noMover);
            ++next;
        } else {
            places.push_back(kept);
            state.bodies[kept++] = body;
        }
    }
    state.bodies.resize(kept);
    for (MoverIndex platform = 0; platform < state.platforms.size(); ++platform) {
        places.push_back(kept + platform);
    }
    renumberMovers(state, first,
                   [&](MoverIndex mover) { return mover < first ? mover : places[mover - first]; });

    Scratch<ObjectId> forgotten;
    for (const Body& body : gone) {
        if (!state.find(body.id)) {
            forgotten.push_back(body.id);
        }
    }
    eraseKeys(state.game.vitals, forgotten, &Vitals::body);
    std::erase_if(state.game.guns,
                  [&](const GunClock& gun) { return std::ranges::binary_search(forgotten, gun.character); });
}

ObjectId addMadeBody(State& state, const World& world, std::uint32_t definition, Vec2 position,
                     Vec2 velocity) {
    const ObjectId id = world.madeIds().of(state.made++, definition);
    addBodies(state, world, std::array{Body{position, velocity, id, definition}});
    if (world.bodies()[definition].controller.kind == ControllerKind::None) {
        return id;
    }
    const auto index = static_cast<MoverIndex>(state.find(id) - state.bodies.data());
    state.characters.insert(std::ranges::lower_bound(state.characters, index, {}, &CharacterState::body),
                            {index});
    // It need not wait for a shot that another has fired.
    for (std::uint32_t spawner = 0; spawner < state.game.clocks.size(); ++spawner) {
        if (world.game()->spawners[spawner].settings.kind == SpawnerKind::Shot) {
            const GunClock ready{spawner, id};
            state.game.guns.insert(std::ranges::lower_bound(state.game.guns, ready.key(), {}, &GunClock::key),
                                   ready);
        }
    }
    return id;
}

bool removeBody(State& state, ObjectId id) {
    const Body* found = state.find(id);
    if (found != nullptr) {
        removeBodies(state, std::array{*found});
    }
    return found != nullptr;
}

void switchObstacle(State& state, const World& world, ObjectId obstacle, bool on) {
    if (state.isOff(obstacle) != on) {
        return;
    }
    wakeAround(state, world, obstacle);
    const auto place = std::ranges::lower_bound(state.switchedOff, obstacle);
    if (on) {
        state.switchedOff.erase(place);
        return;
    }
    state.switchedOff.insert(place, obstacle);
    for (CharacterState& character : state.characters) {
        if (character.carrier != noMover && character.carrier >= state.bodies.size() &&
            world.platforms()[character.carrier - state.bodies.size()].id == obstacle) {
            character.carrier = noMover;
        }
    }
}

} // namespace carom
