#pragma once

#include "core/base/limits.h"

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace carom {

/// How a move is judged. Standing is the same under both.
enum class RuleSet { Reference, Swept };

/// As files and the command line spell it.
constexpr std::string_view spellRuleSet(RuleSet rules) {
    return rules == RuleSet::Swept ? "swept" : "reference";
}

/// What the team's server does. The defaults are those of the plain Go server.
struct ServerSettings {
    RuleSet rules = RuleSet::Reference;
    /// Metres between the samples of a move, at most. The swept rules take no samples.
    double stride = 0.2;
    /// It refuses a terrain with more cells.
    std::int64_t maxCells = 10'000;

    /// The most cells that both the server and Carom accept.
    std::int64_t cellLimit() const { return std::min(maxCells, limits::terrainCells); }

    friend bool operator==(const ServerSettings&, const ServerSettings&) = default;
};

} // namespace carom
