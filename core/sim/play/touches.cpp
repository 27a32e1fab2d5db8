#include "core/sim/play/touches.h"

#include "core/sim/sleep/waking.h"

#include <algorithm>

namespace carom {
namespace {

double instantOf(double time) {
    // Touches within this share of a step count as simultaneous.
    constexpr double instant = 1e-6;
    return std::round(time / instant) * instant;
}

class TouchFinder {
public:
    TouchFinder(const State& state, const World& world)
        : state_(state), world_(world), game_(*world.game()) {}

    Scratch<RuleTouch> touches;

    void note(const Party& one, const Party& part, double exactTime) {
        const Party other = std::holds_alternative<Cell>(part) ? Party(Cell{}) : part;
        const TypeIndex first = typeOf(one);
        const TypeIndex second = first == TypeIndex::Unnamed ? first : typeOf(other);
        const auto forward = rulesFor(first, second);
        const auto backward = rulesFor(second, first);

        const double time = instantOf(exactTime);
        for (const RuleDefinition& rule : forward) {
            if (!rule.needsCrush) {
                touches.push_back({{rule.place, one, other}, &rule.effects, time});
            }
        }
        for (const RuleDefinition& rule : backward) {
            if (!rule.needsCrush) {
                touches.push_back({{rule.place, other, one}, &rule.effects, time});
            }
        }
    }

    void note(const Crush& crush) {
        for (const RuleDefinition& rule : rulesFor(typeOf(crush.body), typeOf(crush.platform))) {
            if (rule.needsCrush) {
                touches.push_back(
                    {{rule.place, crush.body, crush.platform}, &rule.effects, instantOf(crush.time)});
            }
        }
    }

    /// A touch goes on while all its bodies sleep, though no step reports it.
    void noteIfAsleep(const RuleMatch& match) {
        bool anyAsleep = false;
        for (const Party& party : {match.a, match.b}) {
            if (const auto* id = std::get_if<ObjectId>(&party);
                id != nullptr && state_.find(*id) != nullptr) {
                if (!sleptThroughSince(state_, *id)) {
                    return;
                }
                anyAsleep = true;
            }
        }
        if (anyAsleep) {
            note(match.a, match.b, 0);
        }
    }

private:
    std::span<const RuleDefinition> rulesFor(TypeIndex a, TypeIndex b) const {
        const auto found =
            std::ranges::equal_range(game_.rules, std::pair(a, b), {},
                                     [](const RuleDefinition& rule) { return std::pair(rule.a, rule.b); });
        return {found.begin(), found.end()};
    }

    TypeIndex typeOf(const Party& party) const {
        const auto* id = std::get_if<ObjectId>(&party);
        if (!id) {
            return game_.terrainType;
        }
        if (const Body* body = state_.find(*id)) {
            return world_.bodies()[body->definition].type;
        }
        const auto found = std::ranges::lower_bound(game_.obstacleTypes, std::pair(*id, TypeIndex{}));
        return found != game_.obstacleTypes.end() && found->first == *id ? found->second : TypeIndex::Unnamed;
    }

    const State& state_;
    const World& world_;
    const GameDefinition& game_;
};

} // namespace

Scratch<RuleTouch> findRuleTouches(const State& state, const World& world, const StepReport& report) {
    if (world.game()->rules.empty()) {
        return {};
    }
    TouchFinder finder(state, world);
    for (const Contact& contact : report.contacts) {
        finder.note(contact.a, contact.b, contact.time);
    }
    for (std::size_t i = 0; i < state.game.touching.size() && !state.sleep.sleepers.empty(); ++i) {
        finder.noteIfAsleep(state.game.touching[i]);
    }
    for (const Crush& crush : report.crushes) {
        finder.note(crush);
    }
    for (const SensorEvent& event : report.sensorEvents) {
        if (event.crossing == Crossing::Enter) {
            finder.note(event.body, event.other, event.time);
        }
    }
    for (const PairKey& key : state.insideSensors) {
        const auto [one, other] = partiesOf(key, state, world);
        finder.note(one, other, 1);
    }
    Scratch<RuleTouch>& touches = finder.touches;
    std::ranges::sort(touches, {}, [](const RuleTouch& touch) { return std::tie(touch.match, touch.time); });
    touches.erase(std::ranges::unique(touches, {}, &RuleTouch::match).begin(), touches.end());
    std::ranges::sort(touches, {}, [](const RuleTouch& touch) { return std::tie(touch.time, touch.match); });
    return std::move(touches);
}

} // namespace carom
