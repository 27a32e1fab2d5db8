#pragma once

#include "editor/document/document.h"

/// Objects and cells to and from the clipboard. The text is made and read with runAndWait.
namespace carom::editor {

/// Copies the selected objects, with these cells if there are any. If memory runs out, it says so through
/// the document and returns false.
bool copyToClipboard(Document& document, const std::optional<CellBlock>& cells = {});
Result<Map> clippingOnClipboard();

} // namespace carom::editor
