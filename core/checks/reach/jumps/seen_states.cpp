#include "core/checks/reach/jumps/seen_states.h"

#include "core/base/random.h"

#include <algorithm>
#include <cmath>

namespace carom {

JumpScale::JumpScale(const SearchWorld& scene)
    : burstFrames(std::max(1, static_cast<int>(std::lround(scene.world().settings().tickRate / 15)))) {
    const WorldSettings& settings = scene.world().settings();
    const Controller& controller = scene.character().controller;
    const double burstSeconds = burstFrames / settings.tickRate;
    const double fall = -settings.gravity.z * scene.character().gravityScale;
    grain = std::max(0.9 * controller.speed * burstSeconds, 0.05);
    speedGrain = fall * burstSeconds;
    const double airSeconds = 2 * controller.jumpSpeed / fall;
    leap = Vec2{controller.speed, controller.jumpSpeed / 4} * airSeconds + scene.figure().size();
    platformZones.reserve(scene.world().platforms().size());
    for (const PlatformDefinition& platform : scene.world().platforms()) {
        Aabb offsets;
        for (const Vec2 point : platform.path.points) {
            offsets = offsets.merged(point);
        }
        platformZones.push_back(platform.collider.bounds().movedOver(offsets).movedOver({-leap, leap}));
    }
}

std::uint64_t SeenStates::keyOf(const State& state, bool withTiming) const {
    const Controller& controller = scene_.character().controller;
    const Body& body = scene_.bodyIn(state);
    std::uint64_t key = body.grounded ? 1 : 2;
    const auto mix = [&](double value) { key = keyWith(key, value); };
    mix(body.position.x / scale_.grain);
    mix(body.position.z / (body.grounded ? scale_.grain / 2 : scale_.grain));
    if (controller.acceleration > 0) {
        mix(2 * body.velocity.x / std::max(controller.speed, scale_.grain));
    }
    const CharacterState& character = scene_.characterStateIn(state);
    if (character.grip != Grip::None || character.mayCutJump) {
        mix(2 * static_cast<int>(character.grip) + (character.mayCutJump ? 1 : 0));
    }
    if (!scene_.hasFootingIn(state)) {
        // A long fall is told by its height alone.
        mix(std::max(body.velocity.z, -controller.jumpSpeed) / scale_.speedGrain);
        return key;
    }
    if (!withTiming) {
        return key;
    }
    for (std::size_t i = 0; i < scale_.platformZones.size(); ++i) {
        if (scale_.platformZones[i].contains(body.position)) {
            const Vec2 offset = offsetOf(scene_.world().platforms()[i], state, scene_.world());
            const Vec2 onward = state.platforms[i].velocity;
            mix(offset.x / (2 * scale_.grain));
            mix(offset.z / (2 * scale_.grain));
            mix(onward.x + onward.z > 0 ? 1 : 0);
        }
    }
    return key;
}

SearchWorld::Arrangement SeenStates::arrangementIn(const State& state) const {
    // A jump is aimed at a body as a whole, so less of its place matters in the air.
    return scene_.arrangementIn(state, scene_.bodyIn(state).grounded ? scale_.grain : 4 * scale_.grain);
}

bool SeenStates::isNew(std::uint64_t key, const State& state) {
    constexpr double higher = 0.02;
    const double height = scene_.bodyIn(state).position.z;
    const auto [seen, isFirst] = heights_.try_emplace(key, height);
    const bool isRiding = scene_.characterStateIn(state).carrier != noMover;
    if (isFirst || (height > seen->second + higher && !isRiding)) {
        seen->second = height;
        return true;
    }
    return false;
}

std::optional<SeenStates::Novelty> SeenStates::add(const State& state, std::uint64_t key) {
    const bool hasFooting = scene_.hasFootingIn(state);
    const bool isNewPlace = isNew(key, state);
    const SearchWorld::Arrangement bodies = arrangementIn(state);
    const bool isNewArrangement = scene_.hasOtherBodies() && isNew(mixBits(key + 2) + bodies.all, state);
    const bool isNewNearby = isNewArrangement && hasFooting && isNew(mixBits(key + 3) + bodies.nearby, state);
    if (isNewPlace) {
        return hasFooting ? Novelty::Ground : Novelty::Air;
    }
    if (!isNewArrangement) {
        return std::nullopt;
    }
    if (!hasFooting) {
        return Novelty::BodiesInAir;
    }
    return isNewNearby ? Novelty::BodiesNearGround : Novelty::BodiesFarFromGround;
}

} // namespace carom
