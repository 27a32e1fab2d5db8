#pragma once

#include "editor/files/file_context.h"

namespace carom::editor {

/// Reads a file in the background, and then shows the changes from it to the tab's map.
void compareWithFile(const FileContext& context, MapTab& tab, const QString& path);
/// Asks which file.
void askAndCompare(const FileContext& context, MapTab& tab);

} // namespace carom::editor
