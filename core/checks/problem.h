#pragma once

#include "core/base/message.h"
#include "core/map/patch.h"

#include <span>
#include <vector>

namespace carom {

/// An error means that the server would refuse, crash on or misread the map.
enum class Severity { Warning, Error };

/// A fix's edit, and what the user should know of it.
struct FixResult {
    Patch patch;
    std::vector<Message> notes = {};
};

struct Fix {
    Phrase label;
    /// Takes the map that was checked, or that map after other fixes.
    std::function<Result<FixResult>(const Map&)> make;
    /// Another way to the same end, if there is one. makeFixes takes it when it closes less of the map.
    std::function<Result<FixResult>(const Map&)> alternative = {};
};

struct Problem {
    Severity severity = Severity::Warning;
    /// Its phrase's code is the problem's code.
    Message message;
    std::vector<ObjectPtr> objects = {};
    /// Where to look. A problem of the file's spelling has no place.
    std::optional<Aabb> place = {};
    /// The likeliest first.
    std::vector<Fix> fixes = {};
    /// Tells apart several problems with the same code and objects, so that each can be dismissed alone.
    std::string instance = {};

    std::string_view code() const { return message.phrase.code; }
};

bool hasErrors(std::span<const Problem> problems);
/// Otherwise it keeps their order.
std::vector<Problem> errorsFirst(std::vector<Problem> problems);

} // namespace carom
