#include "core/geometry/sweep.h"

#include "core/geometry/disc_and_box.h"
#include "core/geometry/faces.h"
#include "core/geometry/polynomial.h"

namespace carom {
namespace {

/// Where a path gets behind every one of some faces.
struct FaceEntry {
    double time = 0;
    /// Of the face passed last.
    Vec2 normal;
    double startGap = 0;
};

/// `forFaces` calls its argument with the normal and starting gap of each face. A face counts as
/// passed once the gap is below minus `depth`.
template <class ForFaces>
std::optional<FaceEntry> enterFaces(const Trajectory& path, double depth, double duration,
                                    const ForFaces& forFaces) {
    FaceEntry entry{.startGap = -never};
    for (bool delayed = true; delayed && entry.time < duration;) {
        delayed = false;
        forFaces([&](Vec2 normal, double gap) {
            const double time = Quadratic::gapOver(path, normal, gap + depth).nextNegative(entry.time);
            delayed = delayed || time > entry.time;
            if (time > entry.time || (time == 0 && gap > entry.startGap)) {
                entry = {time, normal, gap};
            }
        });
    }
    return entry.time < duration ? std::optional(entry) : std::nullopt;
}

/// Steps back from an entry, which lies a tolerance deep, to where the face was first touched.
double firstTouch(const Trajectory& path, const FaceEntry& entry, double startDepth) {
    const double time = Quadratic::gapOver(path, entry.normal, entry.startGap + startDepth).roots().falling;
    return time == never ? 0 : std::clamp(time, 0.0, entry.time);
}

std::optional<Impact> sweepPolygons(const Convex& a, const Trajectory& path, const Convex& b, double duration,
                                    double tolerance) {
    const auto forFaces = [&](const auto& visit) { forSeparatingAxes(a, path.start, b, visit); };
    double startDepth = never;
    forFaces([&](Vec2, double gap) { startDepth = std::min(startDepth, std::max(-gap, 0.0)); });
    const auto entry = enterFaces(path, startDepth + tolerance, duration, forFaces);
    if (!entry) {
        return std::nullopt;
    }
    const double time = firstTouch(path, *entry, startDepth);
    return Impact{time, separationAlong(a, path.at(time), b, entry->normal)};
}

/// A circle against a polygon is its centre against their Minkowski sum: the same faces moved outward, joined
/// by round corners.
class DiscSweep {
public:
    DiscSweep(const Disc& disc, const Trajectory& path, const Convex& polygon, double tolerance)
        : disc_{{}, disc.radius}, path_{disc.centre + path.start, path.velocity, path.acceleration},
          piece_(polygon), polygon_(polygon), tolerance_(tolerance),
          startDepth_(std::max(-separation(disc_, path_.start, polygon).gap, 0.0)) {}

    std::optional<Impact> run(double duration) const {
        // With sharp corners in place of the round ones, the grown polygon is larger and quick to test.
        const auto entry = enterFaces(path_, startDepth_ + tolerance_, duration, [&](const auto& visit) {
            for (const Edge& edge : polygon_.edges()) {
                visit(edge.normal, startGapTo(edge));
            }
        });
        if (!entry) {
            return std::nullopt;
        }
        if (disc_.radius <= startDepth_ + tolerance_) {
            const auto edges = polygon_.edges();
            return impactOnFace(std::ranges::find(edges, entry->normal, &Edge::normal) - edges.begin(),
                                entry->time);
        }
        std::optional<Impact> first = firstOnFaces(duration);
        for (const Edge& edge : polygon_.edges()) {
            const auto time = sweepCircles(path_.relativeTo({edge.start, {}}), disc_.radius - startDepth_,
                                           duration, tolerance_);
            if (time && (!first || *time < first->time)) {
                first = Impact{*time, separation(disc_, path_.at(*time), piece_)};
            }
        }
        return first;
    }

private:
    double startGapTo(const Edge& edge) const {
        return dot(path_.start - edge.start, edge.normal) - disc_.radius;
    }

    Impact impactOnFace(std::size_t index, double entryTime) const {
        const Edge& edge = polygon_.edges()[index];
        const double time = firstTouch(path_, {entryTime, edge.normal, startGapTo(edge)}, startDepth_);
        Separation contact = separationFromEdge(path_.at(time), disc_.radius, polygon_, index);
        contact.footing = std::max(contact.footing, 0.0);
        return {time, contact};
    }

    std::optional<Impact> firstOnFaces(double duration) const {
        std::optional<Impact> first;
        for (std::size_t i = 0; i < polygon_.edges().size(); ++i) {
            const Edge& edge = polygon_.edges()[i];
            const Quadratic gap =
                Quadratic::gapOver(path_, edge.normal, startGapTo(edge) + startDepth_ + tolerance_);
            const double time = gap.roots().falling;
            if (time >= 0 && time < duration &&
                separationFromEdge(path_.at(time), 0, polygon_, i).footing >= 0) {
                duration = time;
                first = impactOnFace(i, time);
            }
        }
        return first;
    }

    Disc disc_;
    Trajectory path_;
    const Convex& piece_;
    Outline polygon_;
    double tolerance_;
    double startDepth_;
};

} // namespace

std::optional<Impact> sweep(const Convex& a, const Trajectory& path, const Convex& b, double duration,
                            double tolerance) {
    const auto* discA = std::get_if<Disc>(&a);
    const auto* discB = std::get_if<Disc>(&b);
    if (discA && discB) {
        const auto time = sweepCircles(path.relativeTo({discB->centre - discA->centre, {}}),
                                       discA->radius + discB->radius, duration, tolerance);
        return time ? std::optional(Impact{*time, separation(*discA, path.at(*time), *discB)}) : std::nullopt;
    }
    if (const auto* box = std::get_if<Aabb>(&b);
        discA != nullptr && box != nullptr && path.acceleration == Vec2{}) {
        const Disc placed{discA->centre + path.start, discA->radius};
        if (isClearOf(placed, *box, tolerance)) {
            return sweepDiscAtBox(placed, path.velocity, *box, duration, tolerance);
        }
    }
    if (discA) {
        return DiscSweep(*discA, path, b, tolerance).run(duration);
    }
    if (discB) {
        auto impact = DiscSweep(*discB, Trajectory{}.relativeTo(path), a, tolerance).run(duration);
        if (impact) {
            impact->contact = swapped(impact->contact, path.at(impact->time));
        }
        return impact;
    }
    return sweepPolygons(a, path, b, duration, tolerance);
}

} // namespace carom
