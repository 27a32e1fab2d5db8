#include "core/explain/explanation_stages.h"

#include "core/explain/material_explanation.h"
#include "core/timeline/debugger_phrases.h"
#include "core/timeline/naming.h"

namespace carom::stages {
namespace {

Message shapeName(const Convex& piece) {
    constexpr std::array names{phrases::circleShape, phrases::boxShape, phrases::polygonShape};
    return Message(names.at(static_cast<std::size_t>(kindOf(piece))));
}

} // namespace

Stage broadPhase(const trace::Candidate* candidate) {
    if (!candidate) {
        return {Message(phrases::stageBroad), {Message(phrases::boxesApart)}, Stage::Result::Ended};
    }
    const auto& [a, b, reachA, reachB] = *candidate;
    const Aabb shared{{std::max(reachA.min.x, reachB.min.x), std::max(reachA.min.z, reachB.min.z)},
                      {std::min(reachA.max.x, reachB.max.x), std::min(reachA.max.z, reachB.max.z)}};
    return {Message(phrases::stageBroad), {Message(phrases::boxesMeet, asPoint(shared.centre()))}};
}

Stage test(const trace::Tested& tested) {
    const double gap = tested.found.gap;
    Stage stage{Message(tested.kind == trace::TestKind::Sweep ? phrases::stageSweep : phrases::stageOverlap,
                        shapeName(tested.pieceA), shapeName(tested.pieceB)),
                {Message(phrases::nearestPoint, asPoint(tested.found.point)),
                 Message(gap < 0 ? phrases::depthAt : phrases::gapAt, asLength(std::abs(gap)),
                         asNumber(tested.time))}};
    if (tested.impactTime) {
        stage.lines.emplace_back(phrases::touchesAt, asNumber(*tested.impactTime));
    }
    return stage;
}

Stage miss(const Approach& closest) {
    Stage stage = test(*closest.test);
    if (closest.test->kind == trace::TestKind::Sweep) {
        stage.lines.emplace_back(phrases::closestAt, asLength(closest.gap), asNumber(closest.time));
    }
    stage.result = Stage::Result::Ended;
    return stage;
}

Stage probe(const trace::Probed& probed) {
    return {Message(phrases::stageProbe), {Message(phrases::groundBelow, asLength(probed.distance))}};
}

Stage audit(const Tunnelling& tunnelling) {
    return {Message(phrases::stageAudit),
            {Message(phrases::leapOf, asLength(tunnelling.leap)),
             Message(phrases::wouldTouchAt, asNumber(tunnelling.time), asPoint(tunnelling.point))},
            Stage::Result::Ended};
}

Message stopLine(const Map& map, const trace::StoppedShort& stop) {
    constexpr std::array reasons{phrases::limitReached, phrases::bodyPinned, phrases::bodyBlocked,
                                 phrases::platformWaits};
    return Message(reasons.at(static_cast<std::size_t>(stop.reason)), nameOf(map, stop.body),
                   asNumber(stop.time));
}

Stage response(const Map& map, const trace::Responded& responded, const PairTrace& pair) {
    constexpr std::array titles{phrases::stageBounce, phrases::stageSlide, phrases::stageStop,
                                phrases::stageRest, phrases::stagePushOut};
    Stage stage{Message(titles.at(static_cast<std::size_t>(responded.outcome))),
                {Message(phrases::normalIs, asDirection(responded.contact.normal))}};
    const auto addChange = [&](const Phrase& what, Quantity (*as)(Vec2), Vec2 before, Vec2 after) {
        stage.lines.emplace_back(what, as(before));
        stage.lines.emplace_back(phrases::velocityBecame, as(after));
    };
    addChange(phrases::velocityWas, asVelocity, responded.beforeA.velocity, responded.afterA.velocity);
    if (responded.beforeA.position != responded.afterA.position) {
        addChange(phrases::positionWas, asPoint, responded.beforeA.position, responded.afterA.position);
    }
    if (responded.beforeB.velocity != responded.afterB.velocity) {
        addChange(phrases::otherVelocityWas, asVelocity, responded.beforeB.velocity,
                  responded.afterB.velocity);
    }
    std::ranges::move(explainMaterial(map, responded), std::back_inserter(stage.lines));
    if (const auto* clamped = pair.first<trace::Clamped>()) {
        stage.lines.emplace_back(phrases::speedClamped, asSpeed(clamped->speed), asSpeed(clamped->limit));
    }
    if (const auto* stop = pair.first<trace::StoppedShort>()) {
        stage.lines.push_back(stopLine(map, *stop));
    }
    if (const auto* stuck = pair.first<trace::Stuck>()) {
        stage.lines.emplace_back(stuck->isPinned ? phrases::bodyCrushed : phrases::bodyStuck,
                                 nameOf(map, stuck->body));
    }
    return stage;
}

Stage server(const Map& map, const Party& a, const Party& b) {
    const auto isFreeBody = [&](const Party& party) {
        const MapObject* object = objectBehind(map, party);
        return object != nullptr && object->isBody() && object->controller.kind == ControllerKind::None;
    };
    return {Message(phrases::stageServer),
            {Message(isFreeBody(a) || isFreeBody(b) ? phrases::notOnServer : phrases::serverHasOwnRules)},
            Stage::Result::Aside};
}

} // namespace carom::stages
