#include "core/authority/move_explanation.h"

#include "core/authority/swept_rules.h"
#include "core/base/server_phrases.h"
#include "core/base/text.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase sweepIsFree{"move-free", CAROM_TEXT("core", "Free: it goes %1 and ends at %2. The swept rules test the whole way.")};
constexpr Phrase sweepIsStopped{"move-stopped", CAROM_TEXT("core", "The swept rules stop it at %1, after %2 of %3. It ends at %4.")};
constexpr Phrase sweepStartsBlocked{"move-starts-blocked", CAROM_TEXT("core", "The swept rules test the start, so the player stays there.")};
constexpr Phrase sweepCrashes{"crash", CAROM_TEXT("core", "At %1 the move reaches a cell that the terrain's data lacks. The server crashes.")};
constexpr Phrase isExportedPiece{"piece", CAROM_TEXT("core", "That is one of its exported boxes, from %1 to %2.")};
// clang-format on
} // namespace phrases

namespace {

Quantity overlapWith(double middle, double radius, double min, double max) {
    // An overlap of any size decides a verdict, so it never shows as 0.
    return asLength(std::min(max - (middle - radius), middle + radius - min)).unlike(asLength(0));
}

void compareWithSwept(const ReferenceRules& rules, MoveExplanation& explanation) {
    const Vec2 start = explanation.from.onGround();
    const Vec2 end = explanation.swept.position.onGround();
    const double further = length(end - start) - length(explanation.server.position.onGround() - start);
    const bool isStopped = explanation.server.verdict.ruling != Ruling::Free;
    constexpr double rounding = 1e-9;
    if (explanation.swept.verdict.ruling == Ruling::Free) {
        if (isStopped) {
            explanation.reasons.emplace_back(phrases::sweptIsFree);
        }
    } else if (rules.stand(explanation.from, explanation.radius).ruling != Ruling::Free) {
        explanation.reasons.push_back(
            explanation.swept.verdict.ruling == Ruling::Outside
                ? Message(phrases::moveStartsOutside)
                : Message(phrases::moveStartsBlocked, blockerOf(rules, explanation.swept.verdict)));
    } else if (further < -rounding) {
        explanation.leaks = true;
        explanation.reasons.emplace_back(phrases::moveLeaks, blockerOf(rules, explanation.swept.verdict),
                                         asPoint(end));
    } else if (roundShown(further) > 0) {
        explanation.reasons.emplace_back(phrases::sweptGoesFurther, asLength(further), asPoint(end));
    }
}

void explainSweep(const ReferenceRules& rules, MoveExplanation& explanation) {
    const Verdict verdict = explanation.swept.verdict;
    const Vec2 start = explanation.from.onGround();
    const Vec2 end = explanation.swept.position.onGround();
    const double whole = length(explanation.to.onGround() - start);
    const bool startsBlocked = rules.stand(explanation.from, explanation.radius).ruling != Ruling::Free;
    if (startsBlocked || whole == 0) {
        explanation.reasons = explainStand(rules, explanation.from, explanation.radius);
        if (whole > 0) {
            explanation.reasons.emplace_back(phrases::sweepStartsBlocked);
        }
    } else if (verdict.ruling == Ruling::Free) {
        explanation.reasons.emplace_back(phrases::sweepIsFree, asLength(whole), asPoint(end));
    } else if (verdict.ruling == Ruling::Crash) {
        explanation.reasons.emplace_back(phrases::sweepCrashes, asPoint(end));
    } else {
        explanation.reasons.emplace_back(phrases::sweepIsStopped, blockerOf(rules, verdict),
                                         asLength(length(end - start)), asLength(whole), asPoint(end));
    }
    if (verdict.ruling == Ruling::Obstacle) {
        explanation.obstacle =
            std::ranges::find(rules.map().obstacles, verdict.obstacle, &ServerObstacle::id)->bounds;
    }
}

} // namespace

Message::Value blockerOf(const ReferenceRules& rules, const Verdict& verdict) {
    if (verdict.ruling != Ruling::Obstacle) {
        return Message::valueOf(verdict.ruling == Ruling::Outside ? phrases::theTerrainsEdge
                                                                  : phrases::theTerrain);
    }
    return std::ranges::find(rules.map().obstacles, verdict.obstacle, &ServerObstacle::id)->source->label();
}

std::vector<Message> explainStand(const ReferenceRules& rules, const Vec3& position, double radius) {
    const Terrain& terrain = *rules.map().terrain;
    const Quantity at = asPoint(position.onGround());
    const double column = std::trunc(inServerCells(position.x, terrain.cellSize));
    const double row = std::trunc(inServerCells(position.z, terrain.cellSize));
    switch (rules.stand(position, radius).ruling) {
    case Ruling::Free:
        return {Message(phrases::standsFree, at, asLength(radius))};
    case Ruling::Outside:
        return {Message(phrases::standsOutside, at, column, row, terrain.width, terrain.height)};
    case Ruling::Terrain:
        return {Message(phrases::standsInCell, at, column, row)};
    case Ruling::Crash:
        return {Message(phrases::standsInMissingCell, at, column, row)};
    case Ruling::Obstacle:
        break;
    }
    const auto& [id, box, height, source] = *rules.obstacleAt(position, radius);
    std::vector said{Message(phrases::standsInObstacle, at, source->label(),
                             overlapWith(position.x, radius, box.min.x, box.max.x),
                             overlapWith(position.y, radius, height.min, height.max), AxisName::Height,
                             overlapWith(position.z, radius, box.min.z, box.max.z), AxisName::Z)};
    if (!source->isPlainBox()) {
        said.emplace_back(phrases::isExportedPiece, asPoint(box.min), asPoint(box.max));
    }
    return said;
}

MoveExplanation explainMove(const ReferenceRules& rules, RuleSet set, const Vec3& from, const Vec3& to,
                            double radius) {
    MoveExplanation explanation;
    explanation.from = from;
    explanation.to = to;
    explanation.radius = radius;
    explanation.stride = rules.server().stride;
    explanation.swept = sweptMove(rules, from, to, radius);
    if (set == RuleSet::Swept) {
        explanation.server = explanation.swept;
        explainSweep(rules, explanation);
        return explanation;
    }
    explanation.server = rules.move(from, to, radius, &explanation.samples);
    if (explanation.samples.empty()) {
        explanation.reasons = explainStand(rules, from, radius);
        return explanation;
    }
    const Vec2 end = explanation.server.position.onGround();
    const Quantity whole = asLength(length(to.onGround() - from.onGround()));
    if (explanation.server.verdict.ruling == Ruling::Free) {
        explanation.reasons.emplace_back(phrases::moveIsFree, whole, explanation.samples.size(),
                                         asPoint(end));
    } else {
        explanation.reasons = explainStand(rules, explanation.samples.back(), radius);
        explanation.reasons.emplace(explanation.reasons.begin(), phrases::moveIsStopped,
                                    explanation.samples.size(), rules.sampleCount(from, to),
                                    asLength(length(end - from.onGround())), whole, asPoint(end));
    }
    if (explanation.server.verdict.ruling == Ruling::Obstacle) {
        explanation.obstacle = rules.obstacleAt(explanation.samples.back(), radius)->bounds;
    }
    compareWithSwept(rules, explanation);
    return explanation;
}

} // namespace carom
