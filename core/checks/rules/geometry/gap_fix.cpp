#include "core/checks/rules/geometry/gap_fix.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase fixWidenGap{"widen-gap", CAROM_TEXT("core", "Widen gap")};
// clang-format on
} // namespace phrases

namespace {

bool coversAShape(const Solid& solid) {
    return solid.isPiece && !solid.object->isPlainBox();
}

/// Gives the shapes a tolerance that their spare room allows.
std::optional<Fix> refineGapFix(const Solid& a, const Solid& b, const DrawnGap& drawn) {
    std::vector<ObjectKey> keys;
    for (const Solid* solid : {&a, &b}) {
        if (coversAShape(*solid)) {
            keys.push_back(solid->object->key);
        }
    }
    const double share = (drawn.width - drawn.needed - roundingError) / static_cast<double>(keys.size());
    const double tolerance = roundEdited(std::floor(share / finestTolerance) * finestTolerance);
    if (tolerance < finestTolerance) {
        return std::nullopt;
    }
    return plainFix(phrases::fixRefine, [keys, tolerance](const Map& map) {
        return changeObjects(map, keys, [&](MapObject& shape) {
            shape.exportTolerance = std::min(tolerance, toleranceOf(shape, map.settings));
        });
    });
}

Fix widenGapFix(const CheckContext& context, const Solid& a, const Solid& b,
                const std::optional<DrawnGap>& drawn) {
    constexpr double clearance = 0.01;
    const Gap gap = gapBetween(a.box, b.box);
    const double lacking = context.roomNeeded(a, b) + clearance - gap.width;
    const auto along = otherAxis(gap.axis);
    const bool isSlanted = drawn && std::abs(drawn->normal.*along) > clearance;
    const auto canBeTrimmed = [&](const Solid& solid) {
        return solid.obstacle != nullptr && !coversAShape(solid) && !isSlanted &&
               solid.box.size().*gap.axis - lacking >= std::max(lacking, context.stride);
    };
    const Solid& yielding = canBeTrimmed(b) || (!canBeTrimmed(a) && b.obstacle) || !a.obstacle ? b : a;
    const bool isAbove = yielding.box.centre().*gap.axis > gap.place.centre().*gap.axis;
    const double shift = isAbove ? lacking : -lacking;
    if (canBeTrimmed(yielding)) {
        const auto side = isAbove ? &Aabb::min : &Aabb::max;
        return faceFix(phrases::fixWidenGap, *yielding.object, side, gap.axis,
                       roundEdited((yielding.box.*side).*gap.axis + shift));
    }
    Vec2 by;
    by.*gap.axis = shift;
    // On a slant, some of the boxes face each other along one axis and some along the other.
    if (isSlanted) {
        by.*along = std::copysign(lacking, &yielding == &a ? drawn->normal.*along : -(drawn->normal.*along));
    }
    // A second fix for the same gap must not move it twice as far.
    return objectFix(phrases::fixWidenGap, *yielding.object,
                     [by, from = yielding.object->origin()](MapObject& object) {
                         translate(object, object.origin() == from ? by : Vec2{});
                     });
}

} // namespace

std::vector<Convex> DrawnGaps::piecesIn(const Solid& solid) {
    if (!coversAShape(solid)) {
        return {solid.box};
    }
    auto known = shapes_.find(solid.object);
    if (known == shapes_.end()) {
        known = shapes_.emplace(solid.object, Collider(piecesOf(*solid.object))).first;
    }
    std::vector<Convex> pieces;
    known->second.forPiecesNear(solid.box,
                                [&](ItemIndex piece) { pieces.push_back(known->second.pieces()[piece]); });
    return pieces;
}

std::optional<DrawnGap> DrawnGaps::between(const Solid& a, const Solid& b) {
    if (a.object == b.object || (!coversAShape(a) && !coversAShape(b))) {
        return std::nullopt;
    }
    std::optional<DrawnGap> tightest;
    const std::vector<Convex> others = piecesIn(b);
    for (const Convex& piece : piecesIn(a)) {
        if (!context_.spend(separationCost * others.size())) {
            return std::nullopt;
        }
        for (const Convex& other : others) {
            const Separation found = separation(piece, {}, other);
            const double needed =
                context_.roomNeeded(a, b) * (std::abs(found.normal.x) + std::abs(found.normal.z));
            if (!tightest || found.gap - needed < tightest->width - tightest->needed) {
                tightest = {found.gap, found.normal, needed};
            }
        }
    }
    return tightest;
}

std::vector<Fix> gapFixes(const CheckContext& context, const Solid& a, const Solid& b,
                          const std::optional<DrawnGap>& drawn) {
    std::vector<Fix> fixes;
    if (std::optional<Fix> refine = drawn ? refineGapFix(a, b, *drawn) : std::nullopt) {
        fixes.push_back(std::move(*refine));
    }
    if (a.shape != b.shape && (a.obstacle || b.obstacle)) {
        fixes.push_back(widenGapFix(context, a, b, drawn));
    }
    return fixes;
}

} // namespace carom
