#pragma once

#include "core/map/edit/edits.h"

/// Edits that move, turn and arrange objects. Sprites and paths go with them.
namespace carom {

enum class Axis { X, Z };
enum class Side { Min, Middle, Max };

/// None when there are no such objects.
Aabb extentOf(const Map& map, std::span<const ObjectKey> keys);

/// Moves objects whose extent is `from` to `to`. The edges of boxes that lie on `from` copy those of
/// `to` exactly, so that a snapped seam is flush.
Result<Patch> moveFlush(const Map& map, std::span<const ObjectKey> keys, const Aabb& from, const Aabb& to);

/// Scales what lies in `from` to fill `to`, with the same exact edges. Circles and masks keep their
/// proportions, rotated boxes their angle, and walls their thickness and the widths of their openings.
/// An instance that is scaled evenly grows in every length, those of its walls too.
Result<Patch> stretchObjects(const Map& map, std::span<const ObjectKey> keys, const Aabb& from,
                             const Aabb& to);

/// For an object that is one box: gives the box this size along its own axes, and moves its centre by
/// `shift`.
Result<Patch> resizeBox(const Map& map, ObjectKey key, Vec2 size, Vec2 shift);

/// Counter-clockwise. A box that ends along the axes is plain bounds again. Masks take only quarter turns.
Result<Patch> rotateObjects(const Map& map, std::span<const ObjectKey> keys, Vec2 pivot, double degrees);

/// Mirrors the objects within their common extent.
Result<Patch> flipObjects(const Map& map, std::span<const ObjectKey> keys, Axis axis);

/// Degrees from -180, exclusive, to 180, rounded as edited numbers are.
double principalAngle(double degrees);
/// Such an object turns only by quarters.
bool hasMask(const ObjectPtr& object);

/// These two move a group that is selected as one in one piece, unless it is `entered`.
Result<Patch> alignObjects(const Map& map, std::span<const ObjectKey> keys, Axis axis, Side side,
                           std::string_view entered = {});

/// Makes the gaps between the objects equal. The first and the last stay.
Result<Patch> distributeObjects(const Map& map, std::span<const ObjectKey> keys, Axis axis,
                                std::string_view entered = {});

/// Adds any number of copies of the map's objects. A copy that holds all of a group that is selected as one
/// gets a new group. Other objects stay in their groups, unless those would hide or lock them.
Result<Patch> addCopies(const Map& map, std::vector<std::vector<MapObject>> copies);
/// Adds one such copy, moved by `offset`.
Result<Patch> addCopies(const Map& map, std::vector<MapObject> objects, Vec2 offset);
Result<Patch> duplicateObjects(const Map& map, std::span<const ObjectKey> keys, Vec2 offset);

} // namespace carom
