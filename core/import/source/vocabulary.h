#pragma once

#include "core/import/source/source_level.h"

/// What the names and properties in a level say about collisions.
namespace carom {

enum class Meaning {
    None,
    /// A coin, a trigger, a decoration.
    Passable,
    /// A background, which reuses the tiles of solid layers.
    Backdrop,
    Ladder,
    OneWay,
    /// The level says outright that it collides.
    Collision,
    /// These name things that are usually solid, but also pictures of them.
    Wall,
    Platform,
    /// The level's edge, or else only the camera's.
    Bounds,
};

/// Of a class, an entity or an IntGrid value. The last word says what it is, so WallText is no wall.
Meaning meaningOfKind(std::string_view name);
Meaning meaningOfLayerName(std::string_view name);

inline bool isPassable(Meaning meaning) {
    return meaning == Meaning::Passable || meaning == Meaning::Backdrop;
}

/// Whether a layer's name has the word "collision" or "collider" itself.
bool namesCollisions(std::string_view name);
/// Solid in a side view, and walked on from above.
bool soundsLikeGround(std::string_view name);
bool soundsLikeForeground(std::string_view name);
/// Whether it is a name for a layer that only a view from above has.
bool soundsTopDown(std::string_view name);
/// Whether it is a name for a property that only a side view has.
bool soundsLikeJumping(std::string_view name);

/// The kind for an object without a class whose name says that it is passable, as "coin" for "Gold coin 3";
/// or empty.
std::string passableKindNamed(std::string_view name);

/// What a property such as `collides` or `oneWay` says of its owner.
struct SolidityMark {
    /// LeftOut stands for "not solid".
    PartUse use = PartUse::Solid;
    std::string property;
    /// It gives a physics engine's body type, which a coin has too.
    bool isBodyType = false;
    bool isDynamic = false;
};

/// The value may be a flag, a number or a text.
std::optional<SolidityMark> markIn(const Properties& properties);

/// How surely an object is where the player starts, from not at all upwards.
enum class StartRank { None, Spawn, Start, PlayerStart, Hero };

StartRank startRankOf(std::string_view className, std::string_view name);
bool isCalledEnd(std::string_view name);

/// In lower case and without separators or digits: "Is_Solid 2" is "issolid".
std::string lettersOf(std::string_view name);

} // namespace carom
