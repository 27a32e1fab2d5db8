#include "core/sim/sleep/sleeping_contacts.h"

#include "core/base/sorted_lists.h"
#include "core/sim/step/tuning.h"

namespace carom {

void appendSleepingContacts(const State& state, const World& world, std::vector<Contact>& contacts) {
    const auto piecesOf = [&](const Body& body) { return world.briefOf(body.definition).collider->pieces(); };
    auto sleeper = state.sleep.sleepers.begin();
    for (const WarmStartImpulse& load : state.sleep.warmStart) {
        const PairKey& key = load.key;
        if (sleeper = gallopTo(sleeper, state.sleep.sleepers.end(), key.mover, &Sleeper::body);
            sleeper->since == state.frame) {
            continue;
        }
        const Body& a = state.bodies[key.mover];
        const Body* b = key.otherIsFixed ? nullptr : &state.bodies[key.other];
        const std::span<const Convex> others =
            b ? piecesOf(*b) : std::span(&world.pieces()[key.other].convex, 1);
        const Vec2 origin = b ? b->position : Vec2{};
        const Separation found = separation(piecesOf(a)[key.part / others.size()], a.position - origin,
                                            others[key.part % others.size()]);
        contacts.push_back({a.id, b ? Party(b->id) : world.fixtureOf(key.other).party, ContactKind::Resting,
                            0, found.point + origin, found.normal,
                            found.gap < -tuning::simultaneous ? -found.gap : 0});
    }
}

} // namespace carom
