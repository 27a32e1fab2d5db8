#include "core/timeline/trails.h"

#include <algorithm>
#include <map>

namespace carom {

std::int64_t TrailRecorder::lengthIn(const World& world) {
    std::int64_t bodies = std::ssize(world.drawnBodies());
    if (const GameDefinition* game = world.game()) {
        for (const SpawnerDefinition& spawner : game->spawners) {
            bodies += spawner.settings.atStart;
        }
    }
    return std::clamp<std::int64_t>(100'000 / (bodies + 1), 10, 90);
}

void TrailRecorder::add(const State& state, std::int64_t length, std::span<const ObjectId> followed) {
    if (state.frame != lastFrame_ + 1) {
        frames_.clear();
    }
    lastFrame_ = state.frame;
    const std::span first = std::span(state.bodies).first(std::min(state.bodies.size(), mostBodies));
    std::vector<Body>& kept = frames_.emplace_back(first.begin(), first.end());
    for (const ObjectId id : followed.first(std::min(followed.size(), mostBodies))) {
        if (const Body* body = state.find(id); body && id > first.back().id) {
            kept.push_back(*body);
        }
    }
    while (std::ssize(frames_) > length + 1) {
        frames_.pop_front();
    }
}

std::vector<Trail> TrailRecorder::trails() const {
    std::vector<Trail> trails;
    std::map<ObjectId, std::size_t> placeOf;
    std::int64_t frame = lastFrame_ - std::ssize(frames_);
    for (const std::vector<Body>& bodies : frames_) {
        ++frame;
        for (const Body& body : bodies) {
            const auto [place, isNew] = placeOf.try_emplace(body.id, trails.size());
            if (isNew) {
                trails.push_back({body.id, body.definition, frame});
            }
            trails[place->second].points.push_back(body.position);
        }
    }
    return trails;
}

} // namespace carom
