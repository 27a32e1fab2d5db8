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

std::optional<CorrectionReason> setbackOf(Ruling ruling) {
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

/// Metres: holds a player and a few of its moves.
constexpr double playerCellSize = 4;

} // namespace

PlayerSet::PlayerSet(std::shared_ptr<const LiveMap> venue, RuleSet rules, const CheatLimits& limits)
    : venue_(std::move(venue)), rules_(rules), limits_(limits),
      grid_(makeIndex(Broadphase::Grid, playerCellSize)) {}

std::optional<PlayerSlot> PlayerSet::join(std::string name, double now) {
    const std::optional<Vec2> place = freePlace();
    if (!place) {
        return std::nullopt;
    }
    const auto isEmpty = [](const std::optional<Player>& player) { return !player; };
    const auto seat = static_cast<PlayerSlot>(std::ranges::find_if(players_, isEmpty) - players_.begin());
    if (seat == players_.size()) {
        players_.emplace_back();
    }
    players_[seat] = {PlayerId{++lastId_}, std::move(name), *place, now, 0, false, {limits_, *place, now}};
    ++size_;
    return seat;
}

void PlayerSet::leave(PlayerSlot seat) {
    players_[seat].reset();
    --size_;
}

void PlayerSet::refreshGrid() {
    std::vector<Aabb> boxes;
    boxes.reserve(size_);
    seatOfItem_.clear();
    for (PlayerSlot seat = 0; seat < players_.size(); ++seat) {
        if (const Player* player = at(seat)) {
            Aabb box{player->position, player->position};
            for (const MoveRequest& move : player->waiting) {
                box = isSaneTarget(move.target) ? box.merged(move.target) : box;
            }
            boxes.push_back(box);
            seatOfItem_.push_back(seat);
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
        if (const PlayerSlot seat = seatOfItem_[found[index]]; players_[seat]) {
            found[kept++] = seat;
        }
    }
    found.resize(kept);
}

std::optional<Vec2> PlayerSet::freePlace() {
    refreshGrid();
    const double apart = 2 * venue_->radius;
    std::vector<PlayerSlot> near;
    for (const Vec2 place : venue_->joinPlaces) {
        near.clear();
        findNear(Aabb{place, place}.grown(apart), near);
        if (std::ranges::all_of(
                near, [&](PlayerSlot seat) { return length(at(seat)->position - place) > apart; })) {
            return place;
        }
    }
    return std::nullopt;
}

void PlayerSet::check(Judgement& judgement, std::vector<PlayerSlot>& near, double now) const {
    const Player& player = *players_[judgement.seat];
    const MoveRequest& move = judgement.move;
    judgement.from = judgement.end = player.position;
    if (player.isBanned || move.epoch != player.epoch) {
        return;
    }
    const auto refuse = [&](CorrectionReason cause) {
        judgement.fate = Judgement::Fate::Refused;
        judgement.correction = judgement.warning = cause;
    };
    if (!isSaneTarget(move.target)) {
        refuse(CorrectionReason::Coordinates);
        return;
    }
    if (!player.conduct.isTimely(move.time, now)) {
        refuse(CorrectionReason::Clock);
        return;
    }
    const double seconds = player.conduct.secondsFor(move.time, now);
    const double distance = length(move.target - player.position);
    if (player.conduct.isTooFast(distance, seconds)) {
        refuse(CorrectionReason::Speed);
        return;
    }
    const Vec3 from = venue_->raised(player.position);
    const Vec3 to = venue_->raised(move.target);
    const auto [verdict, end] = judgeMove(venue_->rules, rules_, from, to, venue_->radius);
    if (verdict != Verdict{} && now >= wallsCountFrom_ &&
        passesThroughWall(venue_->rules, from, to, venue_->radius, seconds, limits_)) {
        judgement.warning = CorrectionReason::Wall;
    }
    if (player.conduct.isTooSudden(length(end.onGround() - player.position), seconds)) {
        refuse(CorrectionReason::Acceleration);
        return;
    }
    judgement.fate = Judgement::Fate::Made;
    judgement.end = end.onGround();
    judgement.correction = setbackOf(verdict.ruling);
    judgement.obstacle = verdict.obstacle;
    near.clear();
    findNear(Aabb::between(judgement.from, judgement.end).grown(2 * venue_->radius), near);
    std::erase(near, judgement.seat);
}

void PlayerSet::make(Judgement& judgement, std::span<const PlayerSlot> near, double now) {
    Player& player = *players_[judgement.seat];
    if (judgement.fate == Judgement::Fate::Made) {
        std::vector<Vec2> others;
        others.reserve(near.size());
        for (const PlayerSlot seat : near) {
            others.push_back(at(seat)->position);
        }
        if (const auto end = stopAtPlayers(venue_->rules, rules_, venue_->raised(judgement.from),
                                           venue_->raised(judgement.move.target), venue_->radius, others)) {
            judgement.end = *end;
            judgement.correction = CorrectionReason::Player;
            judgement.obstacle = {};
        }
        player.movedAt = judgement.end == player.position ? player.movedAt : now;
        player.position = judgement.end;
        player.conduct.accept(judgement.end, judgement.move.time, now);
    }
    if (judgement.correction) {
        ++player.epoch;
        player.conduct.restartAt(player.position);
    }
    if (judgement.warning && earnsStrike(*judgement.warning)) {
        player.conduct.strike(now);
        player.isBanned = player.conduct.strikes(now) > limits_.strikes;
    }
    judgement.epoch = player.epoch;
    judgement.strikes = player.conduct.strikes(now);
}

std::vector<Judgement> PlayerSet::judge(double now, const ForEachIndex& forEach) {
    refreshGrid();
    std::vector<Judgement> judgements;
    std::vector<PlayerSlot> movers = seatOfItem_;
    for (std::size_t round = 0;; ++round) {
        std::erase_if(movers, [&](PlayerSlot seat) { return at(seat)->waiting.size() <= round; });
        if (movers.empty()) {
            break;
        }
        const std::size_t first = judgements.size();
        for (const PlayerSlot seat : movers) {
            judgements.push_back({seat, at(seat)->waiting[round]});
        }
        near_.resize(std::max(near_.size(), movers.size()));
        forEach(movers.size(),
                [&](std::size_t mover) { check(judgements[first + mover], near_[mover], now); });
        for (std::size_t mover = 0; mover < movers.size(); ++mover) {
            make(judgements[first + mover], near_[mover], now);
        }
    }
    for (const Judgement& judgement : judgements) {
        players_[judgement.seat]->waiting.clear();
    }
    return judgements;
}

std::vector<PlayerSlot> PlayerSet::changeVenue(std::shared_ptr<const LiveMap> venue, double now) {
    venue_ = std::move(venue);
    wallsCountFrom_ = now + limits_.clockLag;
    std::vector<PlayerSlot> displaced;
    for (PlayerSlot seat = 0; seat < players_.size(); ++seat) {
        if (players_[seat] &&
            venue_->rules.stand(venue_->raised(at(seat)->position), venue_->radius) != Verdict{}) {
            displaced.push_back(seat);
        }
    }
    return displaced;
}

bool PlayerSet::placeAgain(PlayerSlot seat, double now) {
    const std::optional<Vec2> place = freePlace();
    if (place) {
        Player& player = *players_[seat];
        player.position = *place;
        player.movedAt = now;
        ++player.epoch;
        player.conduct.restartAt(*place);
    }
    return place.has_value();
}

} // namespace carom::server
