#include "core/sim/state.h"

#include "core/base/random.h"

#include <bit>

namespace carom {

std::uint64_t hashOf(const State& state, const World& world) {
    std::uint64_t hash = 0;
    const auto add = [&](std::uint64_t bits) { hash = Random(hash ^ bits).next(); };
    const auto addVector = [&](Vec2 vector) {
        // Adding zero turns -0 into 0.
        add(std::bit_cast<std::uint64_t>(vector.x + 0.0));
        add(std::bit_cast<std::uint64_t>(vector.z + 0.0));
    };
    for (const Body& body : state.bodies) {
        add(static_cast<std::uint64_t>(world.bodies()[body.definition].id));
        addVector(body.position);
        addVector(body.velocity);
        add(body.grounded ? 1 : 0);
    }
    for (const PlatformDefinition& platform : world.platforms()) {
        addVector(world.offsetOf(platform, state.frame));
    }
    return hash;
}

} // namespace carom
