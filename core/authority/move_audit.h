#pragma once

#include "core/authority/swept_rules.h"

#include <unordered_map>

namespace carom {

/// One line of a server's log of moves.
struct LoggedMove {
    /// Counted from 1.
    std::size_t line = 0;
    /// Both as the log spells them.
    std::string time;
    std::string player;
    Vec3 from;
    Vec3 to;
    double radius = 0;
    /// Where the server left the player, if it says.
    std::optional<Vec3> ended;
    /// Empty if the line names none.
    std::optional<RuleSet> rules = {};

    RuleSet rulesOn(const ReferenceRules& map) const { return rules.value_or(map.server().rules); }
};

enum class MoveOutcome {
    Free,
    Stopped,
    /// The server stopped it earlier than the map does, and another player was in the way.
    MetPlayer,
    /// The server ended it elsewhere. The log cannot tell why.
    Differs,
};

struct AuditedMove {
    MoveOutcome outcome = MoveOutcome::Free;
    /// Players are numbered as they first appear.
    std::uint32_t player = 0;
    /// For MoveOutcome::MetPlayer.
    std::uint32_t otherPlayer = 0;
    /// The logged end, or ours if the log has none.
    Vec2 end;
};

/// Judges a log's moves in order, each under the rules that it names or else the map's, and follows where
/// each player is.
class MoveAudit {
public:
    /// Metres by which a logged end may differ from ours, so that a log may round.
    static constexpr double tolerance = 0.001;

    struct Player {
        std::string name;
        Vec2 position;
        double radius = 0;
    };

    AuditedMove judge(const ReferenceRules& rules, const LoggedMove& move);
    std::span<const Player> players() const { return players_; }

    /// Says how the logged end differs from ours; empty if it does not.
    std::optional<Message> remarkOn(const ReferenceRules& rules, const LoggedMove& move,
                                    const AuditedMove& audited) const;

private:
    std::optional<std::uint32_t> playerInTheWay(const ReferenceRules& rules, const LoggedMove& move,
                                                Vec2 ourEnd, std::uint32_t mover) const;

    std::vector<Player> players_;
    std::unordered_map<std::string, std::uint32_t> numbers_;
};

} // namespace carom
