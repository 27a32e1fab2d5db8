#include "core/sim/step/way_out.h"

#include "core/sim/step/narrow_phase.h"

#include <map>

namespace carom {
namespace {

/// The shifts s with dot(s, normal) >= distance.
struct HalfPlane {
    Vec2 normal;
    double distance = 0;
};

/// The shortest shift that is on the border of `added` and within all the others.
std::optional<Vec2> shortestShift(std::span<const HalfPlane> others, const HalfPlane& added) {
    const Vec2 foot = added.normal * added.distance;
    const Vec2 along = perpendicular(added.normal);
    double low = -std::numeric_limits<double>::infinity();
    double high = -low;
    for (const HalfPlane& other : others) {
        const double slope = dot(along, other.normal);
        const double lacking = other.distance - dot(foot, other.normal);
        constexpr double parallel = 1e-12;
        if (slope > parallel) {
            low = std::max(low, lacking / slope);
        } else if (slope < -parallel) {
            high = std::min(high, lacking / slope);
        } else if (lacking > tuning::simultaneous) {
            return std::nullopt;
        }
    }
    return low <= high ? std::optional(foot + along * std::clamp(0.0, low, high)) : std::nullopt;
}

class WayOutSearch {
public:
    WayOutSearch(Step& step, MoverIndex body)
        : step_(step), body_(body), mover_(step.movers[body]),
          centre_(Disc{mover_.path.start + boundsOf(mover_.collider->pieces().front()).centre(),
                       10 * tuning::slop}) {
        isBuried_ =
            anyFixed(boundsOf(centre_), [&](const Convex& piece) { return overlaps(centre_, {}, piece); });
        const Vec2 size = mover_.collider->bounds().size();
        longest_ = isBuried_ ? std::numeric_limits<double>::infinity() : std::max(size.x, size.z);
        // One that a platform has crushed waits to be let go, or it would come out on the far side.
        longest_ = mover_.wasStuck ? mover_.halfThickness() / 5 : longest_;
    }

    /// Each overlap is left by one of a few sides. This tries such choices, shortest shift first.
    std::optional<Vec2> search() {
        constexpr int mostTries = 128;
        struct Choice {
            Vec2 shift;
            std::vector<HalfPlane> sides;
        };
        std::multimap<double, Choice> open{{0, {}}};
        for (int tries = 0; !open.empty() && tries < mostTries; ++tries) {
            const Choice choice = std::move(open.extract(open.begin()).mapped());
            const auto overlap = deepestAt(choice.shift);
            if (!overlap) {
                if (isOpenWay(choice.shift)) {
                    return choice.shift;
                }
                continue;
            }
            for (const Vec2 normal : sidesOf(*overlap)) {
                const HalfPlane side = sideOf(*overlap, normal);
                if (const auto shift = shortestShift(choice.sides, side);
                    shift && length(*shift) <= longest_) {
                    open.emplace(length(*shift), Choice{*shift, choice.sides})->second.sides.push_back(side);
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
        step_.findWalls(body_, area, solids_);
        return std::ranges::any_of(solids_, [&](Other solid) {
            return solid.isFixed && isImpenetrable(step_, solid) &&
                   predicate(step_.world->pieces()[solid.index].convex);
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
        step_.findWalls(body_, mover_.boundsOver({position, position}), solids_);
        std::erase_if(solids_, [&](Other solid) { return !isImpenetrable(step_, solid); });
        std::optional<Overlap> deepest;
        for (const Other solid : solids_) {
            const Vec2 offset = mover_.path.start - step_.pathOf(solid, mover_.since).start;
            const Vec2 shifted = offset + shift;
            forPiecePairs(step_, {body_, solid}, {shifted, shifted},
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

    static std::vector<Vec2> sidesOf(const Overlap& overlap) {
        const Vec2 nearest = overlap.found.normal;
        std::vector<Vec2> normals{nearest};
        for (const auto& [piece, sign] : {std::pair{overlap.other, 1.0}, {overlap.own, -1.0}}) {
            if (kindOf(*piece) != ConvexKind::Circle) {
                const Outline outline(*piece);
                for (const Edge& edge : outline.edges()) {
                    if (std::ranges::find(normals, edge.normal * sign) == normals.end()) {
                        normals.push_back(edge.normal * sign);
                    }
                }
            }
        }
        if (normals.size() == 1) {
            normals = {nearest, perpendicular(nearest), -perpendicular(nearest), -nearest};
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
    /// A speck rather than a point, so that it cannot slip along a seam.
    Convex centre_;
    bool isBuried_ = false;
    double longest_ = 0;
    std::vector<Other> solids_;
};

} // namespace

std::optional<Vec2> findWayOut(Step& step, MoverIndex body) {
    return WayOutSearch(step, body).search();
}

} // namespace carom
