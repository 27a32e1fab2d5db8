#pragma once

#include "core/sim/state.h"

namespace carom {

/// What a player is shown of a game.
struct Scoreboard {
    /// It stops when the game ends.
    double seconds = 0;
    std::int64_t score = 0;
    /// Of the first character that has any.
    std::optional<std::int64_t> hitPoints;
    std::size_t bodies = 0;
    Ending ending = Ending::None;

    static Scoreboard of(const State& state, const World& world) {
        const GameState& game = state.game;
        Scoreboard board{static_cast<double>(game.isOver() ? game.lastFrame : state.frame) /
                             world.settings().tickRate,
                         game.score, std::nullopt, state.bodies.size(), game.ending};
        for (const CharacterState& character : state.characters) {
            const Body& body = state.bodies[character.body];
            if (const Vitals* vitals = game.vitalsOf(body.id);
                vitals != nullptr && !board.hitPoints && world.bodies()[body.definition].hitPoints > 0) {
                board.hitPoints = vitals->hitPoints;
            }
        }
        return board;
    }
};

} // namespace carom
