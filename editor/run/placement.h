#pragma once

#include "editor/document/object_index.h"
#include "editor/run/run_controller.h"

#include <set>

namespace carom::editor {

/// An object where it is now.
struct Placed {
    const IndexedObject* entry = nullptr;
    /// How far the simulation has carried it from where it is drawn.
    Vec2 shift;
    /// Null unless it is a body in a running simulation.
    const Body* live = nullptr;
    /// A spawned body has its own size, as a multiple of its spawner's, and its own hue.
    double scale = 1;
    std::optional<QRgb> tint = {};

    const MapObject& object() const { return *entry->object; }
    QRgb colour() const { return tint.value_or(entry->colour); }
    Aabb extent() const {
        if (scale == 1) {
            return entry->extent.moved(shift);
        }
        const Vec2 origin = object().position;
        return Aabb{(entry->extent.min - origin) * scale, (entry->extent.max - origin) * scale}.moved(origin +
                                                                                                      shift);
    }
    Vec2 velocity() const { return live ? live->velocity : object().velocity; }
};

/// Replaces `found` with the visible objects that may show in an area, from the bottom up: obstacles,
/// then bodies. Without a frame they are where they were drawn.
void placeObjects(const ObjectIndex& index, const Frame* frame, const Aabb& area, std::vector<Placed>& found);

/// The objects that can be selected and whose shape meets `area`, the topmost first.
std::vector<ObjectKey> pickObjects(const ObjectIndex& index, const Frame* frame, const Aabb& area);

/// The bounds of the selected objects where they are in a frame. None if none of them is in it.
Aabb selectionBoundsIn(const ObjectIndex& index, const Frame& frame);

/// Null unless the object is one of the frame's bodies.
const Body* liveBody(const Frame& frame, ObjectKey key);
/// The same, or for a spawner the one of its bodies that is nearest to a point.
const Body* liveBodyNear(const Frame& frame, ObjectKey key, Vec2 point);

/// Each sensor that has something in it, and whatever is in one.
std::set<ObjectId> objectsInSensors(const Frame& frame);

/// The moving platforms that were blocked in the last step.
std::set<ObjectKey> waitingPlatforms(const Frame& frame);

} // namespace carom::editor
