#include "core/sim/play/population.h"

#include "core/base/scratch.h"

namespace carom {
namespace {

/// `placeOf` must keep the order of movers, and give noMover for one that is gone.
template <class PlaceOf>
void renumberMovers(State& state, const PlaceOf& placeOf) {
    for (CharacterState& character : state.characters) {
        character.body = placeOf(character.body);
        character.carrier = character.carrier == noMover ? noMover : placeOf(character.carrier);
    }
    const auto renumber = [&](PairKey& key) {
        key.mover = placeOf(key.mover);
        key.other = key.otherIsFixed ? key.other : placeOf(key.other);
    };
    const auto isBroken = [](const PairKey& key) { return key.mover == noMover || key.other == noMover; };
    std::ranges::for_each(state.warmStart, renumber, &WarmStartImpulse::key);
    std::ranges::for_each(state.insideSensors, renumber);
    std::erase_if(state.warmStart, [&](const WarmStartImpulse& load) { return isBroken(load.key); });
    std::erase_if(state.insideSensors, isBroken);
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
    state.bodies.insert(place, born.begin(), born.end());
    renumberMovers(state, [&](MoverIndex mover) {
        return mover < first ? mover : mover + static_cast<MoverIndex>(born.size());
    });
    for (const Body& body : born) {
        if (const int hitPoints = world.bodies()[body.definition].hitPoints; hitPoints > 0) {
            vitalsFor(state.game, body.id).hitPoints = hitPoints;
        }
    }
}

void removeBodies(State& state, const World& world, std::span<const Body> gone) {
    if (gone.empty()) {
        return;
    }
    Scratch<MoverIndex> places;
    places.resize(state.bodies.size() + world.platforms().size());
    MoverIndex kept = 0;
    auto next = gone.begin();
    for (std::size_t mover = 0; mover < places.size(); ++mover) {
        const bool isBody = mover < state.bodies.size();
        if (isBody && next != gone.end() && *next == state.bodies[mover]) {
            places[mover] = noMover;
            ++next;
            continue;
        }
        if (isBody) {
            state.bodies[kept] = state.bodies[mover];
        }
        places[mover] = kept++;
    }
    state.bodies.resize(kept - world.platforms().size());
    renumberMovers(state, [&](MoverIndex mover) { return places[mover]; });
    std::erase_if(state.game.vitals, [&](const Vitals& vitals) { return !state.find(vitals.body); });
}

} // namespace carom
