#pragma once

#include "core/map/import_record.h"

/// The extra keys and comments of a team's Unity exporter. An update takes those that have changed.
namespace carom {

Digests keyDigestsOf(const MapObject& object);
Digests keyDigestsOf(const MapSettings& settings);

/// `was` are the digests of the last import, and `theirs` is from the new one.
void takeChangedKeys(MapObject& mine, const Digests& was, const MapObject& theirs);
void takeChangedKeys(MapSettings& mine, const Digests& was, const MapSettings& theirs);

} // namespace carom
