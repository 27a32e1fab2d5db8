#pragma once

#include "core/import/convert/obstacle_maker.h"

/// What converting a game engine's scene takes that a level of tiles does not: heights, and a start on a
/// floor.
namespace carom {

/// A floor in its type's colour could not be told from the walls on it, least of all where storeys are
/// stacked.
inline constexpr Colour sceneFloorColour{0x2E3440};

/// Gives a pattern the source object's heights and mass. `map` has its start's height already.
void takeSceneTraits(const SourceObject& source, const Map& map, MadeObstacle& pattern);

/// Makes a body collide with nothing if it stands on a solid that is in the player's way, such as a higher
/// floor. Bodies have no height, so a run would find it inside that solid and throw it out.
void setApartRaisedBodies(std::deque<MadeObstacle>& made, const Map& map);

/// Puts what the player cannot meet first, and then the rest from the lowest up, so that no floor is drawn
/// over what stands on it.
void sortFromTheFloorUp(std::deque<MadeObstacle>& made, const Map& map);

/// Sets the height of the start and the end, and records it for a later update.
void standOnFloor(const SceneStart& scene, Map& map, ImportRecord& record);

/// Records the start and the end where the scene marks them, and says so.
void recordSceneMarks(const SceneStart& scene, ImportRecord& record, std::vector<Message>& notes);

/// If the floor has moved since `last`, takes the start and the end to the new one.
void followFloor(Map& map, const ImportRecord& last, const Map& fresh);

} // namespace carom
