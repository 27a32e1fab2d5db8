#pragma once

#include "core/geometry/aabb.h"

#include <array>
#include <memory>
#include <span>
#include <variant>
#include <vector>

namespace carom {

/// A radius of 0 makes it a point.
struct Disc {
    Vec2 centre;
    double radius = 0;
};

/// One side of a convex polygon: its first corner, counter-clockwise, and its outward unit normal.
struct Edge {
    Vec2 start;
    Vec2 normal;
};

/// A convex polygon. Copies share their edges.
class Hull {
public:
    /// The corners must run counter-clockwise.
    explicit Hull(std::span<const Vec2> corners, Vec2 origin = {});

    std::span<const Edge> edges() const { return *edges_; }

private:
    std::shared_ptr<const std::vector<Edge>> edges_;
};

/// What every collision test works on. Any shape is a union of these.
using Convex = std::variant<Disc, Aabb, Hull>;

enum class ConvexKind { Circle, Box, Polygon };

inline ConvexKind kindOf(const Convex& piece) {
    return static_cast<ConvexKind>(piece.index());
}

Aabb boundsOf(const Convex& piece);

/// The width of the narrowest gap that the piece fits in.
double thicknessOf(const Convex& piece);

/// The edges of a box or a hull alike. It must not outlive the piece.
class Outline {
public:
    explicit Outline(const Convex& boxOrHull) {
        if (const auto* box = std::get_if<Aabb>(&boxOrHull)) {
            // The top comes first, so that it wins a tie: a body on a corner stands on it.
            boxEdges_ = {Edge{box->max, {0, 1}}, Edge{{box->min.x, box->max.z}, {-1, 0}},
                         Edge{box->min, {0, -1}}, Edge{{box->max.x, box->min.z}, {1, 0}}};
        } else {
            hullEdges_ = std::get<Hull>(boxOrHull).edges();
        }
    }

    std::span<const Edge> edges() const { return hullEdges_.empty() ? boxEdges_ : hullEdges_; }
    /// Where an edge ends and the next one starts.
    Vec2 endOf(std::size_t edge) const { return edges()[edge + 1 < edges().size() ? edge + 1 : 0].start; }
    /// The support point: the corner that lies furthest in a direction.
    Vec2 furthest(Vec2 direction) const {
        Vec2 best = edges().front().start;
        for (const Edge& edge : edges().subspan(1)) {
            best = dot(edge.start - best, direction) > 0 ? edge.start : best;
        }
        return best;
    }

private:
    std::array<Edge, 4> boxEdges_;
    std::span<const Edge> hullEdges_;
};

/// Rotating calipers: Outline::furthest for directions that turn counter-clockwise, by less than half a turn
/// at a time. A whole turn walks the outline once.
class Calipers {
public:
    /// Whether they are quicker than a search of one outline for each edge of the other.
    static bool repay(const Outline& one, const Outline& other) {
        return std::min(one.edges().size(), other.edges().size()) > 8;
    }

    Calipers(const Outline& outline, Vec2 firstDirection)
        : edges_(outline.edges()),
          at_(std::ranges::find(edges_, outline.furthest(firstDirection), &Edge::start) - edges_.begin()) {}

    Vec2 furthest(Vec2 direction) {
        // An edge that faces the direction leads either way, and rounding may have tilted it.
        constexpr double rounding = 1e-9;
        for (std::size_t walked = 0; walked < edges_.size(); ++walked) {
            const Vec2 normal = edges_[at_].normal;
            if (cross(normal, direction) < (dot(normal, direction) > 0 ? 0 : -rounding)) {
                break;
            }
            at_ = at_ + 1 < edges_.size() ? at_ + 1 : 0;
        }
        return edges_[at_].start;
    }

private:
    std::span<const Edge> edges_;
    std::size_t at_;
};

} // namespace carom
