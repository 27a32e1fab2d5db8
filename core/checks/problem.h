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
    std::function<Result<FixResult>(const Map&)> otherwise = {};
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
    /// Tells it from others of its code about the same objects, where there can be several.
    std::string instance = {};

    std::string_view code() const { return message.phrase.code; }
};

/// Only the quick checks, of the map's values; errors first. See checkMap for those of its geometry.
std::vector<Problem> findProblems(const Map& map);

bool hasErrors(std::span<const Problem> problems);
/// Otherwise it keeps their order.
std::vector<Problem> errorsFirst(std::vector<Problem> problems);

/// False for an error, and for a problem of the file's spelling, which saving mends.
bool canBeDismissed(const Problem& problem);
/// A warning is dismissed when one of its objects lists it; or the map does, if it has no objects. The
/// entry is `code@instance`, or a bare code for every instance.
bool isDismissed(const Map& map, const Problem& problem);
Result<Patch> setDismissed(const Map& map, std::span<const Problem> problems, bool dismissed);

/// Objects and cells: what the time of a check grows with.
std::size_t sizeToCheck(const Map& map);

/// Makes the fixes one after another, as one edit. It fails only if none of them can be made. With `weighs`,
/// it takes the gentler of a fix's two ways.
Result<FixResult> makeFixesInTurn(const Map& map, std::span<const Fix> fixes, bool weighs);
/// The same, and notes what a player can no longer reach.
Result<FixResult> makeFixes(const Map& map, std::span<const Fix> fixes);

} // namespace carom
