#include "core/checks/rules/routes/route_check.h"

#include "core/authority/move_explanation.h"
#include "core/authority/swept_rules.h"
#include "core/base/server_phrases.h"
#include "core/checks/check.h"
#include "core/checks/reach/plug_search.h"
#include "core/checks/reach/top_down_reach.h"
#include "core/checks/rules/doorways/room_check.h"
#include "core/checks/rules/geometry/gap_fix.h"
#include "core/checks/rules/routes/endpoint_check.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase endWalledOff{"end-unreachable", CAROM_TEXT("core", "The end cannot be reached: it is walled off from the start, with no gap.")};
constexpr Phrase endBehindWall{"end-unreachable", CAROM_TEXT("core", "%1 Where a player comes nearest, %2 is in the way at %3.")};
constexpr Phrase endBehindGap{"end-unreachable", CAROM_TEXT("core", "The end cannot be reached: the gap between %1 and %2 at %3 is %4 wide, and the player needs %5.")};
constexpr Phrase endBehindExportedGap{"end-unreachable", CAROM_TEXT("core", "The end cannot be reached: the exported boxes of %1 and %2 leave a gap of %4 at %3, and the player needs %5.")};
constexpr Phrase endBehindDoorway{"end-unreachable", CAROM_TEXT("core", "The end cannot be reached: the doorway in %1 is too narrow.")};
constexpr Phrase goalPlugged{"end-unreachable", CAROM_TEXT("core", "The character cannot reach %1: %2 jams the way at %3.")};
constexpr Phrase fixDeleteBody{"delete-body", CAROM_TEXT("core", "Delete body")};
// clang-format on
} // namespace phrases

namespace {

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
               : Message(phrases::endBehindWall, message, blockerOf(context.rules, verdict),
                         asPoint(stop.onGround()));
}

} // namespace

void reportPlug(const Map& map, std::string_view code, const ObjectPtr& goal, const BodyContact& plug,
                Findings& findings) {
    const ObjectPtr body = map.find(plug.body);
    const Vec2 at = plug.bounds.centre();
    findings.warn(
        Message(Phrase{code, phrases::goalPlugged.english},
                goal ? goal->label() : Message::valueOf(phrases::theEnd), body->label(), asPoint(at)),
        goal ? std::vector{goal, body} : std::vector{body}, plug.bounds.merged(body->extent()),
        {plainFix(phrases::fixDeleteBody,
                  [key = body->key](const Map& now) { return removeObjects(now, std::array{key}); })});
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
        findings.warn(withWallInTheWay(Message(phrases::endCutOff, asLength(context.radius)), context, reach),
                      {}, squareAround(end, context.radius), {});
    }
    if (!reach.isCutOff()) {
        return;
    }
    const auto neck = findBottleneck(context, context.map.settings.startPoint.onGround(), end.onGround());
    std::vector fixes{endpointFix(phrases::fixMoveInReach, &MapSettings::endPoint)};
    if (!neck || neck->gap.width < roundingError) {
        const Message cutOff =
            neck ? Message(phrases::endWalledOff) : Message(phrases::endCutOff, asLength(context.radius));
        findings.warn(withWallInTheWay(cutOff, context, reach), {}, squareAround(end, context.radius),
                      std::move(fixes));
        return;
    }
    const auto& [a, b, gap] = *neck;
    if (const Problem* doorway = narrowOpeningBetween(*a, *b, findings)) {
        fixes.insert(fixes.begin(), doorway->fixes.begin(), doorway->fixes.end());
        findings.warn(Message(phrases::endBehindDoorway, a->label()), objectsOf(*a, *b), gap.place,
                      std::move(fixes));
        return;
    }
    const std::optional<DrawnGap> drawn = DrawnGaps(context).between(*a, *b);
    std::vector<Fix> openings = gapFixes(context, *a, *b, drawn);
    std::ranges::move(fixes, std::back_inserter(openings));
    const double needed = context.roomNeeded(*a, *b);
    findings.warn(Message(drawn ? phrases::endBehindExportedGap : phrases::endBehindGap, a->label(),
                          b->label(), asPoint(gap.place.centre()), asLength(gap.width, needed),
                          asLength(needed, gap.width)),
                  objectsOf(*a, *b), gap.place, std::move(openings));
}

} // namespace carom
