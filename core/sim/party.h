#pragma once

#include "core/base/ids.h"

#include <optional>
#include <string>

namespace carom {

/// As the command line names it: "12", or "terrain:COLUMN:ROW".
std::string spell(const Party& party);
std::optional<Party> parseParty(std::string_view text);

} // namespace carom
