#include "core/checks/rules/geometry/narrow_gap_check.h"

#include "core/checks/check_table.h"
#include "core/checks/rules/geometry/diagonal_leak_check.h"
#include "core/checks/rules/geometry/gap_fix.h"

#include <numbers>
#include <tuple>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase narrowGap{"narrow-gap", CAROM_TEXT("core", "The gap between %1 and %2 is just too narrow: it is %3 wide, and the player needs %4.")};
constexpr Phrase narrowByRounding{"narrow-gap", CAROM_TEXT("core", "The gap between %1 and %2 is exactly the %3 that the player needs, and the server's rounding shuts it.")};
constexpr Phrase narrowAsDrawn{"narrow-gap", CAROM_TEXT("core", "The gap between %1 and %2 is too narrow: it is %3 wide, and at that angle the player's cube needs %4.")};
constexpr Phrase narrowAsExported{"narrow-gap", CAROM_TEXT("core", "The gap between %1 and %2 is wide enough as drawn, but the exported boxes leave %3, and the player needs %4.")};
// clang-format on
} // namespace phrases

namespace {

using NarrowGapVisitor = std::function<void(const Solid&, const Solid&, const std::optional<DrawnGap>&)>;

/// The server's row and column 0 reach beyond the terrain as it is drawn, and a gap there is not meant as a
/// passage.
bool isDrawnOnTerrain(const CheckContext& context, const Solid& b, const Gap& gap, double least) {
    if (!context.hasSoundTerrain() || !context.map.terrain->hasArea()) {
        return true;
    }
    const Aabb drawn = context.map.terrain->bounds();
    const double beyond = drawn.min.*gap.axis - gap.place.min.*gap.axis;
    return gap.place.meets(drawn) && (!b.isBeyondTerrain || beyond <= 0 || gap.width - beyond >= least);
}

/// Metres: the most that the shapes behind two solids can lie apart.
double widestAsDrawn(const CheckContext& context, const Solid& a, const Solid& b, const Gap& gap) {
    const auto overshootOf = [&](const Solid& solid) {
        return solid.isPiece ? toleranceOf(*solid.object, context.map.settings) : 0;
    };
    return a.isPiece || b.isPiece ? gap.width * std::numbers::sqrt2 + overshootOf(a) + overshootOf(b)
                                  : gap.width;
}

Message describeNarrowGap(const Solid& a, const Solid& b, double width, double needed,
                          const std::optional<DrawnGap>& drawn) {
    if (!drawn) {
        return roundEdited(width) < needed
                   ? Message(phrases::narrowGap, a.label(), b.label(), asLength(width, needed),
                             asLength(needed, width))
                   : Message(phrases::narrowByRounding, a.label(), b.label(), asLength(needed));
    }
    return drawn->width < drawn->needed
               ? Message(phrases::narrowAsDrawn, a.label(), b.label(), asLength(drawn->width, drawn->needed),
                         asLength(drawn->needed, drawn->width))
               : Message(phrases::narrowAsExported, a.label(), b.label(), asLength(width, needed),
                         asLength(needed, width));
}

void visitIfNarrow(const CheckContext& context, const Solid& a, const Solid& b, DrawnGaps& drawnGaps,
                   const NarrowGapVisitor& visit) {
    const Gap gap = gapBetween(a.box, b.box);
    const double needed = context.roomNeeded(a, b);
    const double least = nearlyEnough * needed - roundingError;
    if (gap.width <= hairline || a.isMoving || b.isMoving || widestAsDrawn(context, a, b, gap) < least ||
        !isDrawnOnTerrain(context, b, gap, least)) {
        return;
    }
    // Between two corners the gap has no breadth, and a third solid that touches it closes it.
    Aabb room = gap.place.grown(-roundingError);
    if (const auto across = otherAxis(gap.axis); room.min.*across >= room.max.*across) {
        std::swap(room.min.*across, room.max.*across);
    }
    const std::optional<DrawnGap> drawn = drawnGaps.between(a, b);
    if (std::max(gap.width, drawn ? drawn->width : 0) >= least && context.isClear(room)) {
        visit(a, b, drawn);
    }
}

void forNarrowGaps(const CheckContext& context, const NarrowGapVisitor& visit) {
    const std::span<const Solid> solids = context.solids();
    DrawnGaps drawnGaps(context);
    // A shape is many boxes, and only its nearest to another solid counts.
    std::vector<std::tuple<ItemPair, double, ItemPair>> amongShapes;
    for (const ItemPair pair : context.nearPairs()) {
        const Solid& a = solids[pair.low];
        const Solid& b = solids[pair.high];
        if (a.shape == b.shape || a.obstacle == nullptr || !a.keepOut.meets(b.keepOut)) {
            continue;
        }
        if (!a.isPiece && !b.isPiece) {
            visitIfNarrow(context, a, b, drawnGaps, visit);
        } else {
            amongShapes.emplace_back(ItemPair{a.shape, b.shape}, gapBetween(a.box, b.box).width, pair);
        }
    }
    std::ranges::sort(amongShapes);
    std::optional<ItemPair> done;
    for (const auto& [shapes, width, pair] : amongShapes) {
        if (std::exchange(done, shapes) != shapes) {
            visitIfNarrow(context, solids[pair.low], solids[pair.high], drawnGaps, visit);
        }
    }
}

void checkNarrowGaps(const CheckContext& context, Findings& findings) {
    forNarrowGaps(context, [&](const Solid& a, const Solid& b, const std::optional<DrawnGap>& drawn) {
        if (findings.skips(phrases::narrowGap)) {
            return;
        }
        std::vector<Fix> fixes = gapFixes(context, a, b, drawn);
        if (std::optional<Fix> plug = a.isPiece || b.isPiece ? std::nullopt : plugCornerFix(context, a, b)) {
            fixes.push_back(std::move(*plug));
        }
        const Gap gap = gapBetween(a.box, b.box);
        findings.warnAt(describeNarrowGap(a, b, gap.width, context.roomNeeded(a, b), drawn), objectsOf(a, b),
                        gap.place, std::move(fixes));
    });
}

} // namespace

std::set<ItemPair> shapesAtNarrowGaps(const CheckContext& context) {
    std::set<ItemPair> shapes;
    forNarrowGaps(context, [&](const Solid& a, const Solid& b, const std::optional<DrawnGap>& /*drawn*/) {
        shapes.insert({a.shape, b.shape});
    });
    return shapes;
}

const Check narrowGapCheck = checkNarrowGaps;

} // namespace carom
