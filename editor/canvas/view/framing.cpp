#include "editor/canvas/view/framing.h"

#include <algorithm>

namespace carom::editor {

std::optional<Aabb> boundsOfMover(const RunView& frame, ObjectId id) {
    const World& world = *frame.world;
    if (const Body* body = frame.state.find(id)) {
        return world.bodies()[body->definition].collider.bounds().moved(body->position);
    }
    const auto platform = std::ranges::lower_bound(world.platforms(), id, {}, &PlatformDefinition::id);
    if (platform == world.platforms().end() || platform->id != id) {
        return std::nullopt;
    }
    return platform->collider.bounds().moved(offsetOf(*platform, frame.state, world));
}

std::optional<ObjectId> firstCharacterOf(const RunView& frame) {
    const State& state = frame.state;
    return state.characters.empty() ? std::nullopt
                                    : std::optional(state.bodies[state.characters.front().body].id);
}

Aabb extentOfLevel(const RunView& frame) {
    Aabb extent = frame.map && frame.map->terrain->hasArea() ? frame.map->terrain->bounds() : Aabb::none();
    for (const FixedPiece& piece : frame.world->pieces()) {
        extent = extent.merged(boundsOf(piece.convex));
    }
    for (const PlatformDefinition& platform : frame.world->platforms()) {
        extent = extent.merged(platform.collider.bounds());
    }
    for (const BodyDefinition& body : frame.world->drawnBodies()) {
        extent = extent.merged(body.collider.bounds().moved(body.position));
    }
    return extent;
}

Vec2 moveToFrame(const Aabb& view, const Aabb& subject, const Aabb& level, Vec2 zone) {
    constexpr double marginShare = 0.08;
    const Aabb both = level.merged(subject);
    Vec2 move;
    for (const auto axis : {&Vec2::x, &Vec2::z}) {
        if (view.min.*axis <= both.min.*axis && both.max.*axis <= view.max.*axis) {
            continue;
        }
        const double side = view.size().*axis;
        const double offset = subject.centre().*axis - view.centre().*axis;
        move.*axis = offset - std::clamp(offset, -side * zone.*axis / 2, side * zone.*axis / 2);
        if (subject.max.*axis <= level.max.*axis) {
            const double room = level.max.*axis + side * marginShare - view.max.*axis;
            move.*axis = std::min(move.*axis, std::max(room, 0.0));
        }
        if (subject.min.*axis >= level.min.*axis) {
            const double room = level.min.*axis - side * marginShare - view.min.*axis;
            move.*axis = std::max(move.*axis, std::min(room, 0.0));
        }
    }
    return move;
}

} // namespace carom::editor
