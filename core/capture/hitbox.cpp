#include "core/capture/hitbox.h"

#include "core/geometry/polygon.h"

namespace carom {

void appendConvexPieces(const Hitbox& hitbox, std::vector<Convex>& pieces) {
    if (hitbox.kind == HitboxKind::Circle) {
        pieces.emplace_back(Disc{hitbox.bounds.centre(), hitbox.radius()});
        return;
    }
    const std::size_t before = pieces.size();
    if (hitbox.kind == HitboxKind::Polygon) {
        for (const std::vector<Vec2>& corners : splitIntoConvex(hitbox.points)) {
            if (const Hull hull(corners); hull.edges().size() >= 3) {
                pieces.emplace_back(hull);
            }
        }
    }
    // Rounding can leave nothing of a sliver.
    if (pieces.size() == before) {
        pieces.emplace_back(hitbox.bounds);
    }
}

std::size_t HitboxList::find(ActorIndex actor, std::size_t hint) const {
    if (hint < size() && items_[hint].actor == actor) {
        return hint;
    }
    return static_cast<std::size_t>(std::ranges::find(items_, actor, &Packed::actor) - items_.begin());
}

std::size_t HitboxList::bytes() const {
    return std::span(items_).size_bytes() + std::span(points_).size_bytes() +
           std::span(polygonEnds_).size_bytes();
}

void HitboxList::add(const Hitbox& hitbox) {
    constexpr std::uint32_t polygonBits = (1U << 29U) - 1;
    items_.push_back({hitbox.bounds, hitbox.actor, static_cast<std::uint32_t>(hitbox.kind) & 3U,
                      hitbox.teleported ? 1U : 0U,
                      static_cast<std::uint32_t>(polygonEnds_.size()) & polygonBits});
    if (hitbox.kind == HitboxKind::Polygon) {
        points_.insert(points_.end(), hitbox.points.begin(), hitbox.points.end());
        polygonEnds_.push_back(static_cast<std::uint32_t>(points_.size()));
    }
}

void HitboxList::clear() {
    items_.clear();
    points_.clear();
    polygonEnds_.clear();
}

} // namespace carom
