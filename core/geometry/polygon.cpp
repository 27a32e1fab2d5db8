#include "core/geometry/polygon.h"

#include "core/geometry/aabb.h"

#include <algorithm>
#include <numeric>

namespace carom {
namespace {

/// Positive when the way from `a` through `b` to `c` turns left.
double turnAt(Vec2 a, Vec2 b, Vec2 c) {
    return cross(b - a, c - b);
}

std::vector<Vec2> withoutRepeats(std::span<const Vec2> points) {
    std::vector<Vec2> distinct;
    std::ranges::unique_copy(points, std::back_inserter(distinct));
    if (distinct.size() > 1 && distinct.front() == distinct.back()) {
        distinct.pop_back();
    }
    return distinct;
}

std::vector<Vec2> leftTurnsOf(std::span<const Vec2> ring) {
    std::vector<Vec2> corners;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (turnAt(ring[(i + ring.size() - 1) % ring.size()], ring[i], ring[(i + 1) % ring.size()]) > 0) {
            corners.push_back(ring[i]);
        }
    }
    return corners;
}

/// Faces as rings of directed sides. Each cut adds two sides, one for the face on either hand.
class Subdivision {
public:
    explicit Subdivision(std::span<const Vec2> ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            sides_.push_back({ring[i], (i + ring.size() - 1) % ring.size(), (i + 1) % ring.size()});
        }
        firstCut_ = sides_.size();
    }

    void cutIntoTriangles() {
        std::size_t side = 0;
        std::size_t misses = 0;
        // Rounding can leave a sliver with no ear; it then stays as it is.
        for (std::size_t remaining = firstCut_; remaining > 3 && misses < remaining;) {
            if (isEar(side)) {
                side = cutOffEar(side);
                --remaining;
                misses = 0;
            } else {
                ++misses;
            }
            side = sides_[side].next;
        }
    }

    /// Hertel and Mehlhorn's rule: undo each cut whose two ends stay convex without it.
    void joinConvexNeighbours() {
        for (std::size_t cut = firstCut_; cut < sides_.size(); cut += 2) {
            Side& one = sides_[cut];
            Side& other = sides_[cut + 1];
            if (turnBetween(one.previous, other.next) >= 0 && turnBetween(other.previous, one.next) >= 0) {
                link(one.previous, other.next);
                link(other.previous, one.next);
                one.taken = other.taken = true;
            }
        }
    }

    std::vector<std::vector<Vec2>> takeFaces() {
        std::vector<std::vector<Vec2>> faces;
        for (std::size_t first = 0; first < sides_.size(); ++first) {
            std::vector<Vec2> ring;
            for (std::size_t side = first; !sides_[side].taken; side = sides_[side].next) {
                sides_[side].taken = true;
                ring.push_back(sides_[side].start);
            }
            if (std::vector<Vec2> corners = leftTurnsOf(ring); corners.size() >= 3) {
                faces.push_back(std::move(corners));
            }
        }
        return faces;
    }

private:
    struct Side {
        Vec2 start;
        std::size_t previous = 0;
        std::size_t next = 0;
        bool taken = false;
    };

    void link(std::size_t from, std::size_t to) {
        sides_[from].next = to;
        sides_[to].previous = from;
    }

    double turnBetween(std::size_t from, std::size_t to) const {
        return turnAt(sides_[from].start, sides_[to].start, sides_[sides_[to].next].start);
    }

    /// Whether the corner at which `side` starts can be cut off.
    bool isEar(std::size_t side) const {
        const std::size_t before = sides_[side].previous;
        const std::size_t after = sides_[side].next;
        const Vec2 a = sides_[before].start;
        const Vec2 b = sides_[side].start;
        const Vec2 c = sides_[after].start;
        if (turnAt(a, b, c) <= 0) {
            return false;
        }
        for (std::size_t other = sides_[after].next; other != before; other = sides_[other].next) {
            const Vec2 point = sides_[other].start;
            if (turnAt(c, a, point) >= 0 && turnAt(a, b, point) >= 0 && turnAt(b, c, point) >= 0) {
                return false;
            }
        }
        return true;
    }

    /// Returns the new side of the part that is left.
    std::size_t cutOffEar(std::size_t side) {
        const std::size_t before = sides_[side].previous;
        const std::size_t after = sides_[side].next;
        const std::size_t inEar = sides_.size();
        const std::size_t inRest = inEar + 1;
        sides_.push_back({sides_[after].start});
        sides_.push_back({sides_[before].start});
        link(sides_[before].previous, inRest);
        link(inRest, after);
        link(side, inEar);
        link(inEar, before);
        return inRest;
    }

    std::vector<Side> sides_;
    std::size_t firstCut_ = 0;
};

} // namespace

double signedArea(std::span<const Vec2> points) {
    double twice = 0;
    for (std::size_t i = 2; i < points.size(); ++i) {
        twice += cross(points[i - 1] - points[0], points[i] - points[0]);
    }
    return twice / 2;
}

bool segmentsMeet(Vec2 a1, Vec2 a2, Vec2 b1, Vec2 b2) {
    const auto straddles = [](Vec2 from, Vec2 to, Vec2 one, Vec2 other) {
        const double first = turnAt(from, to, one);
        const double second = turnAt(from, to, other);
        return std::min(first, second) <= 0 && std::max(first, second) >= 0;
    };
    return Aabb::between(a1, a2).meets(Aabb::between(b1, b2)) && straddles(a1, a2, b1, b2) &&
           straddles(b1, b2, a1, a2);
}

Vec2 nearestOnSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 side = to - from;
    const double along = dot(point - from, side);
    if (along <= 0) {
        return from;
    }
    return along >= lengthSquared(side) ? to : from + side * (along / lengthSquared(side));
}

bool isSimplePolygon(std::span<const Vec2> points) {
    constexpr double smallestArea = 1e-12;
    const std::vector<Vec2> ring = withoutRepeats(points);
    const std::size_t count = ring.size();
    if (count < 3 || std::abs(signedArea(ring)) < smallestArea) {
        return false;
    }
    for (std::size_t i = 0; i < count; ++i) {
        // A side that doubles back on its neighbour also meets the side after that one.
        for (std::size_t j = i + 2; j < (i == 0 ? count - 1 : count); ++j) {
            if (segmentsMeet(ring[i], ring[i + 1], ring[j], ring[j + 1 < count ? j + 1 : 0])) {
                return false;
            }
        }
    }
    return true;
}

std::vector<std::vector<Vec2>> splitIntoConvex(std::span<const Vec2> points) {
    std::vector<Vec2> ring = withoutRepeats(points);
    if (signedArea(ring) < 0) {
        std::ranges::reverse(ring);
    }
    if (leftTurnsOf(ring).size() == ring.size()) {
        return {ring};
    }
    Subdivision subdivision(ring);
    subdivision.cutIntoTriangles();
    subdivision.joinConvexNeighbours();
    return subdivision.takeFaces();
}

} // namespace carom
