#include "core/authority/move_explanation.h"

#include "core/authority/swept_rules.h"
#include "core/base/server_phrases.h"
#include "core/base/text.h"

namespace carom {
namespace {

/// An overlap of any size decides a verdict, so it never shows as 0.
double shownOverlap(double middle, double radius, double min, double max) {
    const double depth = std::min(max - (middle - radius), middle + radius - min);
    return roundShown(depth) == 0 ? depth : roundShown(depth);
}

void compareWithSwept(const ReferenceRules& rules, MoveExplanation& explanation) {
    const Vec2 start = explanation.from.onGround();
    const Vec2 end = explanation.swept.position.onGround();
    const double further = length(end - start) - length(explanation.reference.position.onGround() - start);
    const bool isStopped = explanation.reference.verdict.ruling != Ruling::Free;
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
                                         roundShown(end.x), roundShown(end.z));
    } else if (roundShown(further) > 0) {
        explanation.reasons.emplace_back(phrases::sweptGoesFurther, roundShown(further), roundShown(end.x),
                                         roundShown(end.z));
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
    const double x = roundShown(position.x);
    const double z = roundShown(position.z);
    const double column = std::trunc(inServerCells(position.x, terrain.cellSize));
    const double row = std::trunc(inServerCells(position.z, terrain.cellSize));
    switch (rules.stand(position, radius).ruling) {
    case Ruling::Free:
        return {Message(phrases::standsFree, x, z, radius)};
    case Ruling::Outside:
        return {Message(phrases::standsOutside, x, z, column, row, terrain.width, terrain.height)};
    case Ruling::Terrain:
        return {Message(phrases::standsInCell, x, z, column, row)};
    case Ruling::Crash:
        return {Message(phrases::standsInMissingCell, x, z, column, row)};
    case Ruling::Obstacle:
        break;
    }
    const auto& [id, box, height, source] = *rules.obstacleAt(position, radius);
    std::vector said{Message(phrases::standsInObstacle, x, z, source->label(),
                             shownOverlap(position.x, radius, box.min.x, box.max.x),
                             shownOverlap(position.y, radius, height.min, height.max),
                             shownOverlap(position.z, radius, box.min.z, box.max.z))};
    if (!source->isPlainBox()) {
        said.emplace_back(phrases::exportedAsPiece, toInteger(id), roundShown(box.min.x),
                          roundShown(box.min.z), roundShown(box.max.x), roundShown(box.max.z));
    }
    return said;
}

MoveExplanation explainMove(const ReferenceRules& rules, const Vec3& from, const Vec3& to, double radius) {
    MoveExplanation explanation;
    explanation.from = from;
    explanation.to = to;
    explanation.radius = radius;
    explanation.reference = rules.move(from, to, radius, &explanation.samples);
    explanation.swept = sweptMove(rules, from, to, radius);
    if (explanation.samples.empty()) {
        explanation.reasons = explainStand(rules, from, radius);
        return explanation;
    }
    const Vec2 end = explanation.reference.position.onGround();
    const double whole = roundShown(length(to.onGround() - from.onGround()));
    if (explanation.reference.verdict.ruling == Ruling::Free) {
        explanation.reasons.emplace_back(phrases::moveIsFree, whole, explanation.samples.size(),
                                         roundShown(end.x), roundShown(end.z));
    } else {
        explanation.reasons = explainStand(rules, explanation.samples.back(), radius);
        explanation.reasons.emplace(explanation.reasons.begin(), phrases::moveIsStopped,
                                    explanation.samples.size(), ReferenceRules::sampleCount(from, to),
                                    roundShown(length(end - from.onGround())), whole, roundShown(end.x),
                                    roundShown(end.z));
    }
    if (explanation.reference.verdict.ruling == Ruling::Obstacle) {
        explanation.obstacle = rules.obstacleAt(explanation.samples.back(), radius)->bounds;
    }
    compareWithSwept(rules, explanation);
    return explanation;
}

} // namespace carom
