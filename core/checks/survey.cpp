#include "core/checks/survey.h"

#include "core/checks/checks.h"

namespace carom {
namespace {

/// With nothing to stand on yet, there is nothing to say.
bool isSideViewWithoutCharacter(const Site& site) {
    return site.map.settings.world.gravity.z < 0 && !site.solids().empty() &&
           std::ranges::none_of(
               site.map.objects,
               [](const ObjectPtr& object) {
                   return object->isBody() && object->controller.kind != ControllerKind::None;
               });
}

/// False if it was cancelled.
bool surveyReach(const Site& site, Survey& survey, Findings& findings, const Progress& progress) {
    if (!site.hasSoundTerrain()) {
        return true;
    }
    if (const ObjectPtr character = sideViewCharacter(site.map)) {
        return SideReach::explore(site.map, character, progress.part(0, 0.7))
            .and_then([&](SideReach reach) {
                return checkJumps(site.map, survey.side.emplace(std::move(reach)), findings,
                                  progress.part(0.7, 1));
            })
            .map([&](std::vector<Shortfall> shortfalls) { survey.shortfalls = std::move(shortfalls); })
            .has_value();
    }
    if (isSideViewWithoutCharacter(site)) {
        findings.notes.emplace_back(phrases::judgedTopDown);
    }
    if (std::optional<FreeSpace> space = FreeSpace::of(site)) {
        checkRoute(site, survey.topDown.emplace(site, std::move(*space)), findings);
    } else {
        findings.notes.emplace_back(phrases::tooIntricate, limits::freeSpaceParts);
    }
    if (!survey.topDown || !survey.topDown->reachesEnd()) {
        return true;
    }
    auto pushes = searchPushes(site.map, [&] { return survey.topDown->route(site.rules); }, progress);
    if (pushes && *pushes) {
        checkPushes(site.map, survey.pushes.emplace(std::move(**pushes)), findings);
    }
    return pushes.has_value();
}

/// False if it was cancelled.
bool surveyGeometry(const Map& map, bool withReach, Survey& survey, Findings& findings,
                    const Progress& progress) {
    Site site(map, *survey.rules);
    if (!progress.reach(0.2)) {
        return false;
    }
    if (!site.findNearPairs()) {
        findings.notes.emplace_back(phrases::tooCrowded, limits::nearPairs);
    }
    checkFloors(site, findings);
    checkMarkers(site, findings);
    if (!progress.reach(0.3) ||
        (withReach && !surveyReach(site, survey, findings, progress.part(0.3, 0.7)))) {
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
        site.renewBudget();
        checks[done](site, findings);
        wasCutShort = wasCutShort || site.isSpent();
    }
    if (wasCutShort) {
        findings.notes.emplace_back(phrases::tooDense, limits::piecesTested);
    }
    return true;
}

Result<Survey> runChecks(const Map& map, bool withReach, Findings& findings, const Progress& progress) {
    Survey survey;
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

Result<Survey> surveyMap(const Map& map, const Progress& progress) {
    Findings findings(map);
    return runChecks(map, true, findings, progress);
}

bool needsReach(std::string_view code) {
    return code == phrases::endTooRemote.code || code == phrases::platformTooRemote.code ||
           code == phrases::pickupTooRemote.code;
}

ProblemsOfKind surveyKind(const Map& map, std::string_view code, bool dismissed) {
    Findings findings(map);
    Survey survey = runChecks(map, needsReach(code), findings, {}).value();
    ProblemsOfKind found{std::move(dismissed ? survey.dismissed : survey.problems),
                         findings.countOf(code, dismissed)};
    std::erase_if(found.listed, [&](const Problem& problem) { return problem.code() != code; });
    return found;
}

} // namespace carom
