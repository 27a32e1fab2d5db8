#include "core/map/edit/compound.h"

#include "core/base/phrases.h"
#include "core/map/prefabs/prefab.h"

namespace carom {
namespace {

/// The object with just one of its shapes, which stays where it is.
MapObject withOnlyShape(const MapObject& whole, const ShapePart& part) {
    MapObject object = whole;
    object.position = roundEdited(whole.position + part.offset);
    object.shapes = {{part.shape}};
    object.sprite = {};
    fitBounds(object);
    dropNeedlessShape(object);
    return object;
}

/// Moves unknown keys for a new role: an obstacle keeps them under `carom`, and a body at its top level.
UnknownKeys unknownKeysAs(Role role, UnknownKeys keys) {
    constexpr std::string_view traits = "carom";
    if (role == Role::Body) {
        std::erase_if(keys, [&](const UnknownKey& key) { return !key.parent.starts_with(traits); });
    }
    for (UnknownKey& key : keys) {
        if (role == Role::Body) {
            key.parent.erase(0, traits.size() + 1);
        } else {
            key.parent = std::string(traits) + (key.parent.empty() ? "" : ".") + key.parent;
        }
    }
    return keys;
}

} // namespace

void giveShape(MapObject& object) {
    if (object.shapes.empty() && !object.isMarker()) {
        object.position = roundEdited(object.origin());
        object.shapes = {{Box{roundEdited(object.extent().size())}}};
    }
}

void dropNeedlessShape(MapObject& object) {
    const Box* box = object.shapes.size() == 1 ? std::get_if<Box>(&object.shapes.front().shape) : nullptr;
    if (box && box->angle == 0 && object.shapes.front().offset == Vec2{} && object.isObstacle()) {
        object.bounds = {roundEdited(object.position - box->size / 2),
                         roundEdited(object.position + box->size / 2)};
        object.position = {};
        object.shapes.clear();
    }
}

Result<Patch> combineObjects(const Map& map, std::span<const ObjectKey> keys) {
    std::vector<ObjectPtr> objects = objectsWith(map, keys);
    std::erase_if(objects, [](const ObjectPtr& object) { return object->isMarker(); });
    if (objects.size() < 2) {
        return Patch();
    }
    const std::span others = std::span(objects).subspan(1);
    Result<Patch> patch = changeObjects(map, {&objects.front()->key, 1}, [&](MapObject& whole) {
        giveShape(whole);
        for (const ObjectPtr& object : others) {
            MapObject other = *object;
            giveShape(other);
            for (const ShapePart& part : other.shapes) {
                whole.shapes.push_back(
                    {part.shape, roundEdited(other.position + part.offset - whole.position)});
            }
        }
    });
    for (std::size_t i = 0; patch && i < others.size(); ++i) {
        patch->objects.push_back({others[i], nullptr});
    }
    return patch;
}

Result<Patch> splitObjects(const Map& map, std::span<const ObjectKey> keys) {
    std::vector<MapObject> pieces;
    const Result<Patch> kept = changeObjects(map, keys, [&](MapObject& object) {
        if (object.shapes.size() < 2) {
            return;
        }
        for (const ShapePart& part : std::span(object.shapes).subspan(1)) {
            dropLink(pieces.emplace_back(withOnlyShape(object, part)));
        }
        Sprite sprite = object.sprite;
        sprite.offset =
            sprite.image.empty() ? sprite.offset : roundEdited(sprite.offset - object.shapes.front().offset);
        object = withOnlyShape(object, object.shapes.front());
        object.sprite = std::move(sprite);
    });
    if (!kept || pieces.empty()) {
        return kept ? failure(phrases::nothingToSplit) : kept;
    }
    return addObjects(map, std::move(pieces)).map([&](Patch patch) {
        patch.objects.insert(patch.objects.begin(), kept->objects.begin(), kept->objects.end());
        return patch;
    });
}

Result<Patch> changeRole(const Map& map, std::span<const ObjectKey> keys, Role role) {
    const MapObject blank = blankObject(role);
    return changeObjects(map, keys, [&](MapObject& object) {
        if (object.role == role || object.isMarker()) {
            return;
        }
        const MapObject oldDefaults = blankObject(object.role);
        const bool sensor = object.sensor || object.response == Response::Sensor;
        object.role = role;
        object.friction = object.friction == oldDefaults.friction ? blank.friction : object.friction;
        object.layer = object.layer == oldDefaults.layer ? blank.layer : object.layer;
        static_cast<ObstacleFields&>(object) = {};
        static_cast<BodyFields&>(object) = {};
        if (sensor && role == Role::Body) {
            object.response = Response::Sensor;
            // A sensor would fall through the floor.
            object.gravityScale = 0;
        }
        object.sensor = sensor && role == Role::Obstacle;
        object.unknownKeys = unknownKeysAs(role, std::move(object.unknownKeys));
        giveShape(object);
        dropNeedlessShape(object);
    });
}

} // namespace carom
