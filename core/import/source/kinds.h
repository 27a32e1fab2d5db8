#pragma once

#include "core/import/source/level_builder.h"

/// Sorts objects and tiles into parts, so that all in a part are alike in what the level says of them.
namespace carom {

/// An object, a tile, or some of a tile's collision shapes.
struct LevelThing {
    std::string className;
    std::string name = {};
    /// Never null.
    const Properties* properties = nullptr;
    /// Its tile has collision shapes.
    bool hasShapes = false;
    /// Each of them is marked as not solid.
    bool hasOnlyPassableShapes = false;
    bool isTileObject = false;
};

/// The index of its part in this layer. `formerKind` is what formerKindOf gives.
std::size_t partOfThing(LevelBuilder& builder, const Part& layer, const LevelThing& thing,
                        const std::string& formerKind);

/// The same for a tile that has no class and no collision shapes. If no property says whether it collides,
/// the names of its properties are its kind, so that the user can choose by them.
std::size_t partOfPlainTile(LevelBuilder& builder, const Part& layer, const Properties& properties,
                            const std::string& formerKind);

/// For such a kind, the name of each property alone: "with a and b" gives "with a" and "with b". Otherwise
/// none.
std::vector<std::string> propertyKindsIn(std::string_view kind);

/// The kind that Carom 1.0.0 gave it, by which that release's maps remember choices. `unread` names the
/// properties that it did not see.
std::string formerKindOf(const LevelThing& thing, const std::set<std::string>& unread = {});

} // namespace carom
