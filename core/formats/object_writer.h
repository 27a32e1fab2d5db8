#pragma once

#include "core/io/json_writer.h"
#include "core/map/map_object.h"

namespace carom {

/// An object as a map saves it, on one line.
void writeObject(JsonWriter& writer, const MapObject& object);

/// A list of those objects that have the role.
void writeObjectList(JsonWriter& writer, std::span<const ObjectPtr> objects, Role role);

/// A box as the server reads it: `min` and `max`, each with x, y and z.
void writeSpaceBox(JsonWriter& writer, const Aabb& bounds, HeightRange height);

/// The members of an obstacle that the server reads.
void writeServerFields(JsonWriter& writer, ObjectId id, std::string_view type, const Aabb& bounds,
                       HeightRange height);

} // namespace carom
