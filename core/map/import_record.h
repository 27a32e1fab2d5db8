#pragma once

#include "core/map/map.h"

/// What a map remembers of its last import, so that the next can tell the source's changes from Carom's.
namespace carom {

/// Names the cells or objects of one kind in one layer.
struct PartName {
    /// With the groups above it: "Cave/Walls".
    std::string layer;
    /// A class, an entity or an IntGrid value; empty for those without.
    std::string kind;

    std::string joined() const { return kind.empty() ? layer : layer + "/" + kind; }

    friend auto operator<=>(const PartName&, const PartName&) = default;
};

enum class PartUse { Solid, Sensor, LeftOut };

using PartUses = std::map<PartName, PartUse>;

struct ImportChoices {
    /// Empty unless the source has levels.
    std::string level;
    /// Without it, a tile is a metre.
    std::optional<double> pixelsPerMetre;
    /// Only what the user chose, whether or not the level has those parts now.
    PartUses uses;
    /// How each part was used in the last import, whether chosen or guessed.
    PartUses lastUses;
};

/// A hash of something that the source gave.
enum class Digest : std::uint64_t {};

/// By name.
using Digests = std::map<std::string, Digest>;

struct ObjectDigests {
    Digest shape{};
    Digest height{};
    Digest type{};
    /// Of the name and the group.
    Digest labels{};

    friend bool operator==(const ObjectDigests&, const ObjectDigests&) = default;
};

/// An obstacle as the source gave it. It stays in the record when the obstacle is deleted in Carom.
struct ImportedObject {
    ObjectId id{};
    /// Its id in the source; empty if the source has no stable ids.
    std::string from;
    ObjectDigests digests;
    bool sensor = false;
    Digests properties;
    /// Of the keys that a Unity export has besides those above, by their paths.
    Digests keys;
    /// Where the source had it; only for one that is matched by its place, since it has no `from`.
    std::optional<Aabb> bounds;
};

struct ImportRecord {
    /// The key of the importer, such as "tiled".
    std::string format;
    ImportChoices choices;
    /// What LDtk knows the level by, whatever it is called. Old projects have none.
    std::string levelIid;
    std::string name;
    /// The map's own extra keys; see ImportedObject::keys.
    Digests keys;
    /// Only where the source marks them.
    std::optional<Vec2> start;
    std::optional<Vec2> end;
    /// Metres: the level's size, and where the source's own origin lay.
    Vec2 size;
    Vec2 origin;
    /// Carom has handed out none of the ids below this.
    ObjectId firstOwnId{1};
    /// Never null.
    std::shared_ptr<const Terrain> terrain = std::make_shared<Terrain>();
    std::vector<ImportedObject> objects;
};

} // namespace carom
