#include "app/server/game/view.h"

#include <utility>

namespace carom::server {

void View::chooseNearest(const PlayerSet& playerSet, PlayerSlot viewer, const ViewSettings& settings,
                         ViewChanges& changes) {
    const Vec2 eye = playerSet.at(viewer)->position;
    std::vector<PlayerSlot> nearby;
    std::vector<std::pair<double, PlayerSlot>> ranked;
    // In a dense crowd the nearest are close by, and a search of the whole distance would list everyone.
    for (const double share : {0.25, 0.5, 1.0}) {
        const double reach = settings.distance * share;
        nearby.clear();
        ranked.clear();
        playerSet.findNear(Aabb{eye, eye}.grown(reach), nearby);
        for (const PlayerSlot slot : nearby) {
            const double squared = lengthSquared(playerSet.at(slot)->position - eye);
            if (slot != viewer && squared <= reach * reach) {
                ranked.emplace_back(squared, slot);
            }
        }
        if (ranked.size() >= settings.mostPlayers) {
            const auto end = ranked.begin() + static_cast<std::ptrdiff_t>(settings.mostPlayers);
            std::ranges::nth_element(ranked, end);
            ranked.erase(end, ranked.end());
            break;
        }
    }
    std::ranges::sort(ranked, {}, &std::pair<double, PlayerSlot>::second);

    const std::vector<Known> before = std::exchange(known_, {});
    known_.reserve(ranked.size());
    auto old = before.begin();
    for (const auto& [squared, slot] : ranked) {
        for (; old != before.end() && old->slot < slot; ++old) {
            changes.gone.push_back(old->id);
        }
        if (old != before.end() && old->slot == slot) {
            known_.push_back(*old++);
        } else {
            const PlayerSet::Player& player = *playerSet.at(slot);
            known_.push_back({slot, player.id, Millimetres::of(player.position)});
            changes.snapshots.push_back({player.id, known_.back().position, player.name});
        }
    }
    for (; old != before.end(); ++old) {
        changes.gone.push_back(old->id);
    }
}

ViewChanges View::update(const PlayerSet& playerSet, PlayerSlot viewer, const ViewSettings& settings,
                         double now) {
    ViewChanges changes;
    std::erase_if(known_, [&](const Known& known) {
        const PlayerSet::Player* player = playerSet.at(known.slot);
        const bool hasLeft = player == nullptr || player->id != known.id;
        if (hasLeft) {
            changes.gone.push_back(known.id);
        }
        return hasLeft;
    });
    // Seconds: how often the players in view are chosen, and how long one must stand still to count as at
    // rest.
    constexpr double choiceInterval = 0.25;
    constexpr double restTime = 0.25;
    if (now >= choosesAt_) {
        choosesAt_ = now + choiceInterval;
        chooseNearest(playerSet, viewer, settings, changes);
    }
    const double threshold = settings.threshold * 1000;
    changes.deltas.reserve(known_.size());
    for (Known& known : known_) {
        const PlayerSet::Player& player = *playerSet.at(known.slot);
        const Millimetres position = Millimetres::of(player.position);
        const Vec2 delta{static_cast<double>(position.x) - known.position.x,
                         static_cast<double>(position.z) - known.position.z};
        if (position == known.position ||
            (lengthSquared(delta) <= threshold * threshold && now - player.movedAt < restTime)) {
            continue;
        }
        if (std::max(std::abs(delta.x), std::abs(delta.z)) <= std::numeric_limits<std::int16_t>::max()) {
            changes.deltas.push_back(
                {known.id, static_cast<std::int16_t>(delta.x), static_cast<std::int16_t>(delta.z)});
        } else {
            changes.snapshots.push_back({known.id, position, player.name});
        }
        known.position = position;
    }
    return changes;
}

} // namespace carom::server
