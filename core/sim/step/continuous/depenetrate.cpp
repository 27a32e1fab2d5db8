#include "core/sim/step/continuous/depenetrate.h"

#include "core/base/scratch.h"
#include "core/geometry/half_plane.h"
#include "core/sim/step/narrow_phase.h"

namespace carom {
namespace {

/// One separating plane, added to those of an earlier choice. Choice 0 is no shift.
struct WayChoice {
    Vec2 shift;
    HalfPlane side;
    std::size_t after = 0;
};

class DepenetrationSearch {
public:
    DepenetrationSearch(Step& step, MoverIndex body)
        : step_(step), body_(body), mover_(step.movers.load(body)),
          centre_(Disc{mover_.path.start + boundsOf(mover_.collider->pieces().front()).centre(),
                       10 * tuning::slop}) {
        isBuried_ =
            anyFixed(boundsOf(centre_), [&](const Convex& piece) { return overlaps(centre_, {}, piece); });
        const Vec2 size = mover_.collider->bounds().size();
        longest_ =
            isBuried_ || isInPlatform() ? std::numeric_limits<double>::infinity() : std::max(size.x, size.z);
    }

    /// A best-first search over the sides by which each overlap can be left, shortest shift first.
    std::optional<Vec2> search() {
        constexpr int mostTries = 128;
        Scratch<WayChoice> choices;
        // A heap of the choices still to try, by the length of their shifts.
        Scratch<std::pair<double, std::size_t>> open;
        choices.assign(1, {});
        open.assign(1, {});
        for (int tries = 0; !open.empty() && tries < mostTries; ++tries) {
            std::ranges::pop_heap(open, std::greater());
            const std::size_t chosen = open.back().second;
            open.pop_back();
            const Vec2 tried = choices[chosen].shift;
            const auto overlap = deepestAt(tried);
            if (!overlap) {
                if (isOpenWay(tried)) {
                    return tried;
                }
                continue;
            }
            Scratch<HalfPlane> sides;
            for (std::size_t earlier = chosen; earlier != 0; earlier = choices[earlier].after) {
                sides.push_back(choices[earlier].side);
            }
            for (const Vec2 normal : sidesOf(*overlap)) {
                const HalfPlane side = sideOf(*overlap, normal);
                if (const auto shift = nearestOnBorder(side, sides, {}, tuning::simultaneous);
                    shift && length(*shift) <= longest_) {
                    open.emplace_back(length(*shift), choices.size());
                    std::ranges::push_heap(open, std::greater());
                    choices.push_back({*shift, side, chosen});
                }
            }
        }
        return marchOut();
    }

private:
    struct Overlap {
        const Convex* own = nullptr;
        const Convex* other = nullptr;
        /// Of the body before any shift, in the other's frame.
        Vec2 offset;
        Separation found;
    };

    template <class Predicate>
    bool anyFixed(const Aabb& area, const Predicate& predicate) {
        solids_.clear();
        step_.broadPhase.findWalls(body_, area, solids_);
        return std::ranges::any_of(solids_, [&](ColliderRef solid) {
            return solid.isFixed && isImpenetrable(step_.movers, solid) &&
                   predicate(step_.world->pieces()[solid.index].convex);
        });
    }

    bool isInPlatform() {
        solids_.clear();
        step_.broadPhase.findWalls(body_, boundsOf(centre_), solids_);
        return std::ranges::any_of(solids_, [&](ColliderRef solid) {
            if (solid.isFixed || !isImpenetrable(step_.movers, solid)) {
                return false;
            }
            const Vec2 origin = step_.movers.pathOf(solid, mover_.since).start;
            return std::ranges::any_of(
                step_.movers.load(solid.index).collider->pieces(),
                [&](const Convex& piece) { return overlaps(centre_, -origin, piece); });
        });
    }

    bool isOpenWay(Vec2 shift) {
        const Trajectory way{{}, shift};
        return isBuried_ || !anyFixed(boundsOf(centre_).movedOver(way.bounds(1)), [&](const Convex& piece) {
                   return sweep(centre_, way, piece, 1).has_value();
               });
    }

    std::optional<Overlap> deepestAt(Vec2 shift) {
        const Vec2 position = mover_.path.start + shift;
        solids_.clear();
        step_.broadPhase.findWalls(body_, mover_.boundsOver({position, position}), solids_);
        std::erase_if(solids_, [&](ColliderRef solid) { return !isImpenetrable(step_.movers, solid); });
        std::optional<Overlap> deepest;
        for (const ColliderRef solid : solids_) {
            const Vec2 offset = mover_.path.start - step_.movers.pathOf(solid, mover_.since).start;
            const Vec2 shifted = offset + shift;
            forPiecePairs(step_.movers, {body_, solid}, {shifted, shifted},
                          [&](const Convex& own, const Convex& other, std::uint32_t) {
                              const Separation found = separation(own, shifted, other);
                              if (found.gap < (deepest ? deepest->found.gap : -tuning::embedded / 2)) {
                                  deepest = {&own, &other, offset, found};
                              }
                          });
        }
        return deepest;
    }

    static HalfPlane sideOf(const Overlap& overlap, Vec2 normal) {
        return {normal, -gapAlong(*overlap.own, overlap.offset, *overlap.other, normal)};
    }

    static Scratch<Vec2> sidesOf(const Overlap& overlap) {
        const Vec2 nearest = overlap.found.normal;
        Scratch<Vec2> normals;
        normals.push_back(nearest);
        for (const auto& [piece, sign] : {std::pair{overlap.other, 1.0}, {overlap.own, -1.0}}) {
            if (kindOf(*piece) != ConvexKind::Circle) {
                const Outline outline(*piece);
                // A nearly round polygon has too many to try them all.
                constexpr std::size_t mostSides = 16;
                const std::span edges = outline.edges();
                for (std::size_t i = 0; i < edges.size(); i += 1 + edges.size() / mostSides) {
                    if (std::ranges::find(normals, edges[i].normal * sign) == normals.end()) {
                        normals.push_back(edges[i].normal * sign);
                    }
                }
            }
        }
        if (normals.size() == 1) {
            normals.assign({nearest, perpendicular(nearest), -perpendicular(nearest), -nearest});
        }
        return normals;
    }

    /// Deep among many tiles the choices are too many, so go straight along the best axis.
    std::optional<Vec2> marchOut() {
        constexpr int mostStrides = 2048;
        std::optional<Vec2> best;
        for (const Vec2 direction : {Vec2{0, 1}, Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}}) {
            double distance = 0;
            for (int stride = 0; stride < mostStrides && distance < longest_; ++stride) {
                if (const auto overlap = deepestAt(direction * distance)) {
                    distance = sideOf(*overlap, direction).distance;
                    continue;
                }
                if (isOpenWay(direction * distance)) {
                    best = direction * distance;
                    longest_ = distance;
                }
                break;
            }
        }
        return best;
    }

    Step& step_;
    MoverIndex body_;
    const Mover& mover_;
    /// A tiny circle, since a point could slip along a seam.
    Convex centre_;
    bool isBuried_ = false;
    double longest_ = 0;
    Scratch<ColliderRef> solids_;
};

} // namespace

std::optional<Vec2> depenetrate(Step& step, MoverIndex body) {
    return DepenetrationSearch(step, body).search();
}

} // namespace carom
