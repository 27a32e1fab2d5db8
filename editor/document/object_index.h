#pragma once

#include "core/map/patch.h"

#include <QRgb>

#include <span>

namespace carom::editor {

/// What drawing and picking need of an object, so that they seldom touch the object itself.
struct IndexedObject {
    /// A marker is a point.
    enum class Form : std::uint8_t { PlainBox, Circle, Point, Other };

    Aabb extent;
    const MapObject* object = nullptr;
    ObjectKey key{};
    QRgb colour = 0;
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

private:
    std::vector<IndexedObject> entries_;
};

/// The object's own colour, or else that of its type.
QRgb colourOf(const MapObject& object);

} // namespace carom::editor
