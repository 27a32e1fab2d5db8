#pragma once

#include "core/authority/reference_rules.h"

namespace carom {

/// What both sets of rules make of one move, in enough detail to draw and explain it.
struct MoveExplanation {
    Vec3 from;
    Vec3 to;
    double radius = 0;
    /// The places that the server tests. If it stops the move, the last one failed.
    std::vector<Vec3> samples;
    MoveVerdict reference;
    MoveVerdict swept;
    /// The box that stops the server's move.
    std::optional<Aabb> obstacle;
    /// The server passes something that the swept rules do not.
    bool leaks = false;
    std::vector<Message> reasons;
};

MoveExplanation explainMove(const ReferenceRules& rules, const Vec3& from, const Vec3& to, double radius);

/// Why a player can or cannot stand there, with the numbers.
std::vector<Message> explainStand(const ReferenceRules& rules, const Vec3& position, double radius);

/// Names what blocks the player, for a message. The verdict must not be free.
Message::Value blockerOf(const ReferenceRules& rules, const Verdict& verdict);

} // namespace carom
