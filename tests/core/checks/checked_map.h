#pragma once

#include "core/checks/check_report.h"
#include "tests/support/random_level.h"

namespace carom::test {

/// A map and the report of its checks.
struct CheckedMap {
    explicit CheckedMap(Map checked) : map(std::move(checked)), report(*checkMap(map)) {}
    CheckedMap(const Scene& scene, Vec2 start, Vec2 end)
        : CheckedMap(withEndpoints(scene.map(), start, end)) {}

    static Map withEndpoints(Map map, Vec2 start, Vec2 end) {
        map.settings.startPoint = {start.x, 0, start.z};
        map.settings.endPoint = {end.x, 0, end.z};
        return map;
    }

    std::string codes() const {
        std::string listed;
        for (const Problem& problem : report.problems) {
            listed += (listed.empty() ? "" : " ") + std::string(problem.code());
        }
        return listed;
    }

    std::string sentence(std::size_t problem = 0) const {
        return describe(report.problems.at(problem).message);
    }

    CheckedMap after(const Patch& patch) const {
        Map changed = map;
        applyPatch(patch, changed);
        return CheckedMap(std::move(changed));
    }

    /// With one of the first problem's fixes made.
    CheckedMap fixed(std::size_t fix = 0) const {
        return after(report.problems.at(0).fixes.at(fix).make(map).value().patch);
    }

    Map map;
    CheckReport report;
};

} // namespace carom::test
