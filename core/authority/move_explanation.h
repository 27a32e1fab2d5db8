#pragma once

#include "core/authority/reference_rules.h"

namespace carom {

/// What the server makes of one move, in enough detail to draw and explain it.
struct MoveExplanation {
    Vec3 from;
    Vec3 to;
    double radius = 0;
    /// Metres between the samples, at most.
    double stride = 0;
    /// The places that the reference rules test. If they stop the move, the last one failed.
    std::vector<Vec3> samples;
    MoveVerdict server;
    /// For comparison. Under the swept rules it is the same.
    MoveVerdict swept;
    /// The box that stops the server's move.
    std::optional<Aabb> obstacle;
    /// The server passes something that the swept rules do not.
    bool leaks = false;
    std::vector<Message> reasons;
};

MoveExplanation explainMove(const ReferenceRules& rules, RuleSet set, const Vec3& from, const Vec3& to,
                            double radius);

/// Under the rules that the map gives for its server.
inline MoveExplanation explainMove(const ReferenceRules& rules, const Vec3& from, const Vec3& to,
                                   double radius) {
    return explainMove(rules, rules.server().rules, from, to, radius);
}

/// Why a player can or cannot stand there, with the numbers.
std::vector<Message> explainStand(const ReferenceRules& rules, const Vec3& position, double radius);

/// Names what blocks the player, for a message. The verdict must not be free.
Message::Value blockerOf(const ReferenceRules& rules, const Verdict& verdict);

} // namespace carom
