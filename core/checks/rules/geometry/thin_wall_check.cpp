#include "core/checks/rules/geometry/thin_wall_check.h"

#include "core/checks/check_table.h"
#include "core/checks/rules/geometry/diagonal_leak_check.h"
#include "core/map/edit/compound.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase thinWall{"thin-wall", CAROM_TEXT("core", "A player of radius %3 can step through %1: it is %2 thick, and the server's samples need %4.")};
constexpr Phrase thinPart{"thin-wall", CAROM_TEXT("core", "A player of radius %3 can step through the thin part of %1: its exported boxes are %2 thick there, and the server's samples need %4.")};
constexpr Phrase fixThicken{"thicken", CAROM_TEXT("core", "Thicken")};
// clang-format on
} // namespace phrases

namespace {

constexpr double thinByRounding = 1e-9;

/// Metres. A thin part this close to the end of its shape is only a tip, and is not reported.
double shortestWall(const CheckContext& context) {
    return 3 * context.stride;
}

/// Whether a solid's shape goes on to one side (±1) of a move along `axis` through `at`, and is no tip there.
bool goesOnAsWall(const CheckContext& context, const Solid& crossed, Vec2 at, double Vec2::* axis,
                  double side) {
    const auto along = otherAxis(axis);
    const auto reachOf = [&](const Solid* solid) {
        return side * ((side > 0 ? solid->box.max : solid->box.min).*along - at.*along);
    };
    for (const Solid* last = &crossed; reachOf(last) < shortestWall(context);) {
        std::vector<const Solid*> further = context.solidsAt(last->box.grown(hairline));
        std::erase_if(further, [&](const Solid* solid) {
            return solid->shape != crossed.shape || reachOf(solid) <= reachOf(last) + roundingError;
        });
        if (further.empty()) {
            return false;
        }
        last = std::ranges::max(further, {}, reachOf);
        if (last->keepOut.size().*axis >= context.stride) {
            break;
        }
    }
    return true;
}

/// A free point in the corner between two boxes of a shape, and the diagonal that leads out of it.
struct Notch {
    Vec2 at;
    Vec2 outward;
    const Solid* solid = nullptr;
};

std::vector<Notch> notchesOf(const CheckContext& context, std::span<const Solid> shape) {
    std::vector<Notch> notches;
    for (const Solid& solid : shape) {
        for (const Solid* other : context.solidsAt(solid.keepOut.grown(context.radius))) {
            if (other <= &solid || other->shape != solid.shape || !other->keepOut.meets(solid.keepOut)) {
                continue;
            }
            const Aabb shared = gapBetween(solid.keepOut, other->keepOut).place;
            for (const Vec2 outward : {Vec2{-1, -1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{1, 1}}) {
                const Vec2 corner{(outward.x < 0 ? shared.min : shared.max).x,
                                  (outward.z < 0 ? shared.min : shared.max).z};
                if (const Vec2 at = corner + outward * roundingError; context.canStep(at, at)) {
                    notches.push_back({at, outward, &solid});
                }
            }
        }
    }
    std::ranges::sort(notches, {}, [](const Notch& notch) { return std::pair(notch.at.x, notch.at.z); });
    return notches;
}

/// Where strides of the server's really cross some solids, which thicker neighbours may prevent.
struct Crossings {
    Aabb longest = Aabb::none();
    /// Metres, of the thinnest solid that is crossed.
    double thickness = std::numeric_limits<double>::infinity();

    /// The crossing is a narrow part with wall on both sides, so it counts however short it is.
    bool isWaist = false;

    bool isWall(const CheckContext& context) const {
        return isWaist || (!longest.isNone() && length(longest.size()) >= shortestWall(context));
    }

    void add(const CheckContext& context, const Solid& solid, double Vec2::* axis) {
        const double spare = context.stride - solid.keepOut.size().*axis;
        if (spare < thinByRounding) {
            return;
        }
        const auto along = otherAxis(axis);
        const double extent = solid.box.size().*along;
        const int tries = static_cast<int>(std::clamp(extent / context.stride, 1.0, 64.0));
        for (int i = 0; i < tries && !isWall(context); ++i) {
            Aabb stretch = solid.box;
            stretch.min.*along += extent * i / tries;
            stretch.max.*along = stretch.min.*along + extent / tries;
            Vec2 from = stretch.centre();
            Vec2 to = from;
            from.*axis = solid.keepOut.min.*axis - std::min(spare / 4, roundingError);
            to.*axis = solid.keepOut.max.*axis + std::min(spare / 4, roundingError);
            if (context.canStep(from, to)) {
                extend(stretch);
                thickness = std::min(thickness, solid.box.size().*axis);
            }
        }
    }

    /// A waist is narrowest where one of the shape's boxes ends.
    void addWaist(const CheckContext& context, const Solid& solid, double Vec2::* axis) {
        const double spare = context.stride - solid.keepOut.size().*axis;
        if (spare < thinByRounding || isWall(context)) {
            return;
        }
        const auto along = otherAxis(axis);
        Vec2 half;
        half.*axis = (context.stride - std::min(spare / 2, roundingError)) / 2;
        Vec2 at = solid.box.centre();
        for (const double place :
             {solid.box.min.*along + roundingError, at.*along, solid.box.max.*along - roundingError}) {
            at.*along = place;
            if (context.canStep(at - half, at + half) && goesOnAsWall(context, solid, at, axis, -1) &&
                goesOnAsWall(context, solid, at, axis, 1)) {
                isWaist = true;
                longest = Aabb{at, at}.grown(context.stride / 2);
                thickness = solid.box.size().*axis;
                return;
            }
        }
    }

    /// A slanted waist is narrowest between two notches that face away from each other.
    void addSlantedWaist(const CheckContext& context, std::span<const Solid> shape) {
        if (isWall(context) || 2 * context.radius >= context.stride) {
            return;
        }
        const std::vector<Notch> notches = notchesOf(context, shape);
        for (auto from = notches.begin(); from != notches.end(); ++from) {
            for (auto to = from + 1;
                 to != notches.end() && to->at.x - from->at.x < context.stride && context.spend(1); ++to) {
                const Vec2 way = to->at - from->at;
                const Vec2 at = from->at + way / 2;
                const auto goesOn = [&](double Vec2::* axis) {
                    return goesOnAsWall(context, *from->solid, at, axis, -1) &&
                           goesOnAsWall(context, *from->solid, at, axis, 1);
                };
                if (to->outward == -from->outward && dot(way, to->outward) > 0 &&
                    length(way) <= context.stride && context.canStep(from->at, to->at) &&
                    !context.canStand(at) && goesOn(&Vec2::x) && goesOn(&Vec2::z)) {
                    isWaist = true;
                    longest = Aabb{at, at}.grown(context.stride / 2);
                    thickness = std::max(length(way) - 2 * context.radius, 0.0);
                    return;
                }
            }
        }
    }

    /// The stretch that is still growing. The slices of a shape come in order, so it can span many.
    Aabb latest = Aabb::none();

    void extend(const Aabb& stretch) {
        latest = latest.grown(hairline).meets(stretch) ? latest.merged(stretch) : stretch;
        if (longest.isNone() || lengthSquared(latest.size()) > lengthSquared(longest.size())) {
            longest = latest;
        }
    }
};

double thinnestPieceOf(const MapObject& object) {
    double thinnest = std::numeric_limits<double>::infinity();
    std::vector<Convex> pieces = object.shapes.empty() ? piecesOf(object) : std::vector<Convex>();
    for (const ShapePart& part : object.shapes) {
        // A wall's pieces can be shorter than it is thick.
        if (const auto* wall = std::get_if<WallShape>(&part.shape)) {
            thinnest = std::min(thinnest, wall->thickness);
        } else {
            appendConvexPieces(part.shape, object.position + part.offset, pieces);
        }
    }
    for (const Convex& piece : pieces) {
        thinnest = std::min(thinnest, thicknessOf(piece));
    }
    return thinnest;
}

bool canBeThickened(const MapObject& object) {
    return std::ranges::all_of(object.shapes, [](const ShapePart& part) {
        return std::holds_alternative<Box>(part.shape) || std::holds_alternative<Circle>(part.shape) ||
               std::holds_alternative<WallShape>(part.shape);
    });
}

void thicken(MapObject& object, double least) {
    dropNeedlessShape(object);
    for (const auto axis : {&Vec2::x, &Vec2::z}) {
        if (object.shapes.empty() && object.bounds.size().*axis < least) {
            object.bounds.min.*axis = roundEdited(object.bounds.centre().*axis - least / 2);
            object.bounds.max.*axis = roundEdited(object.bounds.min.*axis + least);
        }
    }
    for (ShapePart& part : object.shapes) {
        if (auto* box = std::get_if<Box>(&part.shape)) {
            box->size = {std::max(box->size.x, least), std::max(box->size.z, least)};
        } else if (auto* circle = std::get_if<Circle>(&part.shape)) {
            circle->radius = std::max(circle->radius, least / 2);
        } else if (auto* wall = std::get_if<WallShape>(&part.shape)) {
            wall->thickness = std::max(wall->thickness, least);
        }
    }
}

void reportThinObstacle(const CheckContext& context, const ObjectPtr& object, double thickness, double needed,
                        Findings& findings) {
    std::vector<Fix> fixes;
    if (canBeThickened(*object)) {
        constexpr double margin = 0.01;
        fixes = {
            objectFix(phrases::fixThicken, *object,
                      [least = roundEdited(needed + margin)](MapObject& thin) { thicken(thin, least); })};
    }
    findings.warn(Message(phrases::thinWall, object->label(), asLength(thickness, needed),
                          asLength(context.radius), asLength(needed, thickness)),
                  {object}, {}, std::move(fixes));
}

void reportCrossed(const CheckContext& context, const Solid& solid, const Crossings& crossings,
                   Findings& findings) {
    if (!solid.obstacle) {
        findings.warnAt(Message(phrases::thinWall, solid.label(),
                                asLength(crossings.thickness, context.stride), asLength(context.radius),
                                asLength(context.stride, crossings.thickness)),
                        {}, solid.box, {});
        return;
    }
    const double needed = context.stride - 2 * context.radius;
    // In an export, the first box of a shape tells nothing of the whole. Nor does the sliver at a polygon's
    // waist.
    const bool isWhole = (!solid.isPiece || !solid.object->isPlainBox()) &&
                         (!crossings.isWaist || canBeThickened(*solid.object));
    if (const double thickness = thinnestPieceOf(*solid.object); isWhole && thickness < needed) {
        reportThinObstacle(context, solid.obstacle->source, thickness, needed, findings);
    } else if (crossings.isWall(context)) {
        findings.warn(Message(phrases::thinPart, solid.label(), asLength(crossings.thickness, needed),
                              asLength(context.radius), asLength(needed, crossings.thickness)),
                      {solid.obstacle->source}, crossings.longest, {});
    }
}

void checkThinWalls(const CheckContext& context, Findings& findings) {
    const std::span<const Solid> solids = context.solids();
    for (ItemIndex first = 0, next = 0; first < solids.size(); first = next) {
        Crossings crossings;
        for (; next < solids.size() && solids[next].shape == first; ++next) {
            if (const Solid& solid = solids[next]; !solid.isBeyondTerrain && !solid.box.isNone()) {
                crossings.add(context, solid, &Vec2::x);
                crossings.add(context, solid, &Vec2::z);
            }
        }
        for (const Solid& solid : solids.subspan(first, next - first)) {
            if (solid.isPiece && !solid.box.isNone()) {
                crossings.addWaist(context, solid, &Vec2::x);
                crossings.addWaist(context, solid, &Vec2::z);
            }
        }
        if (next - first > 1 && areSlices(solids[first], solids[first + 1])) {
            crossings.addSlantedWaist(context, solids.subspan(first, next - first));
        }
        if (!crossings.longest.isNone()) {
            reportCrossed(context, solids[first], crossings, findings);
        }
    }
}

} // namespace

bool isThinWall(const CheckContext& context, const Solid& solid) {
    if (solid.isPiece || solid.isBeyondTerrain || solid.box.isNone()) {
        return false;
    }
    Crossings crossings;
    crossings.add(context, solid, &Vec2::x);
    crossings.add(context, solid, &Vec2::z);
    return !crossings.longest.isNone();
}

const Check thinWallCheck = checkThinWalls;

} // namespace carom
