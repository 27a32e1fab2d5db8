#include "core/checks/check_report.h"

#include "core/checks/checks.h"

namespace carom {
namespace {

/// With nothing to stand on yet, there is nothing to say.
bool isSideViewWithoutCharacter(const CheckContext& context) {
    return context.map.settings.world.gravity.z < 0 && !context.solids().empty() &&
           std::ranges::none_of(
               context.map.objects,
               [](const ObjectPtr& object) {
                   return object->isBody() && object->controller.kind != ControllerKind::None;
               });
}

/// False if it was cancelled.
bool surveyReach(const CheckContext& context, CheckReport& survey, Findings& findings,
                 const Progress& progress) {
    if (!context.hasSoundTerrain()) {
        return true;
    }
    if (const ObjectPtr character = sideViewCharacter(context.map)) {
        return SideReach::explore(context.map, character, progress.part(0, 0.7))
            .and_then([&](SideReach reach) {
                return checkJumps(context.map, survey.side.emplace(std::move(reach)), findings,
                                  progress.part(0.7, 1));
            })
            .map([&](std::vector<Shortfall> shortfalls) { survey.shortfalls = std::move(shortfalls); })
            .has_value();
    }
    if (isSideViewWithoutCharacter(context)) {
        findings.notes.emplace_back(phrases::judgedTopDown);
    }
    if (std::optional<FreeSpace> space = FreeSpace::of(context)) {
        checkRoute(context, survey.topDown.emplace(context, std::move(*space)), findings);
    } else {
        findings.notes.emplace_back(phrases::tooIntricate, limits::freeSpaceParts);
    }
    if (!survey.topDown || !survey.topDown->reachesEnd()) {
        return true;
    }
    auto pushes = searchPushes(context.map, [&] { return survey.topDown->route(context.rules); }, progress);
    if (pushes && *pushes) {
        checkPushes(context.map, survey.pushes.emplace(std::move(**pushes)), findings);
    }
    return pushes.has_value();
}

/// False if it was cancelled.
bool surveyGeometry(const Map& map, bool withReach, CheckReport& survey, Findings& findings,
                    const Progress& progress) {
    CheckContext context(map, *survey.rules);
    if (!progress.reach(0.2)) {
        return false;
    }
    if (!context.findNearPairs()) {
        findings.notes.emplace_back(phrases::tooCrowded, limits::nearPairs);
    }
    checkFloors(context, findings);
    checkMarkers(context, findings);
    if (!progress.reach(0.3) ||
        (withReach && !surveyReach(context, survey, findings, progress.part(0.3, 0.7)))) {
        return false;
    }
    constexpr std::array checks{
        checkDiagonalLeaks,     checkThinWalls,      checkHeights,       checkNarrowGaps, checkSeams,
        checkNeedlessObstacles, checkOutsideTerrain, checkCoarseExports, checkBodies,     checkGame};
    bool wasCutShort = false;
    for (std::size_t done = 0; done < checks.size(); ++done) {
        if (!progress.reach(0.7 + 0.3 * static_cast<double>(done) / checks.size())) {
            return false;
        }
        context.renewBudget();
        checks[done](context, findings);
        wasCutShort = wasCutShort || context.isSpent();
    }
    if (wasCutShort) {
        findings.notes.emplace_back(phrases::tooDense, limits::piecesTested);
    }
    return true;
}

Result<CheckReport> runChecks(const Map& map, bool withReach, Findings& findings, const Progress& progress) {
    CheckReport survey;
    checkValues(map, findings);
    if (Result<ServerMap> server = compileServerMap(map, progress.part(0, 0.1))) {
        survey.rules = std::make_shared<ReferenceRules>(std::move(*server));
        if (!surveyGeometry(map, withReach, survey, findings, progress)) {
            return failure(phrases::cancelled);
        }
    } else if (isCancellation(server.error())) {
        return tl::unexpected(server.error());
    } else {
        findings.add({Severity::Error, server.error().cause, {}, map.extent()});
    }
    findings.noteUnlisted();
    survey.problems = errorsFirst(std::move(findings.problems));
    survey.dismissed = std::move(findings.dismissed);
    survey.notes = std::move(findings.notes);
    return survey;
}

} // namespace

Result<CheckReport> checkMap(const Map& map, const Progress& progress) {
    Findings findings(map);
    return runChecks(map, true, findings, progress);
}

bool needsReach(std::string_view code) {
    return code == phrases::endTooRemote.code || code == phrases::platformTooRemote.code ||
           code == phrases::pickupTooRemote.code;
}

ProblemsOfKind checkKind(const Map& map, std::string_view code, bool dismissed) {
    Findings findings(map);
    CheckReport survey = runChecks(map, needsReach(code), findings, {}).value();
    ProblemsOfKind found{std::move(dismissed ? survey.dismissed : survey.problems),
                         findings.countOf(code, dismissed)};
    std::erase_if(found.listed, [&](const Problem& problem) { return problem.code() != code; });
    return found;
}

} // namespace carom
