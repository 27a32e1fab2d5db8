#pragma once

#include "core/checks/check_report.h"
#include "tests/support/random_level.h"

namespace carom::test {

/// A map and its survey, which follows each fix.
struct Surveyed {
    explicit Surveyed(Map checked) : map(std::move(checked)), survey(*checkMap(map)) {}
    Surveyed(const Scene& scene, Vec2 start, Vec2 end) : Surveyed(withMarkers(scene.map(), start, end)) {}

    static Map withMarkers(Map map, Vec2 start, Vec2 end) {
        map.settings.startPoint = {start.x, 0, start.z};
        map.settings.endPoint = {end.x, 0, end.z};
        return map;
    }

    std::string codes() const {
        std::string listed;
        for (const Problem& problem : survey.problems) {
            listed += (listed.empty() ? "" : " ") + std::string(problem.code());
        }
        return listed;
    }

    std::string sentence(std::size_t problem = 0) const {
        return describe(survey.problems.at(problem).message);
    }

    Surveyed after(const Patch& patch) const {
        Map changed = map;
        applyPatch(patch, changed);
        return Surveyed(std::move(changed));
    }

    /// With one of the first problem's fixes made.
    Surveyed fixed(std::size_t fix = 0) const {
        return after(survey.problems.at(0).fixes.at(fix).make(map).value().patch);
    }

    Map map;
    CheckReport survey;
};

} // namespace carom::test
