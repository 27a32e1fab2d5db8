#pragma once

#include "editor/document/document.h"

/// Edits of the selected terrain cells. Afterwards the cells are selected where they went.
namespace carom::editor {

using CellsEdit = std::function<Result<CellEdit>(const Map&)>;

bool isOnSelectedCells(const Document& document, Vec2 point);

/// A preview of a gesture. It selects the objects that the edit adds, or else `keys`.
bool previewCells(Document& document, const QString& name, const Selection& keys, const CellsEdit& edit);

/// The same as one undo step.
bool editCells(Document& document, const QString& name, const Selection& keys, const CellsEdit& edit);

} // namespace carom::editor
