#include "core/authority/move_explanation.h"
#include "core/authority/swept_rules.h"
#include "core/checks/checks.h"
#include "core/checks/reach/plug_search.h"
#include "core/checks/reach/top_down_reach.h"
#include "core/checks/rules/gap_fix.h"

namespace carom {
namespace {

using Marker = Vec3 MapSettings::*;

/// The end prefers a place that can be reached from the start.
Result<Patch> moveMarkerClear(const Map& map, Marker marker) {
    return compileServerMap(map).and_then([&](ServerMap server) -> Result<Patch> {
        const ReferenceRules rules(std::move(server));
        const bool isEnd = marker == &MapSettings::endPoint;
        MapSettings settings = map.settings;
        Vec3& point = settings.*marker;
        // The end is judged at its own height.
        Map atHeight = map;
        atHeight.settings.startPoint.y = point.y;
        const std::optional<FreeSpace> space = FreeSpace::of(CheckContext(atHeight, rules));
        const auto other = (isEnd ? settings.startPoint : settings.endPoint).onGround();
        const auto part = space ? space->partAt(other) : std::nullopt;
        const auto region = part ? std::optional(space->regionOf(*part)) : std::nullopt;
        const auto clear = space ? space->nearestTo(point.onGround(), region) : std::nullopt;
        if (!clear) {
            return failure(phrases::noRoomToMove, isEnd ? phrases::theEnd : phrases::theStart);
        }
        point = {clear->x, point.y, clear->z};
        return changeSettings(map, std::move(settings));
    });
}

Fix markerFix(const Phrase& label, Marker marker) {
    return plainFix(label, [marker](const Map& map) { return moveMarkerClear(map, marker); });
}

Aabb squareAround(const Vec3& point, double radius) {
    return Aabb::around(point.onGround(), {radius, radius});
}

/// Adds what stops a player who walks straight at the end from the nearest place in reach.
Message withWallInTheWay(Message message, const CheckContext& context, const TopDownReach& reach) {
    const Vec2 end = context.map.settings.endPoint.onGround();
    const std::optional<Vec2> nearest = reach.space().nearestTo(end, reach.startRegion());
    if (!nearest) {
        return message;
    }
    const auto [verdict, stop] =
        sweptMove(context.rules, context.lifted(*nearest), context.lifted(end), context.radius);
    return verdict.ruling == Ruling::Free
               ? message
               : Message(phrases::endBehindWall, message, culpritOf(context.rules, verdict),
                         roundShown(stop.x), roundShown(stop.z));
}

} // namespace

void checkMarkers(const CheckContext& context, Findings& findings) {
    if (!context.hasSoundTerrain()) {
        return;
    }
    for (const auto& [marker, phrase] : {std::pair{&MapSettings::startPoint, phrases::startBlocked},
                                         {&MapSettings::endPoint, phrases::endBlocked}}) {
        const Vec3& point = context.map.settings.*marker;
        const Verdict verdict = context.rules.stand(point, context.radius);
        if (verdict.ruling == Ruling::Free) {
            continue;
        }
        std::vector<ObjectPtr> objects;
        if (verdict.ruling == Ruling::Obstacle) {
            objects = {context.rules.obstacleAt(point, context.radius)->source};
            if (isFloorInTheWay(context, *objects[0])) {
                continue;
            }
        }
        const Message::Value culprit =
            objects.empty() ? culpritOf(context.rules, verdict) : objects[0]->label();
        findings.warn(Message(phrase, context.radius, culprit), objects, squareAround(point, context.radius),
                      {markerFix(phrases::fixMoveClear, marker)});
    }
}

void reportPlug(const Map& map, std::string_view code, const ObjectPtr& goal, const Encounter& plug,
                Findings& findings) {
    const ObjectPtr body = map.find(plug.body);
    const Vec2 at = plug.bounds.centre();
    findings.warn(Message(Phrase{code, phrases::goalPlugged.english},
                          goal ? goal->label() : Message::valueOf(phrases::theEnd), body->label(),
                          roundShown(at.x), roundShown(at.z)),
                  goal ? std::vector{goal, body} : std::vector{body}, plug.bounds.merged(body->extent()),
                  {plainFix(phrases::fixDeleteBody, [key = body->key](const Map& now) {
                      return removeObjects(now, std::array{key});
                  })});
}

void checkPushes(const Map& map, const PushFindings& pushes, Findings& findings) {
    if (pushes.verdict == PushFindings::Verdict::Plugged) {
        reportPlug(map, phrases::endCutOff.code, nullptr, pushes.plug, findings);
    } else if (pushes.verdict == PushFindings::Verdict::Undecided) {
        findings.notes.emplace_back(phrases::bodiesUndecided, phrases::theEnd);
    }
}

void checkRoute(const CheckContext& context, const TopDownReach& reach, Findings& findings) {
    const Vec3& end = context.map.settings.endPoint;
    // An end that is free at its own height, on a roof say, may still be out of reach at the start's.
    const bool isAboveSolid = reach.startRegion() && !reach.endRegion() &&
                              context.rules.stand(end, context.radius).ruling == Ruling::Free;
    if (isAboveSolid) {
        findings.warn(withWallInTheWay(Message(phrases::endCutOff, context.radius), context, reach), {},
                      squareAround(end, context.radius), {});
    }
    if (!reach.isCutOff()) {
        return;
    }
    const auto neck = findBottleneck(context, context.map.settings.startPoint.onGround(), end.onGround());
    std::vector fixes{markerFix(phrases::fixMoveInReach, &MapSettings::endPoint)};
    if (!neck || neck->gap.width < unnoticed) {
        const Message cutOff =
            neck ? Message(phrases::endWalledOff) : Message(phrases::endCutOff, context.radius);
        findings.warn(withWallInTheWay(cutOff, context, reach), {}, squareAround(end, context.radius),
                      std::move(fixes));
        return;
    }
    const auto& [a, b, gap] = *neck;
    const std::optional<DrawnGap> drawn = DrawnGaps(context).between(*a, *b);
    std::vector<Fix> openings = gapFixes(context, *a, *b, drawn);
    std::ranges::move(fixes, std::back_inserter(openings));
    findings.warn(Message(drawn ? phrases::endBehindExportedGap : phrases::endBehindGap, a->label(),
                          b->label(), roundShown(gap.place.centre().x), roundShown(gap.place.centre().z),
                          roundEdited(gap.width), context.roomNeeded(*a, *b)),
                  objectsOf(*a, *b), gap.place, std::move(openings));
}

} // namespace carom
