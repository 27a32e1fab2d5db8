#include "core/explain/game_explanation.h"

#include "core/base/server_phrases.h"
#include "core/map/rules.h"
#include "core/timeline/debugger_phrases.h"
#include "core/timeline/naming.h"

namespace carom {
namespace {

/// The rules know all the terrain as one cell.
Message nameInRules(const Map& map, const Party& party) {
    return std::holds_alternative<Cell>(party) ? Message(phrases::theTerrain) : nameOf(map, party);
}

std::string typeInRules(const Map& map, const Party& party) {
    const MapObject* object = objectBehind(map, party);
    return object ? object->type : std::string(terrainType);
}

/// A map without rules is no game, and nothing is said of it.
void describeLackOfRule(const Map& map, const Party& a, const Party& b, std::vector<Message>& lines) {
    const std::vector<Rule>& rules = map.settings.game.rules;
    const std::array types{plainType(typeInRules(map, a)), plainType(typeInRules(map, b))};
    if (!rules.empty() && std::ranges::none_of(rules, [&](const Rule& rule) {
            return std::ranges::is_permutation(types, std::array{plainType(rule.a), plainType(rule.b)});
        })) {
        lines.emplace_back(phrases::noRuleForTypes, typeInRules(map, a), typeInRules(map, b));
    }
}

void describeEffects(const RunView& view, const RuleOutcome& outcome, std::vector<Message>& lines) {
    const RuleMatch& match = outcome.match;
    const Effects& effects = view.map->settings.game.rules[match.rule].effects;
    const Message a = nameInRules(*view.map, match.a);
    if (outcome.hitPointsBefore) {
        lines.emplace_back(phrases::ruleDamaged, a, *outcome.hitPointsBefore, outcome.vitals.hitPoints);
    } else if (effects.damage != 0) {
        lines.emplace_back(phrases::ruleCannotDamage, a);
    }
    if (effects.score != 0) {
        lines.emplace_back(phrases::ruleScored, outcome.score - effects.score, outcome.score);
    }
    if (effects.invulnerable > 0 && outcome.vitals.safeUntil >= 0) {
        lines.emplace_back(phrases::ruleProtected, a, outcome.vitals.safeUntil);
    }
    for (const auto& [party, isRemoved] :
         {std::pair{match.a, effects.removesA()}, {match.b, effects.removesB()}}) {
        const MapObject* object = objectBehind(*view.map, party);
        if (isRemoved && (object == nullptr || !object->isBody())) {
            lines.emplace_back(phrases::ruleCannotRemove, nameInRules(*view.map, party));
        }
    }
    const GameState& game = view.state.game;
    if (game.isOver() && game.cause.kind != EndCause::Kind::LeftArea && game.cause.match == match) {
        lines.emplace_back(game.ending == Ending::Won ? phrases::ruleWon : phrases::ruleLost);
    }
}

void describeOutcome(const RunView& view, const RuleOutcome& outcome, std::vector<Message>& lines) {
    const Map& map = *view.map;
    const auto& [rule, a, b] = outcome.match;
    switch (outcome.kind) {
    case RuleOutcome::Kind::Fires:
        lines.emplace_back(map.settings.game.rules[rule].crushed ? phrases::ruleFiredByCrush
                                                                 : phrases::ruleFired,
                           rule + 1, nameInRules(map, a), nameInRules(map, b));
        describeEffects(view, outcome, lines);
        break;
    case RuleOutcome::Kind::Waits:
        lines.emplace_back(phrases::ruleWaits, rule + 1, nameOf(map, outcome.vitals.body),
                           outcome.vitals.safeUntil);
        break;
    case RuleOutcome::Kind::Lasts:
        lines.emplace_back(phrases::ruleLasts, rule + 1);
        break;
    case RuleOutcome::Kind::TooLate:
        lines.emplace_back(phrases::ruleTooLate, rule + 1, nameOf(map, outcome.vitals.body));
        break;
    }
}

} // namespace

Message whyGameEnded(const Map& map, const GameState& game) {
    const auto& [kind, character, match] = game.cause;
    if (kind == EndCause::Kind::LeftArea) {
        return Message(phrases::endedByLeaving, nameOf(map, character));
    }
    if (kind == EndCause::Kind::Rule) {
        const std::vector<Rule>& rules = map.settings.game.rules;
        const bool isCrush = match.rule < rules.size() && rules[match.rule].crushed;
        return Message(isCrush ? phrases::endedByCrush : phrases::endedByRule, nameInRules(map, match.a),
                       nameInRules(map, match.b), match.rule + 1);
    }
    return Message(kind == EndCause::Kind::Removed ? phrases::endedByRemoval : phrases::endedByDamage,
                   nameOf(map, character), nameInRules(map, match.a == Party(character) ? match.b : match.a),
                   match.rule + 1);
}

std::vector<Message> explainRules(const RunView& view, const Party& a, const Party& b) {
    const auto isAsked = [&](const Party& party) {
        const auto isCell = [](const Party& one) { return std::holds_alternative<Cell>(one); };
        return party == a || party == b || (isCell(party) && (isCell(a) || isCell(b)));
    };
    std::vector<Message> lines;
    describeLackOfRule(*view.map, a, b, lines);
    for (const RuleOutcome& outcome : view.report.rules) {
        if (isAsked(outcome.match.a) && isAsked(outcome.match.b)) {
            describeOutcome(view, outcome, lines);
        }
    }
    for (const Body& body : view.report.removed) {
        if (isAsked(body.id)) {
            lines.emplace_back(phrases::bodyRemoved, nameOf(*view.map, body.id));
        }
    }
    return lines;
}

} // namespace carom
