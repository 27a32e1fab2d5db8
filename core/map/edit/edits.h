#pragma once

#include "core/base/message.h"
#include "core/map/patch.h"
#include "core/map/properties.h"

#include <functional>
#include <span>

/// Edits turn a map into a patch or an error, and never change the map. One that changes nothing
/// gives an empty patch. No edit gives a map that could not be saved and opened again.
namespace carom {

/// The objects with these keys, in order of key, each once.
std::vector<ObjectPtr> objectsWith(const Map& map, std::span<const ObjectKey> keys);

/// Gives each object a new key and id.
Result<Patch> addObjects(const Map& map, std::vector<MapObject> objects);

Patch removeObjects(const Map& map, std::span<const ObjectKey> keys);

/// Calls `change` on a copy of each object, then fits its bounds and checks it.
Result<Patch> changeObjects(const Map& map, std::span<const ObjectKey> keys,
                            const std::function<void(MapObject&)>& change);

Result<Patch> moveObjects(const Map& map, std::span<const ObjectKey> keys, Vec2 by);

/// Sets the property on those objects that have it. Numbers that change are rounded.
Result<Patch> setProperty(const Map& map, std::span<const ObjectKey> keys, const ObjectProperty& property,
                          const PropertyValue& value);

/// The same, with each object's new value worked out from its old one.
Result<Patch> changeProperty(const Map& map, std::span<const ObjectKey> keys, const ObjectProperty& property,
                             const std::function<PropertyValue(const PropertyValue&)>& change);

/// Without a value, removes the property.
Result<Patch> setCustomProperty(const Map& map, std::span<const ObjectKey> keys, const std::string& name,
                                const std::optional<CustomValue>& value);
/// The same for the map's own.
Result<Patch> setCustomProperty(const Map& map, const std::string& name,
                                const std::optional<CustomValue>& value);

/// Swaps any min that lies above its max.
Result<Patch> orderBounds(const Map& map, std::span<const ObjectKey> keys);

Result<Patch> setProperty(const Map& map, const MapProperty& property, const PropertyValue& value);

/// `rule` is a place among the map's rules.
Result<Patch> setProperty(const Map& map, std::size_t rule, const RuleProperty& property,
                          const PropertyValue& value);
Result<Patch> addRule(const Map& map, Rule rule);
Result<Patch> removeRule(const Map& map, std::size_t rule);

/// Moving the start takes along the characters that stand on it.
Result<Patch> changeSettings(const Map& map, MapSettings settings);

/// Keeps the cells that still fit, and fills the rest with 0.
Result<Patch> resizeTerrain(const Map& map, std::int64_t width, std::int64_t height, double cellSize);

/// Skips cells that the terrain does not have.
Patch paintTerrain(const Map& map, std::span<const Cell> cells, std::int64_t value);

} // namespace carom
