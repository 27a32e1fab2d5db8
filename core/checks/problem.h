#pragma once

#include "core/base/message.h"
#include "core/map/map.h"

#include <span>
#include <vector>

namespace carom {

/// An error means that the server would refuse, crash on or misread the map.
enum class Severity { Warning, Error };

struct Problem {
    Severity severity = Severity::Warning;
    /// Its phrase's code is the problem's code.
    Message message;
    std::vector<ObjectPtr> objects = {};
};

/// Errors first.
std::vector<Problem> findProblems(const Map& map);

bool hasErrors(std::span<const Problem> problems);

} // namespace carom
