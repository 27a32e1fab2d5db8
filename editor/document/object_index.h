#pragma once

#include "core/map/patch.h"

#include <QRgb>

#include <span>
#include <unordered_map>

namespace carom::editor {

/// Stands for a group that is selected as one, until the map's settings next change.
enum class GroupNumber : std::uint32_t { None };

/// What drawing and picking need of an object, so that they seldom touch the object itself.
struct IndexedObject {
    /// A marker is a point.
    enum class Form : std::uint8_t { PlainBox, Circle, Point, Other };

    Aabb extent;
    const MapObject* object = nullptr;
    ObjectKey key{};
    QRgb colour = 0;
    GroupNumber asOne = GroupNumber::None;
    Form form = Form::PlainBox;
    bool selected : 1 = false;
    bool hidden : 1 = false;
    bool locked : 1 = false;
    bool body : 1 = false;
    bool zone : 1 = false;
    bool spawns : 1 = false;
    bool grouped : 1 = false;
    /// It has several shapes.
    bool compound : 1 = false;
    /// Above or below the player's height, so that nothing collides with it.
    bool dimmed : 1 = false;
    /// During a run, its position comes from the simulation.
    bool moves : 1 = false;
    /// Its sprite or path may show when the object itself is out of view.
    bool drawsBeyondBounds : 1 = false;
    /// Drawn as more than a filled shape.
    bool decorated : 1 = false;
    bool showsHitbox : 1 = true;

    bool isSelectable() const { return !hidden && !locked; }
    bool isMarker() const { return form == Form::Point; }
    bool hasHitbox() const { return showsHitbox && !dimmed && !isMarker(); }
};

/// A map's objects, packed in order of key. Scanning 100,000 takes under a millisecond, and unlike
/// a tree or a grid it needs no rebuilding as objects are dragged.
class ObjectIndex {
public:
    std::span<const IndexedObject> entries() const { return entries_; }
    /// Null when there is no such object.
    const IndexedObject* find(ObjectKey key) const;

    /// Follows a patch that was just applied to the map. Call markSelected afterwards.
    void update(const Map& map, const Patch& patch);
    void rebuild(const Map& map);

    /// Marks these objects and no others, and drops the keys that cannot be selected. They must be sorted.
    /// Gives the bounds of what is marked.
    Aabb markSelected(std::vector<ObjectKey>& keys);

    /// None unless the group is selected as one.
    GroupNumber numberOf(const std::string& group) const;
    /// The members that can be selected, in order of key. The group must not be None.
    std::vector<ObjectKey> membersOf(GroupNumber group) const;
    Aabb boundsOf(GroupNumber group) const;
    /// Adds the other members of the objects' groups that are selected as one, and sorts the keys.
    std::vector<ObjectKey> withWholeGroups(std::vector<ObjectKey> keys) const;
    /// None unless all the objects are in one such group.
    GroupNumber commonGroup(std::span<const ObjectKey> keys) const;

    struct Group {
        GroupState state;
        GroupNumber number = GroupNumber::None;
    };

private:
    Group groupNamed(const std::string& name) const;

    std::vector<IndexedObject> entries_;
    /// The map's group states, hashed, since each entry looks one up.
    std::unordered_map<std::string, Group> groups_;
};

/// The object's own colour, or else that of its type.
QRgb colourOf(const MapObject& object);

} // namespace carom::editor
