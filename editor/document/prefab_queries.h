#pragma once

#include "editor/document/document.h"

namespace carom::editor {

/// A starter's name is translated until the user changes it.
QString prefabName(const Prefab& prefab);

/// The prefab that the tools place. Never null.
PrefabPtr prefabToPlace(const Document& document);

/// The ids that the selected objects are linked to, sorted. The map may lack some of those prefabs.
std::vector<std::string> selectedPrefabIds(const Document& document);

} // namespace carom::editor
