#pragma once

#include "editor/files/file_context.h"

namespace carom::editor {

/// Runs the map at five times the speed, lists the pairs that tunnel, and offers to show one in a new tab.
void runStressTest(const FileContext& context, MapTab& tab);

} // namespace carom::editor
