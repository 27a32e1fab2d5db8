#include "app/server/players/player_set.h"

#include "app/server/players/player_contact.h"
#include "app/server/players/wall_passing.h"
#include "core/base/limits.h"

namespace carom::server {
namespace {

/// False for NaN too.
bool isSaneTarget(Vec2 target) {
    return std::abs(target.x) <= limits::coordinate && std::abs(target.z) <= limits::coordinate;
}

std::optional<CorrectionReason> correctionFor(Ruling ruling) {
    switch (ruling) {
    case Ruling::Free:
        return std::nullopt;
    case Ruling::Terrain:
        return CorrectionReason::Terrain;
    case Ruling::Obstacle:
        return CorrectionReason::Obstacle;
    case Ruling::Outside:
    case Ruling::Crash:
        break;
    }
    return CorrectionReason::Outside;
}

/// Metres. A cell holds a player and a few of its moves.
constexpr double playerCellSize = 4;

} // namespace

PlayerSet::PlayerSet(std::shared_ptr<const LiveMap> liveMap, RuleSet rules, const CheatLimits& limits)
    : liveMap_(std::move(liveMap)), rules_(rules), limits_(limits),
      grid_(makeIndex(Broadphase::Grid, playerCellSize)) {}

std::optional<PlayerSlot> PlayerSet::join(std::string name, double now) {
    const std::optional<Vec2> place = freePlace();
    if (!place) {
        return std::nullopt;
    }
    const auto isEmpty = [](const std::optional<Player>& player) { return !player; };
    const auto slot = static_cast<PlayerSlot>(std::ranges::find_if(players_, isEmpty) - players_.begin());
    if (slot == players_.size()) {
        players_.emplace_back();
    }
    players_[slot] = {PlayerId{++lastId_}, std::move(name), *place, now, 0, false, {limits_, *place, now}};
    ++size_;
    return slot;
}

void PlayerSet::leave(PlayerSlot slot) {
    players_[slot].reset();
    --size_;
}

void PlayerSet::refreshGrid() {
    std::vector<Aabb> boxes;
    boxes.reserve(size_);
    slotOfItem_.clear();
    for (PlayerSlot slot = 0; slot < players_.size(); ++slot) {
        if (const Player* player = at(slot)) {
            Aabb box{player->position, player->position};
            for (const MoveRequest& move : player->waiting) {
                box = isSaneTarget(move.target) ? box.merged(move.target) : box;
            }
            boxes.push_back(box);
            slotOfItem_.push_back(slot);
        }
    }
    grid_->build(boxes);
}

void PlayerSet::findNear(const Aabb& area, std::vector<PlayerSlot>& found) const {
    const std::size_t first = found.size();
    // The reference rules may end a move just beside its target.
    constexpr double rounding = 1e-6;
    grid_->query(area.grown(rounding), found);
    std::size_t kept = first;
    for (std::size_t index = first; index < found.size(); ++index) {
        if (const PlayerSlot slot = slotOfItem_[found[index]]; players_[slot]) {
            found[kept++] = slot;
        }
    }
    found.resize(kept);
}

std::optional<Vec2> PlayerSet::freePlace() {
    refreshGrid();
    const double apart = 2 * liveMap_->radius;
    std::vector<PlayerSlot> near;
    for (const Vec2 place : liveMap_->joinPlaces) {
        near.clear();
        findNear(Aabb{place, place}.grown(apart), near);
        if (std::ranges::all_of(
                near, [&](PlayerSlot slot) { return length(at(slot)->position - place) > apart; })) {
            return place;
        }
    }
    return std::nullopt;
}

void PlayerSet::check(Judgement& judgement, std::vector<PlayerSlot>& near, double now) const {
    const Player& player = *players_[judgement.slot];
    const MoveRequest& move = judgement.move;
    judgement.from = judgement.end = player.position;
    if (player.isBanned || move.epoch != player.epoch) {
        return;
    }
    const auto refuse = [&](CorrectionReason cause) {
        judgement.outcome = Judgement::Outcome::Refused;
        judgement.correction = judgement.warning = cause;
    };
    if (!isSaneTarget(move.target)) {
        refuse(CorrectionReason::Coordinates);
        return;
    }
    if (!player.antiCheat.isTimely(move.time, now)) {
        refuse(CorrectionReason::Clock);
        return;
    }
    const double seconds = player.antiCheat.secondsFor(move.time, now);
    const double distance = length(move.target - player.position);
    if (player.antiCheat.isTooFast(distance, seconds)) {
        refuse(CorrectionReason::Speed);
        return;
    }
    const Vec3 from = liveMap_->raised(player.position);
    const Vec3 to = liveMap_->raised(move.target);
    const auto [verdict, end] = judgeMove(liveMap_->rules, rules_, from, to, liveMap_->radius);
    if (verdict != Verdict{} && now >= wallsCountFrom_ &&
        passesThroughWall(liveMap_->rules, from, to, liveMap_->radius, seconds, limits_)) {
        judgement.warning = CorrectionReason::Wall;
    }
    if (player.antiCheat.isTooSudden(length(end.onGround() - player.position), seconds)) {
        refuse(CorrectionReason::Acceleration);
        return;
    }
    judgement.outcome = Judgement::Outcome::Made;
    judgement.end = end.onGround();
    judgement.correction = correctionFor(verdict.ruling);
    judgement.obstacle = verdict.obstacle;
    near.clear();
    findNear(Aabb::between(judgement.from, judgement.end).grown(2 * liveMap_->radius), near);
    std::erase(near, judgement.slot);
}

void PlayerSet::make(Judgement& judgement, std::span<const PlayerSlot> near, double now) {
    Player& player = *players_[judgement.slot];
    if (judgement.outcome == Judgement::Outcome::Made) {
        std::vector<Vec2> others;
        others.reserve(near.size());
        for (const PlayerSlot slot : near) {
            others.push_back(at(slot)->position);
        }
        if (const auto end =
                stopAtPlayers(liveMap_->rules, rules_, liveMap_->raised(judgement.from),
                              liveMap_->raised(judgement.move.target), liveMap_->radius, others)) {
            judgement.end = *end;
            judgement.correction = CorrectionReason::Player;
            judgement.obstacle = {};
        }
        player.movedAt = judgement.end == player.position ? player.movedAt : now;
        player.position = judgement.end;
        player.antiCheat.accept(judgement.end, judgement.move.time, now);
    }
    if (judgement.correction) {
        ++player.epoch;
        player.antiCheat.restartAt(player.position);
    }
    if (judgement.warning && earnsStrike(*judgement.warning)) {
        player.antiCheat.strike(now);
        player.isBanned = player.antiCheat.strikes(now) > limits_.strikes;
    }
    judgement.epoch = player.epoch;
    judgement.strikes = player.antiCheat.strikes(now);
}

std::vector<Judgement> PlayerSet::judge(double now, const ForEachIndex& forEach) {
    refreshGrid();
    std::vector<Judgement> judgements;
    std::vector<PlayerSlot> movers = slotOfItem_;
    for (std::size_t round = 0;; ++round) {
        std::erase_if(movers, [&](PlayerSlot slot) { return at(slot)->waiting.size() <= round; });
        if (movers.empty()) {
            break;
        }
        const std::size_t first = judgements.size();
        for (const PlayerSlot slot : movers) {
            judgements.push_back({slot, at(slot)->waiting[round]});
        }
        near_.resize(std::max(near_.size(), movers.size()));
        forEach(movers.size(),
                [&](std::size_t mover) { check(judgements[first + mover], near_[mover], now); });
        for (std::size_t mover = 0; mover < movers.size(); ++mover) {
            make(judgements[first + mover], near_[mover], now);
        }
    }
    for (const Judgement& judgement : judgements) {
        players_[judgement.slot]->waiting.clear();
    }
    return judgements;
}

std::vector<PlayerSlot> PlayerSet::changeMap(std::shared_ptr<const LiveMap> liveMap, double now) {
    liveMap_ = std::move(liveMap);
    wallsCountFrom_ = now + limits_.clockLag;
    std::vector<PlayerSlot> displaced;
    for (PlayerSlot slot = 0; slot < players_.size(); ++slot) {
        if (players_[slot] &&
            liveMap_->rules.stand(liveMap_->raised(at(slot)->position), liveMap_->radius) != Verdict{}) {
            displaced.push_back(slot);
        }
    }
    return displaced;
}

bool PlayerSet::placeAgain(PlayerSlot slot, double now) {
    const std::optional<Vec2> place = freePlace();
    if (place) {
        Player& player = *players_[slot];
        player.position = *place;
        player.movedAt = now;
        ++player.epoch;
        player.antiCheat.restartAt(*place);
    }
    return place.has_value();
}

} // namespace carom::server
