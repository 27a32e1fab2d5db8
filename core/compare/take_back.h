#pragma once

#include "core/compare/changes.h"

/// The edits behind MapChange::takeBack. Each makes one part of a map as it was in `old`.
namespace carom {

using TakeBack = std::function<Result<Patch>(const Map&)>;
using OldMap = std::shared_ptr<const Map>;

TakeBack takingBackObject(const OldMap& old, const ObjectChange& change);
TakeBack takingBackCells(std::vector<CellChange> cells);
/// The cells that both grids have stay as they are.
TakeBack takingBackGrid(const OldMap& old);
/// Its instances follow.
TakeBack takingBackPrefab(const OldMap& old, const std::string& id);
/// `place` is among the old rules, or past them for a rule that was added. `now` is null for a removed one.
TakeBack takingBackRule(const OldMap& old, std::size_t place, const Rule* now);
TakeBack takingBackSetting(const OldMap& old, std::function<void(MapSettings&, const MapSettings&)> take);
TakeBack takingBackConflict(const ConflictPtr& conflict, bool wasAdded);

} // namespace carom
