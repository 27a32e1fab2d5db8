#include "core/base/limits.h"
#include "core/checks/check_report.h"
#include "core/checks/check_table.h"
#include "core/checks/rules/doorways/room_check.h"
#include "core/checks/rules/routes/jump_check.h"
#include "core/checks/rules/routes/marker_check.h"
#include "core/checks/rules/routes/route_check.h"

#include <algorithm>
#include <array>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase judgedTopDown{"judged-top-down", CAROM_TEXT("core", "This side view has no platformer, so the way to the end was judged top-down. Place a character to have its jumps checked.")};
// clang-format on
} // namespace phrases

namespace {

/// False for a map with no solids yet, so that a new map gets no note.
bool isSideViewWithoutCharacter(const CheckContext& context) {
    return context.map.settings.world.gravity.z < 0 && !context.solids().empty() &&
           std::ranges::none_of(
               context.map.objects,
               [](const ObjectPtr& object) {
                   return object->isBody() && object->controller.kind != ControllerKind::None;
               });
}

/// False if it was cancelled.
bool checkReach(const CheckContext& context, CheckReport& report, Findings& findings,
                const Progress& progress) {
    if (!context.hasSoundTerrain()) {
        return true;
    }
    if (const ObjectPtr character = sideViewCharacter(context.map)) {
        return SideReach::explore(context.map, character, progress.part(0, 0.7))
            .and_then([&](SideReach reach) {
                return checkJumps(context, report.side.emplace(std::move(reach)), findings,
                                  progress.part(0.7, 1));
            })
            .map([&](std::vector<Shortfall> shortfalls) { report.shortfalls = std::move(shortfalls); })
            .has_value();
    }
    if (isSideViewWithoutCharacter(context)) {
        findings.notes.emplace_back(phrases::judgedTopDown);
    }
    if (std::optional<FreeSpace> space = FreeSpace::of(context)) {
        checkRoute(context, report.topDown.emplace(context, std::move(*space)), findings);
        checkMarkerRoutes(context, *report.topDown, findings);
        checkRooms(context, *report.topDown, findings);
    } else {
        findings.notes.emplace_back(phrases::tooIntricate, limits::freeSpaceParts);
    }
    if (!report.topDown || !report.topDown->reachesEnd()) {
        return true;
    }
    auto pushes = searchPushes(context.map, [&] { return report.topDown->route(context.rules); }, progress);
    if (pushes && *pushes) {
        checkPushes(context.map, report.pushes.emplace(std::move(**pushes)), findings);
    }
    return pushes.has_value();
}

constexpr std::array reachCodes{phrases::endTooRemote.code, phrases::platformTooRemote.code,
                                phrases::pickupTooRemote.code, phrases::markerTooRemote.code,
                                phrases::roomDoorwayNarrow.code};

} // namespace

const Check reachCheck = SearchCheck{checkReach, reachCodes};

} // namespace carom
