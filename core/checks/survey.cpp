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
        Result<SideReach> reach = SideReach::explore(site.map, character, progress);
        if (reach) {
            checkJumps(site.map, survey.side.emplace(std::move(*reach)), findings);
        }
        return reach.has_value();
    }
    if (isSideViewWithoutCharacter(site)) {
        findings.notes.emplace_back(phrases::judgedTopDown);
    }
    if (std::optional<FreeSpace> space = FreeSpace::of(site)) {
        checkRoute(site, survey.topDown.emplace(site, std::move(*space)), findings);
    } else {
        findings.notes.emplace_back(phrases::tooIntricate, limits::freeSpaceParts);
    }
    return true;
}

/// False if it was cancelled.
bool surveyGeometry(const Map& map, Survey& survey, Findings& findings, const Progress& progress) {
    Site site(map, *survey.rules);
    if (!progress.reach(0.2)) {
        return false;
    }
    if (!site.findNearPairs()) {
        findings.notes.emplace_back(phrases::tooCrowded, limits::nearPairs);
    }
    checkFloors(site, findings);
    checkMarkers(site, findings);
    if (!progress.reach(0.3) || !surveyReach(site, survey, findings, progress.part(0.3, 0.7))) {
        return false;
    }
    constexpr std::array checks{
        checkDiagonalLeaks,     checkThinWalls,      checkHeights,       checkNarrowGaps, checkSeams,
        checkNeedlessObstacles, checkOutsideTerrain, checkCoarseExports, checkBodies,     checkGame};
    for (std::size_t done = 0; done < checks.size(); ++done) {
        if (!progress.reach(0.7 + 0.3 * static_cast<double>(done) / checks.size())) {
            return false;
        }
        checks[done](site, findings);
    }
    return true;
}

} // namespace

Result<Survey> surveyMap(const Map& map, const Progress& progress) {
    Survey survey;
    Findings findings(map);
    checkValues(map, findings);
    if (Result<ServerMap> server = compileServerMap(map, progress.part(0, 0.1))) {
        survey.rules = std::make_shared<ReferenceRules>(std::move(*server));
        if (!surveyGeometry(map, survey, findings, progress)) {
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

} // namespace carom
