#pragma once

#include "core/geometry/shape.h"

#include <cstdint>
#include <span>
#include <vector>

namespace carom {

/// An object's place in Capture::actors. It is the same in every frame.
enum class ActorIndex : std::uint32_t {};

enum class HitboxKind : std::uint8_t { Rect, Circle, Polygon };

/// One object in one frame, in the game's own units. A point's `z` is the game's y.
struct Hitbox {
    ActorIndex actor{};
    HitboxKind kind = HitboxKind::Rect;
    /// The game excused its jump into this frame.
    bool teleported = false;
    /// A rect or a circle fills them. They may have no width or no height.
    Aabb bounds;
    /// The corners of a simple polygon. They belong to the list that the hitbox came from.
    std::span<const Vec2> points = {};

    double radius() const { return bounds.size().x / 2; }
};

/// Appends convex pieces that together are the hitbox, in the game's units.
void appendConvexPieces(const Hitbox& hitbox, std::vector<Convex>& pieces);

/// Hitboxes in 40 bytes each, besides the corners of polygons.
class HitboxList {
public:
    std::size_t size() const { return items_.size(); }
    bool empty() const { return items_.empty(); }
    Hitbox operator[](std::size_t index) const {
        const Packed& item = items_[index];
        Hitbox hitbox{item.actor, static_cast<HitboxKind>(item.kind), item.teleported != 0, item.bounds};
        if (hitbox.kind == HitboxKind::Polygon) {
            const std::size_t first = item.polygon == 0 ? 0 : polygonEnds_[item.polygon - 1];
            hitbox.points = std::span(points_).subspan(first, polygonEnds_[item.polygon] - first);
        }
        return hitbox;
    }
    /// The place of an actor's hitbox, or size() if it has none. It looks at `hint` first.
    std::size_t find(ActorIndex actor, std::size_t hint = 0) const;
    std::size_t bytes() const;

    /// Copies the corners too.
    void add(const Hitbox& hitbox);
    void clear();

private:
    struct Packed {
        Aabb bounds;
        ActorIndex actor{};
        std::uint32_t kind : 2 = 0;
        std::uint32_t teleported : 1 = 0;
        /// Its place in polygonEnds_.
        std::uint32_t polygon : 29 = 0;
    };

    std::vector<Packed> items_;
    std::vector<Vec2> points_;
    std::vector<std::uint32_t> polygonEnds_;
};

} // namespace carom
