#pragma once

#include "core/output/output.h"

namespace carom::editor {

/// What to do if an output's file already exists.
enum class Overwrite {
    /// Follow the output rule, so that an earlier output is replaced without a question.
    ByRule,
    /// The user has just picked the name, so ask even if the rule allows replacing the file.
    Confirm,
    /// The user has agreed to replace the file.
    Agreed
};

/// Call it before writing. With Confirm it refuses any existing file, with the rule's own reason if there is
/// one, so that refuseOrAskToReplace asks a single question.
Result<void> checkOverwrite(const Output& output, const Map& map, Overwrite overwrite);

} // namespace carom::editor
