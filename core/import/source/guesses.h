#pragma once

#include "core/import/source/source_level.h"

/// Neither Tiled nor LDtk says what is solid, so these go by the names that people give things.
namespace carom {

/// Sets each part's guess.
void guessUses(SourceLevel& level);

/// The name of a property that is true and marks its owner as solid, such as `collides`; or empty.
std::string solidFlagIn(const Properties& properties);

/// Whether such a property is false, and none is true.
bool isMarkedPassable(const Properties& properties);

/// Whether it is a name for a layer of collisions.
bool soundsSolid(std::string_view name);

/// Whether it is a class for what a player passes through, or starts or ends at.
bool soundsPassable(std::string_view kind);

/// The kind for an object without a class whose name says such a thing, as "coin" for "Gold coin 3"; or
/// empty.
std::string passableKindNamed(std::string_view name);

enum class LevelMark { None, Start, End };

/// Whether an object's class or name calls it the start or the end.
LevelMark markerOf(const SourceObject& object);

} // namespace carom
