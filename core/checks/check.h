#pragma once

#include "core/base/progress.h"
#include "core/checks/check_context.h"
#include "core/checks/findings.h"
#include "core/checks/fixes.h"

#include <span>
#include <string_view>
#include <variant>

namespace carom {

struct CheckReport;

/// Reads only the map's values. It must be quick, since it also runs before each export and when a server
/// loads a map.
using ValueCheck = void (*)(const Map& map, Findings& findings);

/// Also sees the map as it is exported, so it is skipped for a map that cannot be.
using GeometryCheck = void (*)(const CheckContext& context, Findings& findings);

/// A geometry check that may take seconds. It can be cancelled, and leaves its results in the report for the
/// editor to draw.
struct SearchCheck {
    /// False if it was cancelled.
    bool (*run)(const CheckContext& context, CheckReport& report, Findings& findings,
                const Progress& progress);
    /// The codes of its problems. Fixing all problems of another code skips the search.
    std::span<const std::string_view> codes;
};

/// What a file in rules/ defines, and check_table.h lists. The function's signature tells the kind.
using Check = std::variant<ValueCheck, GeometryCheck, SearchCheck>;

} // namespace carom
