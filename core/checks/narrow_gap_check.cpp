#include "core/checks/checks.h"
#include "core/checks/gap_fix.h"

#include <tuple>

namespace carom {
namespace {

/// A gap with less of the needed room than this was never meant as a way through.
constexpr double nearlyEnough = 0.8;

void reportIfNarrow(const Site& site, const Solid& a, const Solid& b, Findings& findings) {
    const Gap gap = gapBetween(a.box, b.box);
    const double needed = site.roomNeeded(a, b);
    if (gap.width < nearlyEnough * needed - unnoticed || gap.width <= hairline || a.isMoving || b.isMoving) {
        return;
    }
    // Between two corners the gap has no breadth, and a third solid that touches it closes it.
    Aabb room = gap.place.grown(-unnoticed);
    if (const auto across = otherAxis(gap.axis); room.min.*across >= room.max.*across) {
        std::swap(room.min.*across, room.max.*across);
    }
    if (!site.isClear(room) || findings.skips(phrases::narrowGap)) {
        return;
    }
    // Rounding can shut a gap that is drawn exactly as wide as the player.
    const double width = roundEdited(gap.width) < needed ? roundEdited(gap.width) : gap.width;
    findings.warn(Message(phrases::narrowGap, a.label(), b.label(), width, needed), objectsOf(a, b),
                  gap.place, {*widenGapFix(site, a, b)});
}

} // namespace

std::optional<Fix> widenGapFix(const Site& site, const Solid& a, const Solid& b) {
    if (a.object == b.object) {
        return std::nullopt;
    }
    constexpr double clearance = 0.01;
    const Gap gap = gapBetween(a.box, b.box);
    const double lacking = site.roomNeeded(a, b) + clearance - gap.width;
    const auto canBeTrimmed = [&](const Solid& solid) {
        return solid.obstacle && !solid.isPiece &&
               solid.box.size().*gap.axis - lacking >= std::max(lacking, ReferenceRules::stride);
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
    // A second fix for the same gap must not move it twice as far.
    return objectFix(phrases::fixWidenGap, *yielding.object,
                     [by, from = yielding.object->origin()](MapObject& object) {
                         translate(object, object.origin() == from ? by : Vec2{});
                     });
}

void checkNarrowGaps(const Site& site, Findings& findings) {
    const std::span<const Solid> solids = site.solids();
    // A shape is many boxes, and only its nearest to another solid counts.
    std::vector<ItemIndex> firstOfShape(solids.size());
    for (ItemIndex i = 0; i < solids.size(); ++i) {
        const bool continues =
            i > 0 && solids[i].obstacle != nullptr && solids[i].object == solids[i - 1].object;
        firstOfShape[i] = continues ? firstOfShape[i - 1] : i;
    }
    std::vector<std::tuple<ItemPair, double, ItemPair>> amongShapes;
    for (const ItemPair pair : site.nearPairs()) {
        const Solid& a = solids[pair.low];
        const Solid& b = solids[pair.high];
        if (a.object == b.object || !a.keepOut.meets(b.keepOut)) {
            continue;
        }
        if (!a.isPiece && !b.isPiece) {
            reportIfNarrow(site, a, b, findings);
        } else {
            amongShapes.emplace_back(ItemPair{firstOfShape[pair.low], firstOfShape[pair.high]},
                                     gapBetween(a.box, b.box).width, pair);
        }
    }
    std::ranges::sort(amongShapes);
    std::optional<ItemPair> done;
    for (const auto& [shapes, width, pair] : amongShapes) {
        if (std::exchange(done, shapes) != shapes) {
            reportIfNarrow(site, solids[pair.low], solids[pair.high], findings);
        }
    }
}

} // namespace carom
