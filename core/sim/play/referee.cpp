#include "core/sim/play/referee.h"

#include "core/sim/play/population.h"
#include "core/sim/play/spawning.h"
#include "core/sim/play/touches.h"
#include "core/sim/sleep/waking.h"

namespace carom {
namespace {

class Referee {
public:
    Referee(State& state, const World& world, StepReport& report)
        : state_(state), game_(state.game), world_(world), report_(report) {}

    void applyRules() {
        Scratch<RuleMatch> touching;
        for (const RuleTouch& touch : findRuleTouches(state_, world_, report_)) {
            const RuleOutcome outcome = judge(touch);
            // A rule that waits is not listed as fired, so that it fires when the protection ends.
            if (outcome.kind != RuleOutcome::Kind::Waits) {
                touching.push_back(touch.match);
            } else {
                keepAwake(touch.match);
            }
            report_.rules.push_back(outcome);
        }
        std::ranges::sort(touching);
        game_.touching.assign(touching.begin(), touching.end());
    }

    void loseCharactersThatLeft() {
        for (const CharacterState& character : state_.characters) {
            if (const Body& body = state_.bodies[character.body]; isOut(body)) {
                end(Ending::Lost, {EndCause::Kind::LeftArea, body.id});
            }
        }
    }

    void removeLosses(std::optional<std::span<const MoverIndex>> moved) {
        const auto noteIfLost = [this](const Body& body) {
            if (isOut(body) || doomOf(body) != spared) {
                report_.removed.push_back(body);
            }
        };
        const std::size_t allFrom = moved ? state_.bodies.size() - dooms_.size() : 0;
        for (const MoverIndex body : moved.value_or(std::span<const MoverIndex>())) {
            if (body < allFrom) {
                noteIfLost(state_.bodies[body]);
            }
        }
        std::ranges::for_each(std::span(state_.bodies).subspan(allFrom), noteIfLost);
        removeBodies(state_, report_.removed);
    }

private:
    static constexpr double spared = std::numeric_limits<double>::infinity();

    std::size_t placeFromLast(const Body& body) const { return &state_.bodies.back() - &body; }

    double doomOf(const Body& body) const {
        return placeFromLast(body) < dooms_.size() ? dooms_[placeFromLast(body)] : spared;
    }

    const Body* bodyOf(const Party& party) const {
        const auto* id = std::get_if<ObjectId>(&party);
        return id ? state_.find(*id) : nullptr;
    }

    /// Only a touch that has fired is remembered for a sleeper.
    void keepAwake(const RuleMatch& match) {
        for (const Body* body : {bodyOf(match.a), bodyOf(match.b)}) {
            if (body) {
                wake(state_, static_cast<MoverIndex>(body - state_.bodies.data()));
            }
        }
    }

    bool isOut(const Body& body) const {
        const Aabb& area = world_.game()->area;
        if (area.contains(body.position)) {
            return false;
        }
        const BodyDefinition& made = world_.bodies()[body.definition];
        const bool falls = made.controller.kind != ControllerKind::TopDown;
        return hasLeft(area, made.collider.bounds().moved(body.position), body.velocity,
                       world_.settings().gravity * (falls ? made.gravityScale : 0));
    }

    RuleOutcome judge(const RuleTouch& touch) {
        const RuleMatch& match = touch.match;
        const Effects& effects = *touch.effects;
        const std::array sides{std::pair{bodyOf(match.a), effects.harmsA()},
                               std::pair{bodyOf(match.b), effects.harmsB()}};
        for (const auto& [body, isHarmed] : sides) {
            const Vitals* vitals = body != nullptr && isHarmed ? game_.vitalsOf(body->id) : nullptr;
            if (vitals != nullptr && vitals->safeUntil >= state_.frame) {
                return {match, RuleOutcome::Kind::Waits, *vitals};
            }
        }
        if (std::ranges::binary_search(game_.touching, match)) {
            return {match, RuleOutcome::Kind::Lasts};
        }
        for (const auto& [body, isHarmed] : sides) {
            if (body != nullptr && doomOf(*body) < touch.time) {
                return {match, RuleOutcome::Kind::TooLate, {body->id}};
            }
        }
        return fire(touch);
    }

    RuleOutcome fire(const RuleTouch& touch) {
        const Effects& effects = *touch.effects;
        game_.score += effects.score;
        end(effects.ending, {EndCause::Kind::Rule, {}, touch.match});
        RuleOutcome outcome{.match = touch.match, .score = game_.score};
        if (const Body* b = bodyOf(touch.match.b); b && effects.removesB()) {
            doom(*b, touch, EndCause::Kind::Removed);
        }
        const Body* a = bodyOf(touch.match.a);
        if (!a) {
            return outcome;
        }
        if (effects.damage != 0 && world_.bodies()[a->definition].hitPoints > 0) {
            std::int64_t& hitPoints = vitalsFor(game_, a->id).hitPoints;
            const std::int64_t had = hitPoints;
            hitPoints = had == 0 ? 0 : std::max<std::int64_t>(had - effects.damage, 0);
            outcome.hitPointsBefore = had;
            if (hitPoints == 0) {
                doom(*a, touch, EndCause::Kind::NoHitPoints);
            }
        }
        if (effects.invulnerable > 0) {
            std::int64_t& until = vitalsFor(game_, a->id).safeUntil;
            until = std::max(until, state_.frame + effects.invulnerable);
        }
        if (effects.removesA()) {
            doom(*a, touch, EndCause::Kind::Removed);
        }
        const Vitals* vitals = game_.vitalsOf(a->id);
        outcome.vitals = vitals ? *vitals : Vitals{};
        return outcome;
    }

    void doom(const Body& body, const RuleTouch& touch, EndCause::Kind why) {
        dooms_.resize(std::max(dooms_.size(), placeFromLast(body) + 1), spared);
        dooms_[placeFromLast(body)] = std::min(doomOf(body), touch.time);
        if (world_.bodies()[body.definition].controller.kind != ControllerKind::None) {
            end(Ending::Lost, {why, body.id, touch.match});
        }
    }

    void end(Ending ending, const EndCause& cause) {
        if (ending > game_.ending) {
            game_.ending = ending;
            game_.cause = cause;
        }
    }

    State& state_;
    GameState& game_;
    const World& world_;
    StepReport& report_;
    /// The time of the touch that removes each body, from the last body back to the first that has one. Those
    /// are mostly spawned, and so come last.
    Scratch<double> dooms_;
};

} // namespace

bool hasLeft(const Aabb& area, const Aabb& bounds, Vec2 velocity, Vec2 gravity) {
    return std::ranges::any_of(std::array{&Vec2::x, &Vec2::z}, [&](double Vec2::* axis) {
        return (bounds.max.*axis < area.min.*axis && velocity.*axis <= 0 && gravity.*axis <= 0) ||
               (bounds.min.*axis > area.max.*axis && velocity.*axis >= 0 && gravity.*axis >= 0);
    });
}

void beginGame(State& state, const World& world) {
    for (const BodyDefinition& body : world.drawnBodies()) {
        if (body.hitPoints > 0) {
            vitalsFor(state.game, body.id).hitPoints = body.hitPoints;
        }
    }
    spawnFirstBodies(state, world);
}

void referee(State& state, const World& world, const Inputs& inputs, StepReport& report,
             std::optional<std::span<const MoverIndex>> moved) {
    report.rules.clear();
    report.removed.clear();
    if (!world.game()) {
        return;
    }
    Referee judge(state, world, report);
    judge.applyRules();
    judge.loseCharactersThatLeft();
    if (state.game.isOver()) {
        state.game.lastFrame = state.frame;
        return;
    }
    judge.removeLosses(moved);
    spawnDueBodies(state, world, inputs);
}

} // namespace carom
