#include "editor/run/placement.h"

#include "core/sim/play/spawning.h"

#include <QColor>

#include <algorithm>
#include <ranges>

namespace carom::editor {
namespace {

QRgb withHueShifted(QRgb colour, double degrees) {
    const QColor hsv = QColor(colour).toHsv();
    const int hue = (std::max(hsv.hue(), 0) + 360 + static_cast<int>(degrees)) % 360;
    return QColor::fromHsv(hue, hsv.saturation(), hsv.value()).rgb();
}

void placeSpawned(const IndexedObject& entry, const World& world, const Body& body, const Aabb& area,
                  std::vector<Placed>& found) {
    const BodyDefinition& definition = world.bodies()[body.definition];
    Placed placed{&entry, body.position - definition.position, &body, definition.scale};
    if (entry.hidden || !(entry.drawsBeyondBounds || placed.extent().meets(area))) {
        return;
    }
    if (const double turn = hueShiftOf(world, body.id); turn != 0) {
        placed.tint = withHueShifted(entry.colour, turn);
    }
    found.push_back(placed);
}

/// Whether an obstacle or a marker shows at the place that the map gives it.
bool showsAsDrawn(const IndexedObject& entry, const Frame* frame) {
    // In a game, markers would look like part of it.
    return frame == nullptr || (entry.isMarker() ? frame->map->settings.game.rules.empty() : !entry.moves);
}

} // namespace

void placeObjects(const ObjectIndex& index, const Frame* frame, const Aabb& area,
                  std::vector<Placed>& found) {
    found.clear();
    const auto place = [&](const IndexedObject& entry, Vec2 shift, const Body* live) {
        if (!entry.hidden && (entry.drawsBeyondBounds || entry.extent.moved(shift).meets(area))) {
            found.push_back({&entry, shift, live});
        }
    };
    std::vector<const IndexedObject*> bodies;
    for (const IndexedObject& entry : index.entries()) {
        if (entry.body) {
            bodies.push_back(&entry);
        } else if (showsAsDrawn(entry, frame)) {
            place(entry, {}, nullptr);
        }
    }
    if (!frame) {
        for (const IndexedObject* entry : bodies) {
            if (entry->spawns && !entry->hidden && entry->object->spawnArea().meets(area)) {
                found.push_back({entry});
            } else {
                place(*entry, {}, nullptr);
            }
        }
        return;
    }
    // Just after an edit the frame still belongs to the old map, so it may name deleted objects.
    for (const PlatformDefinition& platform : frame->world->platforms()) {
        if (const IndexedObject* entry = index.find(platform.key)) {
            place(*entry, offsetOf(platform, frame->state, *frame->world), nullptr);
        }
    }
    for (const Body& body : frame->state.bodies) {
        const BodyDefinition& definition = frame->world->bodies()[body.definition];
        const IndexedObject* entry = index.find(definition.key);
        if (entry && body.id != definition.id) {
            placeSpawned(*entry, *frame->world, body, area, found);
        } else if (entry) {
            place(*entry, body.position - definition.position, &body);
        }
    }
}

std::vector<ObjectKey> pickObjects(const ObjectIndex& index, const Frame* frame, const Aabb& area) {
    const auto shapeMeetsArea = [&](const Placed& placed) {
        if (placed.entry->form == IndexedObject::Form::PlainBox || area.contains(placed.extent())) {
            return true;
        }
        if (placed.scale != 1) {
            return std::ranges::any_of(
                frame->world->bodies()[placed.live->definition].collider.pieces(), [&](const Convex& piece) {
                    return overlaps(piece, placed.live->position, area, Touching::Overlaps);
                });
        }
        return std::ranges::any_of(piecesOf(placed.object()), [&](const Convex& piece) {
            return overlaps(piece, placed.shift, area, Touching::Overlaps);
        });
    };
    std::vector<Placed> near;
    placeObjects(index, frame, area, near);
    std::vector<ObjectKey> keys;
    std::set<ObjectKey> spawners;
    for (const Placed& placed : std::views::reverse(near)) {
        if (placed.entry->isSelectable() && placed.extent().meets(area) && shapeMeetsArea(placed) &&
            (!placed.entry->spawns || spawners.insert(placed.entry->key).second)) {
            keys.push_back(placed.entry->key);
        }
    }
    return keys;
}

Aabb selectionBoundsIn(const ObjectIndex& index, const Frame& frame) {
    constexpr double far = std::numeric_limits<double>::max();
    std::vector<Placed> all;
    placeObjects(index, &frame, {{-far, -far}, {far, far}}, all);
    Aabb bounds = Aabb::none();
    for (const Placed& placed : all) {
        bounds = placed.entry->selected ? bounds.merged(placed.extent()) : bounds;
    }
    return bounds;
}

const Body* liveBody(const Frame& frame, ObjectKey key) {
    const auto found = std::ranges::find(frame.state.bodies, key, [&](const Body& body) {
        return frame.world->bodies()[body.definition].key;
    });
    return found == frame.state.bodies.end() || frame.world->spawnerOf(found->id) ? nullptr : &*found;
}

const Body* liveBodyNear(const Frame& frame, ObjectKey key, Vec2 point) {
    const Body* nearest = nullptr;
    for (const Body& body : frame.state.bodies) {
        if (frame.world->bodies()[body.definition].key == key &&
            (nearest == nullptr ||
             lengthSquared(body.position - point) < lengthSquared(nearest->position - point))) {
            nearest = &body;
        }
    }
    return nearest;
}

std::set<ObjectId> objectsInSensors(const Frame& frame) {
    std::set<ObjectId> ids;
    for (const PairKey& pair : frame.state.insideSensors) {
        const auto [one, other] = partiesOf(pair, frame.state, *frame.world);
        for (const auto* id : {std::get_if<ObjectId>(&one), std::get_if<ObjectId>(&other)}) {
            if (id) {
                ids.insert(*id);
            }
        }
    }
    return ids;
}

std::set<ObjectKey> waitingPlatforms(const Frame& frame) {
    std::set<ObjectKey> keys;
    for (const PlatformDefinition& platform : frame.world->platforms()) {
        if (stateOf(platform, frame.state, *frame.world).waiting) {
            keys.insert(platform.key);
        }
    }
    return keys;
}

} // namespace carom::editor
