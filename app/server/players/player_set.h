#pragma once

#include "app/server/players/anti_cheat.h"
#include "app/server/players/live_map.h"
#include "core/authority/swept_rules.h"

namespace carom::server {

/// From 1, and never used again.
enum class PlayerId : std::uint32_t {};

/// A player's index in a PlayerSet. It is reused after that player has left.
using PlayerSlot = std::uint32_t;

struct MoveRequest {
    /// The client's own.
    std::uint32_t number = 0;
    /// How many corrections the client had seen.
    std::uint32_t epoch = 0;
    /// Seconds on the server's clock, as the client reckons it.
    double time = 0;
    Vec2 target;
};

/// Why a player is corrected or warned. The protocol sends these values.
enum class CorrectionReason : std::uint8_t {
    Outside = 1,
    Terrain = 2,
    Obstacle = 3,
    Player = 4,
    MapChanged = 5,
    Coordinates = 6,
    Clock = 7,
    Speed = 8,
    Acceleration = 9,
    Wall = 10,
};

constexpr bool earnsStrike(CorrectionReason warning) {
    return warning == CorrectionReason::Speed || warning == CorrectionReason::Acceleration ||
           warning == CorrectionReason::Wall;
}

struct Judgement {
    enum class Outcome {
        /// It was sent before the client knew of a correction, or its player is banned.
        Ignored,
        /// The player stays where it was.
        Refused,
        /// The player went as far as the map and the others allow.
        Made,
    };

    PlayerSlot slot = 0;
    MoveRequest move;
    Outcome outcome = Outcome::Ignored;
    Vec2 from;
    Vec2 end;
    std::optional<CorrectionReason> correction;
    /// For CorrectionReason::Obstacle.
    ObjectId obstacle{};
    std::optional<CorrectionReason> warning;
    /// The player's, after this move.
    std::uint32_t epoch = 0;
    int strikes = 0;
};

/// Calls `work` once with each index below `count`, in any order and on any threads.
using ForEachIndex = std::function<void(std::size_t count, const std::function<void(std::size_t)>& work)>;

/// The players on one map, and the judging of their moves.
class PlayerSet {
public:
    struct Player {
        PlayerId id{};
        std::string name;
        Vec2 position;
        /// When the position last changed.
        double movedAt = 0;
        std::uint32_t epoch = 0;
        bool isBanned = false;
        AntiCheatState antiCheat;
        std::vector<MoveRequest> waiting = {};
    };

    PlayerSet(std::shared_ptr<const LiveMap> liveMap, RuleSet rules, const CheatLimits& limits);

    /// Empty when no place is free.
    std::optional<PlayerSlot> join(std::string name, double now);
    void leave(PlayerSlot slot);
    void request(PlayerSlot slot, const MoveRequest& move) { players_[slot]->waiting.push_back(move); }

    /// Judges all waiting moves, in rounds of one for each player. A round checks each move against the
    /// limits and the map on any thread, and then makes the moves in order of slot, each against where
    /// the others are by then. So the outcome does not depend on the threads.
    std::vector<Judgement> judge(double now, const ForEachIndex& forEach);

    /// Returns the players who cannot stand where they are. Each must be placed again, or leave.
    std::vector<PlayerSlot> changeMap(std::shared_ptr<const LiveMap> liveMap, double now);
    /// Corrects a player to where it would join. False when no place is free.
    bool placeAgain(PlayerSlot slot, double now);

    /// Appends those who were in the area when moves were last judged, and maybe others near it.
    void findNear(const Aabb& area, std::vector<PlayerSlot>& found) const;
    /// Null for an empty slot.
    const Player* at(PlayerSlot slot) const { return players_[slot] ? &*players_[slot] : nullptr; }
    std::size_t size() const { return size_; }
    const LiveMap& liveMap() const { return *liveMap_; }

private:
    void refreshGrid();
    std::optional<Vec2> freePlace();
    void check(Judgement& judgement, std::vector<PlayerSlot>& near, double now) const;
    void make(Judgement& judgement, std::span<const PlayerSlot> near, double now);

    std::shared_ptr<const LiveMap> liveMap_;
    RuleSet rules_;
    CheatLimits limits_;
    /// Until then clients may not know of a new map's walls.
    double wallsCountFrom_ = std::numeric_limits<double>::lowest();
    std::vector<std::optional<Player>> players_;
    std::size_t size_ = 0;
    std::uint32_t lastId_ = 0;
    /// Holds a box around each player and all its waiting moves. It is built anew, so no cell goes stale.
    std::unique_ptr<SpatialIndex> grid_;
    std::vector<PlayerSlot> slotOfItem_;
    /// For each move of a round, the players that it may meet.
    std::vector<std::vector<PlayerSlot>> near_;
};

} // namespace carom::server
