#include "core/sim/sleep/sleeping_contacts.h"

#include "core/base/sorted_lists.h"
#include "core/sim/step/tuning.h"

namespace carom {
namespace {

Contact contactOf(const PairKey& key, const State& state, const World& world) {
    const auto piecesOf = [&](const Body& body) { return world.briefOf(body.definition).collider->pieces(); };
    const Body& a = state.bodies[key.mover];
    const Body* b = key.otherIsFixed ? nullptr : &state.bodies[key.other];
    const std::span<const Convex> others = b ? piecesOf(*b) : std::span(&world.pieces()[key.other].convex, 1);
    const Vec2 origin = b ? b->position : Vec2{};
    const Separation found = separation(piecesOf(a)[key.part / others.size()], a.position - origin,
                                        others[key.part % others.size()]);
    return {a.id,
            b ? Party(b->id) : world.fixtureOf(key.other).party,
            ContactKind::Resting,
            0,
            found.point + origin,
            found.normal,
            found.gap < -tuning::simultaneous ? -found.gap : 0};
}

} // namespace

void appendSleepingContacts(const State& state, const World& world, std::span<const Sleeper> sleepers,
                            std::vector<Contact>& contacts) {
    const std::vector<WarmStartImpulse>& loads = state.sleep.warmStart;
    auto load = loads.begin();
    for (const Sleeper& sleeper : sleepers) {
        if (sleeper.since == state.frame) {
            continue;
        }
        load = gallopTo(load, loads.end(), sleeper.body,
                        [](const WarmStartImpulse& next) { return next.key.mover; });
        for (; load != loads.end() && load->key.mover == sleeper.body; ++load) {
            contacts.push_back(contactOf(load->key, state, world));
        }
    }
}

} // namespace carom
