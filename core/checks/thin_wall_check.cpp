#include "core/checks/checks.h"
#include "core/map/compound.h"

namespace carom {
namespace {

constexpr double thinByRounding = 1e-9;

/// Whether one stride of the server's really crosses the solid, which a thicker neighbour may prevent.
bool canBeCrossed(const Site& site, const Solid& solid, double Vec2::* axis) {
    const double spare = ReferenceRules::stride - solid.keepOut.size().*axis;
    if (spare < thinByRounding) {
        return false;
    }
    const auto along = otherAxis(axis);
    const int tries =
        static_cast<int>(std::clamp(solid.box.size().*along / ReferenceRules::stride, 1.0, 64.0));
    for (int i = 0; i < tries; ++i) {
        Vec2 from;
        from.*along = solid.box.min.*along + solid.box.size().*along * (i + 0.5) / tries;
        Vec2 to = from;
        from.*axis = solid.keepOut.min.*axis - std::min(spare / 4, unnoticed);
        to.*axis = solid.keepOut.max.*axis + std::min(spare / 4, unnoticed);
        if (site.canStep(from, to)) {
            return true;
        }
    }
    return false;
}

double thinnestPieceOf(const MapObject& object) {
    double thinnest = std::numeric_limits<double>::infinity();
    for (const Convex& piece : piecesOf(object)) {
        thinnest = std::min(thinnest, thicknessOf(piece));
    }
    return thinnest;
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
        }
    }
}

void reportThinObstacle(const Site& site, const ObjectPtr& object, double thickness, double needed,
                        Findings& findings) {
    std::vector<Fix> fixes;
    if (std::ranges::all_of(object->shapes, [](const ShapePart& part) {
            return std::holds_alternative<Box>(part.shape) || std::holds_alternative<Circle>(part.shape);
        })) {
        constexpr double margin = 0.01;
        fixes = {
            objectFix(phrases::fixThicken, *object,
                      [least = roundEdited(needed + margin)](MapObject& thin) { thicken(thin, least); })};
    }
    findings.warn(
        Message(phrases::thinWall, object->label(), roundEdited(thickness), site.radius, roundEdited(needed)),
        {object}, {}, std::move(fixes));
}

} // namespace

void checkThinWalls(const Site& site, Findings& findings) {
    const MapObject* judged = nullptr;
    for (const Solid& solid : site.solids()) {
        if ((solid.obstacle && solid.object == judged) || solid.isBeyondTerrain || solid.box.isNone() ||
            (!canBeCrossed(site, solid, &Vec2::x) && !canBeCrossed(site, solid, &Vec2::z))) {
            continue;
        }
        if (!solid.obstacle) {
            const Vec2 size = solid.box.size();
            findings.warn(Message(phrases::thinWall, solid.label(), roundEdited(std::min(size.x, size.z)),
                                  site.radius, ReferenceRules::stride),
                          {}, solid.box, {});
            continue;
        }
        judged = solid.object;
        // The tip of a thick shape is a small box too, but no wall.
        const double needed = ReferenceRules::stride - 2 * site.radius;
        if (const double thickness = thinnestPieceOf(*judged); thickness < needed) {
            reportThinObstacle(site, solid.obstacle->source, thickness, needed, findings);
        }
    }
}

} // namespace carom
