#include "core/timeline/recording.h"

#include "core/base/limits.h"
#include "core/map/compile/compile.h"
#include "core/timeline/debugger_phrases.h"
#include "core/timeline/naming.h"

#include <algorithm>

namespace carom {
namespace {

std::size_t firstInGroup(std::size_t group, std::size_t groups, std::size_t bodies) {
    return group * bodies / groups;
}

/// A script being run on a map.
struct Playback {
    Playback(const Map& of, const Script& played)
        : map(of), script(played), world(compileWorld(of)), state(played.start(world)) {}

    void runTo(std::int64_t frame) {
        while (state.frame < frame) {
            script.advance(state, world, stepper);
        }
    }

    const Map& map;
    const Script& script;
    World world;
    State state;
    Stepper stepper;
};

std::optional<Message> compareBodies(const Playback& now, const Playback& then) {
    const std::int64_t frame = now.state.frame;
    const auto [body, recorded] =
        std::ranges::mismatch(now.state.bodies, then.state.bodies,
                              [](const Body& a, const Body& b) { return hashOf(a) == hashOf(b); });
    const bool hasBody = body != now.state.bodies.end();
    if (recorded != then.state.bodies.end() && (!hasBody || recorded->id < body->id)) {
        return Message(phrases::bodyMissing, frame, nameOf(then.map, recorded->id));
    }
    if (!hasBody) {
        return std::nullopt;
    }
    if (recorded == then.state.bodies.end() || body->id < recorded->id) {
        return Message(phrases::bodyExtra, frame, nameOf(now.map, body->id));
    }
    if (body->position == recorded->position && body->velocity == recorded->velocity) {
        return Message(phrases::bodyDiffersInHash, frame, nameOf(now.map, body->id));
    }
    const Quantity place = asPoint(body->position);
    const Quantity velocity = asVelocity(body->velocity);
    const Quantity oldPlace = asPoint(recorded->position);
    const Quantity oldVelocity = asVelocity(recorded->velocity);
    return Message(phrases::bodyDiffers, frame, nameOf(now.map, body->id), place.unlike(oldPlace),
                   velocity.unlike(oldVelocity), oldPlace.unlike(place), oldVelocity.unlike(velocity));
}

std::optional<Message> comparePlatforms(const Playback& now, const Playback& then) {
    const std::int64_t frame = now.state.frame;
    const std::span platforms = now.world.platforms();
    const std::span recorded = then.world.platforms();
    const auto [platform, old] =
        std::ranges::mismatch(platforms, recorded, [&](const auto& a, const auto& b) {
            return offsetOf(a, now.state, now.world) == offsetOf(b, then.state, then.world);
        });
    if (platform == platforms.end() && old == recorded.end()) {
        return std::nullopt;
    }
    return Message(phrases::platformDiffers, frame,
                   platform != platforms.end() ? nameOf(now.map, platform->id) : nameOf(then.map, old->id));
}

std::optional<Message> compareGames(const Playback& now, const Playback& then) {
    const GameState& game = now.state.game;
    const GameState& recorded = then.state.game;
    if (game.score != recorded.score) {
        return Message(phrases::scoreDiffers, now.state.frame, game.score, recorded.score);
    }
    return game == recorded ? std::nullopt : std::optional(Message(phrases::gameDiffers, now.state.frame));
}

/// Compares only the stored hashes, for a recorded run that cannot be reproduced.
Message compareGroups(const Playback& now, const FrameHashes& recorded) {
    const FrameHashes print = FrameHashes::of(now.state, now.world);
    const auto group = static_cast<std::size_t>(std::ranges::mismatch(print.groups, recorded.groups).in1 -
                                                print.groups.begin());
    if (group >= print.groupCount) {
        return Message(phrases::frameDiffers, now.state.frame);
    }
    const std::size_t first = firstInGroup(group, print.groupCount, now.state.bodies.size());
    const std::size_t count = firstInGroup(group + 1, print.groupCount, now.state.bodies.size()) - first;
    return Message(count == 1 ? phrases::bodyDiffersInHash : phrases::bodiesDiffer, now.state.frame,
                   nameOf(now.map, now.state.bodies[first].id), count);
}

} // namespace

FrameHashes FrameHashes::of(const State& state, const World& world) {
    const std::size_t bodies = state.bodies.size();
    FrameHashes print{.hash = hashOf(state, world),
                      .groupCount = static_cast<std::uint8_t>(std::min(bodies, mostGroups))};
    for (std::size_t group = 0; group < print.groupCount; ++group) {
        for (std::size_t i = firstInGroup(group, print.groupCount, bodies);
             i < firstInGroup(group + 1, print.groupCount, bodies); ++i) {
            print.groups.at(group) ^= static_cast<std::uint8_t>(hashOf(state.bodies[i]));
        }
    }
    return print;
}

std::vector<std::uint64_t> Recording::hashes() const {
    std::vector<std::uint64_t> all(prints.size());
    std::ranges::transform(prints, all.begin(), &FrameHashes::hash);
    return all;
}

std::optional<Message> Recording::versionNote() const {
    return simulation == simulationVersion
               ? std::nullopt
               : std::optional(Message(phrases::otherSimulation, simulation, simulationVersion));
}

Result<Recording> record(const Map& map, Script script, const Progress& progress) {
    if (script.frames > limits::recordedFrames) {
        return failure(phrases::recordingTooLong, limits::recordedFrames);
    }
    script.cutAt(script.frames);
    Recording recording{.script = std::move(script)};
    const std::int64_t frames = recording.script.frames;
    Playback playback(map, recording.script);
    for (std::int64_t frame = 0; frame <= frames; ++frame) {
        if (!progress.reach(static_cast<double>(frame) / static_cast<double>(frames + 1))) {
            return failure(phrases::cancelled);
        }
        playback.runTo(frame);
        recording.prints.push_back(FrameHashes::of(playback.state, playback.world));
    }
    return recording;
}

std::optional<Divergence> replay(const Recording& recording, const Map& recordedMap, const Map& map) {
    Playback now(map, recording.script);
    for (std::int64_t frame = 0; frame < std::ssize(recording.prints); ++frame) {
        now.runTo(frame);
        const FrameHashes& print = recording.prints[frame];
        if (hashOf(now.state, now.world) == print.hash) {
            continue;
        }
        Playback then(recordedMap, recording.script);
        then.runTo(frame);
        std::optional<Message> message;
        if (hashOf(then.state, then.world) == print.hash) {
            message = compareBodies(now, then);
            message = message ? message : comparePlatforms(now, then);
            message = message ? message : compareGames(now, then);
        }
        return Divergence{frame, message ? *message : compareGroups(now, print)};
    }
    return std::nullopt;
}

} // namespace carom
