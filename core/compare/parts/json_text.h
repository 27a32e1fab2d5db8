#pragma once

#include <string>
#include <string_view>

/// The values of unknown keys, which a map keeps as JSON text.
namespace carom {

/// The order of keys and the spelling of numbers do not count.
bool isSameJsonText(std::string_view a, std::string_view b);

/// Merges objects key by key, at any depth. False if the edits clash, which leaves `ours` as it was.
bool mergeJsonText(std::string& ours, std::string_view base, std::string_view theirs);

} // namespace carom
