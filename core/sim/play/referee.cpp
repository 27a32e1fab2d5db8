#include "core/sim/play/referee.h"

#include "core/sim/play/population.h"
#include "core/sim/play/spawning.h"

namespace carom {
namespace {

/// Wholly outside, and neither its speed nor gravity will bring it back.
bool hasLeft(const Aabb& area, const Aabb& bounds, Vec2 velocity, Vec2 gravity) {
    return std::ranges::any_of(std::array{&Vec2::x, &Vec2::z}, [&](double Vec2::* axis) {
        return (bounds.max.*axis < area.min.*axis && velocity.*axis <= 0 && gravity.*axis <= 0) ||
               (bounds.min.*axis > area.max.*axis && velocity.*axis >= 0 && gravity.*axis >= 0);
    });
}

class Referee {
public:
    Referee(State& state, const World& world, StepReport& report)
        : state_(state), game_(state.game), world_(world), definition_(*world.game()), report_(report) {}

    void applyRules() {
        if (definition_.rules.empty()) {
            return;
        }
        findMatches();
        std::vector<RuleMatch> touching;
        for (const auto& [match, effects] : matches_) {
            if (effects->harmsA() && isSafe(match.a)) {
                // Left out of those that touch, so that it strikes when the protection ends.
                continue;
            }
            touching.push_back(match);
            if (!std::ranges::binary_search(game_.touching, match)) {
                apply(match, *effects);
            }
        }
        game_.touching = std::move(touching);
    }

    void removeLosses() {
        std::ranges::sort(doomed_);
        for (const Body& body : state_.bodies) {
            const BodyDefinition& made = world_.bodies()[body.definition];
            const bool falls = made.controller.kind != ControllerKind::TopDown;
            if ((definition_.area.contains(body.position) ||
                 !hasLeft(definition_.area, made.collider.bounds().moved(body.position), body.velocity,
                          world_.settings().gravity * (falls ? made.gravityScale : 0))) &&
                !std::ranges::binary_search(doomed_, body.id)) {
                continue;
            }
            report_.removed.push_back(body);
            game_.ending = made.controller.kind == ControllerKind::None ? game_.ending : Ending::Lost;
        }
        if (game_.isOver()) {
            report_.removed.clear();
        }
        removeBodies(state_, world_, report_.removed);
    }

private:
    using Match = std::pair<RuleMatch, const Effects*>;

    const Body* bodyOf(const Party& party) const {
        const auto* id = std::get_if<ObjectId>(&party);
        return id ? state_.find(*id) : nullptr;
    }

    TypeIndex typeOf(const Party& party) const {
        const auto* id = std::get_if<ObjectId>(&party);
        if (!id) {
            return definition_.terrainType;
        }
        if (const Body* body = state_.find(*id)) {
            return world_.bodies()[body->definition].type;
        }
        const auto& types = definition_.obstacleTypes;
        const auto found = std::ranges::lower_bound(types, std::pair(*id, TypeIndex{}));
        return found != types.end() && found->first == *id ? found->second : TypeIndex::Unnamed;
    }

    Party partyOf(MoverIndex mover) const {
        const std::size_t bodies = state_.bodies.size();
        return mover < bodies ? state_.bodies[mover].id : world_.platforms()[mover - bodies].id;
    }

    void noteTouch(const Party& one, const Party& part) {
        const Party other = std::holds_alternative<Cell>(part) ? Party(Cell{}) : part;
        const TypeIndex first = typeOf(one);
        const TypeIndex second = first == TypeIndex::Unnamed ? first : typeOf(other);
        const auto typesOf = [](const RuleDefinition& rule) { return std::pair(rule.a, rule.b); };
        for (const RuleDefinition& rule :
             std::ranges::equal_range(definition_.rules, std::pair(first, second), {}, typesOf)) {
            matches_.emplace_back(RuleMatch{rule.place, one, other}, &rule.effects);
        }
        for (const RuleDefinition& rule :
             std::ranges::equal_range(definition_.rules, std::pair(second, first), {}, typesOf)) {
            matches_.emplace_back(RuleMatch{rule.place, other, one}, &rule.effects);
        }
    }

    void findMatches() {
        for (const Contact& contact : report_.contacts) {
            noteTouch(contact.a, contact.b);
        }
        // One that crossed a sensor within the step is not among those inside.
        for (const SensorEvent& event : report_.sensorEvents) {
            if (event.crossing == Crossing::Enter) {
                noteTouch(event.body, event.other);
            }
        }
        for (const PairKey& key : state_.insideSensors) {
            noteTouch(partyOf(key.mover),
                      key.otherIsFixed ? world_.fixtures()[key.other].party : partyOf(key.other));
        }
        std::ranges::sort(matches_, {}, &Match::first);
        matches_.erase(std::ranges::unique(matches_).begin(), matches_.end());
    }

    bool isSafe(const Party& party) const {
        const Body* body = bodyOf(party);
        const Vitals* vitals = body ? game_.vitalsOf(body->id) : nullptr;
        return vitals != nullptr && vitals->safeUntil >= state_.frame;
    }

    void apply(const RuleMatch& match, const Effects& effects) {
        report_.fired.push_back(match);
        game_.score += effects.score;
        game_.ending = std::max(game_.ending, effects.ending);
        if (const Body* b = bodyOf(match.b); b && effects.removesB()) {
            doomed_.push_back(b->id);
        }
        const Body* a = bodyOf(match.a);
        if (!a) {
            return;
        }
        bool isSpent = false;
        if (effects.damage != 0 && world_.bodies()[a->definition].hitPoints > 0) {
            std::int64_t& hitPoints = vitalsFor(game_, a->id).hitPoints;
            hitPoints = hitPoints == 0 ? 0 : std::max<std::int64_t>(hitPoints - effects.damage, 0);
            isSpent = hitPoints == 0;
        }
        if (effects.invulnerable > 0) {
            std::int64_t& until = vitalsFor(game_, a->id).safeUntil;
            until = std::max(until, state_.frame + effects.invulnerable);
        }
        if (isSpent || effects.removesA()) {
            doomed_.push_back(a->id);
        }
    }

    State& state_;
    GameState& game_;
    const World& world_;
    const GameDefinition& definition_;
    StepReport& report_;
    std::vector<Match> matches_;
    std::vector<ObjectId> doomed_;
};

} // namespace

void beginGame(State& state, const World& world) {
    for (const BodyDefinition& body : world.drawnBodies()) {
        if (body.hitPoints > 0) {
            vitalsFor(state.game, body.id).hitPoints = body.hitPoints;
        }
    }
    spawnFirstBodies(state, world);
}

void referee(State& state, const World& world, const Input& input, StepReport& report) {
    report.fired.clear();
    report.removed.clear();
    if (!world.game()) {
        return;
    }
    Referee judge(state, world, report);
    judge.applyRules();
    judge.removeLosses();
    if (state.game.isOver()) {
        state.game.lastFrame = state.frame;
    } else {
        spawnDueBodies(state, world, input);
    }
}

} // namespace carom
