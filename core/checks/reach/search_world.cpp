#include "core/checks/reach/search_world.h"

#include "core/base/random.h"
#include "core/checks/check_context.h"
#include "core/map/compile/compile.h"

namespace carom {
namespace {

/// -1, 0 or 1. A body that only creeps is at rest.
double headingOf(double metresASecond) {
    constexpr double creep = 0.05;
    return std::abs(metresASecond) < creep ? 0 : std::copysign(1.0, metresASecond);
}

} // namespace

std::uint64_t keyWith(std::uint64_t key, double value) {
    return mixBits(key * 31 + static_cast<std::uint64_t>(std::llround(value)));
}

SearchWorld::SearchWorld(const Map& map, ObjectKey character)
    : world_(compileWorld(map)),
      character_(static_cast<std::uint32_t>(
          std::ranges::find(world_.bodies(), character, &BodyDefinition::key) - world_.bodies().begin())),
      range_(map.extentWithoutMarkers()) {
    // Each platform is moved in every step, along all of its path.
    std::size_t points = 0;
    for (const PlatformDefinition& platform : world_.platforms()) {
        points += platform.path.points.size();
        for (const Vec2 point : platform.path.points) {
            range_ = range_.merged(platform.collider.bounds().moved(point));
        }
    }
    platformCost_ = world_.platforms().size() / 8 + points / 64;
    constexpr double margin = 5;
    range_ = range_.grown(margin);
}

const CharacterState* SearchWorld::findCharacterState(const State& state) const {
    const auto found = std::ranges::find(state.characters, character_, [&](const CharacterState& character) {
        return state.bodies[character.body].definition;
    });
    return found == state.characters.end() ? nullptr : &*found;
}

const Body& SearchWorld::bodyIn(const State& state) const {
    static const Body blank{};
    const CharacterState* character = findCharacterState(state);
    return character ? state.bodies[character->body] : blank;
}

const CharacterState& SearchWorld::characterStateIn(const State& state) const {
    static const CharacterState blank{};
    const CharacterState* character = findCharacterState(state);
    return character ? *character : blank;
}

Vec2 SearchWorld::feetIn(const State& state) const {
    return bodyIn(state).position + Vec2{figure().centre().x, figure().min.z};
}

std::size_t SearchWorld::costOf(const State& state, const StepReport& report) const {
    return std::max<std::size_t>(state.bodies.size(), 1) + platformCost_ + report.pairsTested / 32 +
           state.insideSensors.size() / 8;
}

SearchWorld::Arrangement SearchWorld::arrangementIn(const State& state, double grain) const {
    Arrangement found;
    if (!hasOtherBodies()) {
        return found;
    }
    const Aabb own = boundsIn(state);
    const bool hasFloors = world_.settings().gravity.z != 0;
    for (const Body& body : state.bodies) {
        const BodyDefinition& definition = world_.bodies()[body.definition];
        const Aabb bounds = definition.collider.bounds().moved(body.position);
        if (body.definition == character_ || definition.surface.sensor || !bounds.meets(range_)) {
            continue;
        }
        const Vec2 heading{headingOf(body.velocity.x), headingOf(body.velocity.z)};
        const int octave = std::ilogb(std::max(2 * gapBetween(own, bounds).width / grain, 1.0));
        const double cell = std::ldexp(grain, octave);
        // Which floor a body rests on matters from afar.
        const double cellHeight = hasFloors && heading.z == 0 ? grain : cell;
        std::uint64_t key = body.definition;
        for (const double value : {static_cast<double>(octave), body.position.x / cell,
                                   body.position.z / cellHeight, heading.x, heading.z}) {
            key = keyWith(key, value);
        }
        constexpr int nearOctaves = 3;
        found.all += key;
        found.nearby += octave < nearOctaves ? key : 0;
        found.isMoving = found.isMoving || heading != Vec2{};
    }
    for (const Vitals& vitals : state.game.vitals) {
        found.all = keyWith(found.all, static_cast<double>(vitals.hitPoints));
    }
    return found;
}

void BodyContacts::note(const SearchWorld& world, const State& state, const StepReport& report) {
    if (!world.hasOtherBodies()) {
        return;
    }
    const ObjectId own = world.character().id;
    for (const Contact& contact : report.contacts) {
        const auto* other = std::get_if<ObjectId>(&contact.b);
        if (other == nullptr || (contact.a != own && *other != own)) {
            continue;
        }
        if (const Body* body = state.find(contact.a == own ? *other : contact.a)) {
            constexpr double placesInMetre = 20;
            const Vec2 feet = world.feetIn(state);
            const BodyDefinition& definition = world.world().bodies()[body->definition];
            if (seen_
                    .insert(
                        keyWith(keyWith(body->definition, feet.x * placesInMetre), feet.z * placesInMetre))
                    .second) {
                all_.push_back({definition.key, definition.collider.bounds().moved(body->position), feet});
            }
        }
    }
}

const BodyContact* BodyContacts::nearestTo(Vec2 feet) const {
    const auto nearest = std::ranges::min_element(
        all_, {}, [&](const BodyContact& touch) { return lengthSquared(touch.feet - feet); });
    return nearest == all_.end() ? nullptr : &*nearest;
}

} // namespace carom
