#include "core/capture/playback/frame_staging.h"

#include <algorithm>

namespace carom {
namespace {

MapObject stagedObject(const Hitbox& hitbox, const Actor& actor, ObjectId id, const Units& units) {
    ShapePart part = placeOnMap(hitbox, units);
    MapObject object;
    if (!actor.isStatic) {
        object = makeBody(actor.type, part.offset, std::move(part.shape));
        object.response = actor.sensor ? Response::Sensor : object.response;
    } else if (hitbox.kind == HitboxKind::Rect) {
        object = makeObstacle(actor.type, boundsOf(part.shape, part.offset));
    } else {
        object = makeObstacle(actor.type, part.offset, std::move(part.shape));
    }
    object.id = id;
    object.key = keyOfCaptured(id);
    object.name = actor.id;
    if (actor.isStatic && actor.type.empty()) {
        // The grey of a wall, so that it cannot be taken for a mover.
        object.colour = Colour{0x56627a};
    }
    object.oneWay = actor.oneWay;
    object.sensor = actor.sensor && actor.isStatic;
    return object;
}

/// In order of key, with the move into the frame as their velocity.
std::vector<ObjectPtr> stagedMovers(const Capture& capture, FrameIndex frame, const Cast& cast,
                                    const Units& units) {
    const CaptureFrame& now = capture.frames[frame];
    const HitboxList* before = now.follows ? &capture.frames[frame - 1].movers : nullptr;
    std::vector<ObjectPtr> movers;
    movers.reserve(now.movers.size());
    for (std::size_t place = 0, hint = 0; place < now.movers.size(); ++place) {
        const Hitbox hitbox = now.movers[place];
        MapObject object = stagedObject(hitbox, capture.actor(hitbox.actor), cast.idOf(hitbox.actor), units);
        if (const std::size_t was = before ? before->find(hitbox.actor, hint) : 0;
            before && was < before->size()) {
            const Vec2 move = hitbox.bounds.centre() - (*before)[was].bounds.centre();
            object.velocity = units.fromShown(move, Unit::Offset) * capture.tickRate;
            hint = was + 1;
        }
        movers.push_back(std::make_shared<const MapObject>(std::move(object)));
    }
    std::ranges::sort(movers, {}, &MapObject::key);
    return movers;
}

/// Sorts in objects that are in order of key.
void mergeStaged(std::vector<ObjectPtr>& objects, const std::vector<ObjectPtr>& more) {
    const auto added = objects.insert(objects.end(), more.begin(), more.end());
    std::ranges::inplace_merge(objects, added, {}, &MapObject::key);
}

} // namespace

void FrameStaging::updateStatics(const Capture& capture, FrameIndex frame, const Cast& cast,
                                 const Units& units) {
    if (capture.frames[frame].staticChanges == changes_) {
        return;
    }
    changes_ = capture.frames[frame].staticChanges;
    const std::vector<StaticObject> old = std::exchange(statics_, {});
    staticsByKey_.clear();
    auto known = old.begin();
    for (const Hitbox& hitbox : capture.staticsAt(frame)) {
        known = std::find_if(known, old.end(),
                             [&](const StaticObject& other) { return other.hitbox.actor >= hitbox.actor; });
        staticsByKey_.push_back(
            known != old.end() && known->hitbox.actor == hitbox.actor && known->hitbox.coincidesWith(hitbox)
                ? known->object
                : std::make_shared<const MapObject>(
                      stagedObject(hitbox, capture.actor(hitbox.actor), cast.idOf(hitbox.actor), units)));
        statics_.push_back({hitbox, staticsByKey_.back()});
    }
    std::ranges::sort(staticsByKey_, {}, &MapObject::key);
}

RunView FrameStaging::stage(const Capture& capture, FrameIndex frame, const Cast& cast, const Units& units) {
    Map map = cast.backdrop();
    std::vector<ObjectPtr> movers;
    if (!capture.frames.empty()) {
        updateStatics(capture, frame, cast, units);
        movers = stagedMovers(capture, frame, cast, units);
    }
    const bool hasScenery = !map.objects.empty() || map.terrain->hasArea();
    if (!hasScenery && !capture.extent.isNone()) {
        // The start and the end are not drawn, but count towards what Fit Map shows. That is the static
        // objects, or without any, wherever something has been.
        const Aabb area = statics_.empty() ? capture.extent : statics_.front().hitbox.bounds;
        const Vec2 start = units.fromShown(area.min, Unit::Position);
        const Vec2 end = units.fromShown(area.max, Unit::Position);
        map.settings.startPoint = {start.x, 0, start.z};
        map.settings.endPoint = {end.x, 0, end.z};
    }
    map.settings.world.tickRate = capture.tickRate;
    mergeStaged(map.objects, staticsByKey_);
    mergeStaged(map.objects, movers);
    // A game may give one id to two objects of a frame.
    const auto repeated = std::ranges::unique(map.objects, {}, &MapObject::key);
    map.objects.erase(repeated.begin(), repeated.end());

    WorldDefinition world{.settings = map.settings.world};
    State state{.frame = static_cast<std::int64_t>(frame)};
    world.bodies.reserve(movers.size());
    state.bodies.reserve(movers.size());
    for (const ObjectPtr& mover : movers) {
        state.bodies.push_back(
            {mover->position, mover->velocity, mover->id, static_cast<std::uint32_t>(world.bodies.size())});
        world.bodies.push_back(
            {mover->id, mover->key, Collider(piecesAt(*mover, {})), mover->position, mover->velocity});
    }
    return {std::make_shared<const World>(std::move(world)),
            std::move(state),
            {},
            std::make_shared<const Map>(std::move(map))};
}

std::vector<Trail> capturedTrails(const Capture& capture, FrameIndex frame, const Cast& cast,
                                  const Units& units, std::span<const ObjectId> followed) {
    constexpr std::size_t length = 90;
    std::vector<Trail> trails;
    const HitboxList& movers = capture.frames[frame].movers;
    for (std::size_t place = 0; place < movers.size(); ++place) {
        const ActorIndex actor = movers[place].actor;
        if (place >= TrailRecorder::mostBodies && (trails.size() >= 2 * TrailRecorder::mostBodies ||
                                                   !std::ranges::binary_search(followed, cast.idOf(actor)))) {
            continue;
        }
        Trail& trail = trails.emplace_back(Trail{cast.idOf(actor)});
        std::size_t at = place;
        for (FrameIndex index = frame; at < capture.frames[index].movers.size(); --index) {
            const Hitbox hitbox = capture.frames[index].movers[at];
            trail.points.push_back(units.fromShown(hitbox.bounds.centre(), Unit::Position));
            trail.firstFrame = static_cast<std::int64_t>(index);
            if (index == 0 || frame - index == length || hitbox.teleported ||
                capture.frames[index - 1].number >= capture.frames[index].number) {
                break;
            }
            at = capture.frames[index - 1].movers.find(actor, at);
        }
        std::ranges::reverse(trail.points);
    }
    return trails;
}

} // namespace carom
