#include "core/explain/explanation_stages.h"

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
    return {Message(phrases::stageBroad), {Message(phrases::boxesMeet, briefly(shared.centre()))}};
}

Stage test(const trace::Tested& tested) {
    const double gap = tested.found.gap;
    Stage stage{
        Message(tested.kind == trace::TestKind::Sweep ? phrases::stageSweep : phrases::stageOverlap,
                shapeName(tested.pieceA), shapeName(tested.pieceB)),
        {Message(phrases::nearestPoint, briefly(tested.found.point)),
         Message(gap < 0 ? phrases::depthAt : phrases::gapAt, briefly(std::abs(gap)), briefly(tested.time))}};
    if (tested.impactTime) {
        stage.lines.emplace_back(phrases::touchesAt, briefly(*tested.impactTime));
    }
    return stage;
}

Stage miss(const Approach& closest) {
    Stage stage = test(*closest.test);
    if (closest.test->kind == trace::TestKind::Sweep) {
        stage.lines.emplace_back(phrases::closestAt, briefly(closest.gap), briefly(closest.time));
    }
    stage.result = Stage::Result::Ended;
    return stage;
}

Stage probe(const trace::Probed& probed) {
    return {Message(phrases::stageProbe), {Message(phrases::groundBelow, briefly(probed.distance))}};
}

Stage audit(const Tunnelling& tunnelling) {
    return {Message(phrases::stageAudit),
            {Message(phrases::leapOf, briefly(tunnelling.leap)),
             Message(phrases::wouldTouchAt, briefly(tunnelling.time), briefly(tunnelling.point))},
            Stage::Result::Ended};
}

Message stopLine(const Map& map, const trace::StoppedShort& stop) {
    constexpr std::array reasons{phrases::limitReached, phrases::bodyPinned, phrases::bodyBlocked,
                                 phrases::platformWaits};
    return Message(reasons.at(static_cast<std::size_t>(stop.reason)), nameOf(map, stop.body),
                   briefly(stop.time));
}

Stage response(const Map& map, const trace::Responded& responded, const PairTrace& pair) {
    constexpr std::array titles{phrases::stageBounce, phrases::stageSlide, phrases::stageStop,
                                phrases::stageRest, phrases::stagePushOut};
    Stage stage{Message(titles.at(static_cast<std::size_t>(responded.outcome))),
                {Message(phrases::normalIs, briefly(responded.contact.normal))}};
    const auto addChange = [&](const Phrase& what, Vec2 before, Vec2 after) {
        stage.lines.emplace_back(what, briefly(before));
        stage.lines.emplace_back(phrases::velocityBecame, briefly(after));
    };
    addChange(phrases::velocityWas, responded.beforeA.velocity, responded.afterA.velocity);
    if (responded.beforeA.position != responded.afterA.position) {
        addChange(phrases::positionWas, responded.beforeA.position, responded.afterA.position);
    }
    if (responded.beforeB.velocity != responded.afterB.velocity) {
        addChange(phrases::otherVelocityWas, responded.beforeB.velocity, responded.afterB.velocity);
    }
    if (const auto* clamped = pair.first<trace::Clamped>()) {
        stage.lines.emplace_back(phrases::speedClamped, briefly(clamped->speed), briefly(clamped->limit));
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
