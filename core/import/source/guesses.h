#pragma once

#include "core/import/source/source_level.h"

/// Neither Tiled nor LDtk has a field for what is solid. So this weighs what a level says in names,
/// properties and collision shapes, and guesses only if that is nothing.
namespace carom {

/// Sets each part's guess.
void guessUses(SourceLevel& level);

/// Whether a part that is new in a layer keeps its own guess, though the user gave the rest of the layer this
/// use. A new ladder is not made solid for lying among walls, nor a new wall a sensor for lying among coins.
bool standsApartFrom(PartUse layerUse, const Part& part);

/// The object that most surely marks where the player starts, or ends; null if there is none.
const SourceObject* startOf(const SourceLevel& level);
const SourceObject* endOf(const SourceLevel& level);

/// The start, if it is the player's own figure and not only a point or an area to appear in.
const SourceObject* heroOf(const SourceLevel& level);

} // namespace carom
