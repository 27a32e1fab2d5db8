#pragma once

#include "core/map/map.h"

#include <set>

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

/// A point becomes a marker under any use but LeftOut.
enum class PartUse { Solid, Sensor, LeftOut, OneWay, Ladder };

inline bool stopsThings(PartUse use) {
    return use == PartUse::Solid || use == PartUse::OneWay;
}

enum class LevelView { Side, Top };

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
    /// The parts whose last use was not chosen, but stated by the level, or guessed and not yet confirmed.
    /// A last use in neither is settled: it was confirmed, or Carom 1.0.0 made it.
    std::set<PartName> stated;
    std::set<PartName> unconfirmed;
    /// Without it, the map gets no gravity, pixels or character.
    std::optional<LevelView> view;
    /// The map was first imported by Carom 1.0.0, which made only obstacles and told fewer kinds apart.
    bool isFromFirstRelease = false;

    friend bool operator==(const ImportChoices&, const ImportChoices&) = default;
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

/// An object of any role as the source gave it. It stays in the record when the object is deleted in Carom.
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
    bool oneWay = false;
    bool ladder = false;
    /// Degrees; a marker's.
    double angle = 0;

    friend bool operator==(const ImportedObject&, const ImportedObject&) = default;
};

/// What the view gave the map. The character is not among the record's objects.
struct ImportedPlay {
    /// Metres a second squared.
    Vec2 gravity;
    /// 0 if the source does not count pixels.
    double pixelsPerMetre = 0;
    ObjectId character{};
    /// The hero's id in the source; empty if there is no hero, or it has none.
    std::string from;
    /// Metres.
    Vec2 position;
    Vec2 size;
    /// Those of the character's controller.
    double speed = 0;
    double jumpSpeed = 0;
    double stepHeight = 0;

    friend bool operator==(const ImportedPlay&, const ImportedPlay&) = default;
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
    /// In the order of a fresh import's objects, which the character follows.
    std::vector<ImportedObject> objects;
    /// Only with a view.
    std::optional<ImportedPlay> play;

    /// Compares the terrains by address.
    friend bool operator==(const ImportRecord&, const ImportRecord&) = default;
};

} // namespace carom
