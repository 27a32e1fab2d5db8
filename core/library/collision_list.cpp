#include "core/library/collision_list.h"

#include "core/base/scratch.h"
#include "core/base/sorted_lists.h"
#include "core/sim/sleep/sleeping_contacts.h"

namespace carom {
namespace {

void appendCollisions(std::span<const Contact> contacts, std::vector<Collision>& collisions) {
    for (const Contact& contact : contacts) {
        collisions.push_back({contact.a, contact.b, contact.time, contact.point, contact.normal});
    }
}

} // namespace

void CollisionList::update(const State& state, const World& world, std::span<const Contact> contacts,
                           std::vector<Collision>& collisions) {
    collisions.resize(sleepingCollisions_);
    if (serial_ == 0 || serial_ != state.sleep.stamp.serial) {
        updateSleepers(state, world, collisions);
        sleepingCollisions_ = collisions.size();
    }
    appendCollisions(contacts, collisions);
}

void CollisionList::updateSleepers(const State& state, const World& world,
                                   std::vector<Collision>& collisions) {
    serial_ = state.sleep.stamp.serial;
    Scratch<Nap> naps;
    Scratch<ObjectId> woken;
    Scratch<Sleeper> unlisted;
    auto listed = naps_.begin();
    for (const Sleeper& sleeper : state.sleep.sleepers) {
        if (sleeper.since == state.frame) {
            // The step has reported its contacts, and the next will not.
            serial_ = 0;
            continue;
        }
        const Nap& nap = naps.emplace_back(state.bodies[sleeper.body].id, sleeper.since);
        for (; listed != naps_.end() && *listed < nap; ++listed) {
            woken.push_back(listed->first);
        }
        if (listed != naps_.end() && *listed == nap) {
            ++listed;
        } else {
            unlisted.push_back(sleeper);
        }
    }
    std::transform(listed, naps_.end(), std::back_inserter(woken), [](const Nap& nap) { return nap.first; });
    naps_.swap(naps);
    eraseKeys(collisions, woken, &Collision::body);

    Scratch<Contact> contacts;
    appendSleepingContacts(state, world, unlisted, contacts);
    Scratch<Collision> added;
    appendCollisions(contacts, added);
    mergeInto(collisions, added, &Collision::body);
}

} // namespace carom
