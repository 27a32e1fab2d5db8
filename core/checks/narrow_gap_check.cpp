#include "core/checks/checks.h"
#include "core/checks/gap_fix.h"

#include <numbers>
#include <tuple>

namespace carom {
namespace {

/// A gap with less of the player's width than this was never meant as a way through.
constexpr double nearlyEnough = 0.8;

/// Metres: the most that the shapes behind two solids can lie apart.
double widestAsDrawn(const Site& site, const Solid& a, const Solid& b, const Gap& gap) {
    const auto overshootOf = [&](const Solid& solid) {
        return solid.isPiece ? toleranceOf(*solid.object, site.map.settings) : 0;
    };
    return a.isPiece || b.isPiece ? gap.width * std::numbers::sqrt2 + overshootOf(a) + overshootOf(b)
                                  : gap.width;
}

Message describeNarrowGap(const Solid& a, const Solid& b, double width, double needed,
                          const std::optional<DrawnGap>& drawn) {
    if (!drawn) {
        // Rounding can shut a gap that is drawn exactly as wide as the player.
        return Message(phrases::narrowGap, a.label(), b.label(),
                       roundEdited(width) < needed ? roundEdited(width) : width, needed);
    }
    return drawn->width < drawn->needed
               ? Message(phrases::narrowAsDrawn, a.label(), b.label(), roundShown(drawn->width),
                         roundShown(drawn->needed))
               : Message(phrases::narrowAsExported, a.label(), b.label(), roundShown(width), needed);
}

void reportIfNarrow(const Site& site, const Solid& a, const Solid& b, DrawnGaps& drawnGaps,
                    Findings& findings) {
    const Gap gap = gapBetween(a.box, b.box);
    const double needed = site.roomNeeded(a, b);
    const double least = nearlyEnough * needed - unnoticed;
    if (gap.width <= hairline || a.isMoving || b.isMoving || widestAsDrawn(site, a, b, gap) < least) {
        return;
    }
    // Between two corners the gap has no breadth, and a third solid that touches it closes it.
    Aabb room = gap.place.grown(-unnoticed);
    if (const auto across = otherAxis(gap.axis); room.min.*across >= room.max.*across) {
        std::swap(room.min.*across, room.max.*across);
    }
    const std::optional<DrawnGap> drawn = drawnGaps.between(a, b);
    if (std::max(gap.width, drawn ? drawn->width : 0) < least || !site.isClear(room) ||
        findings.skips(phrases::narrowGap)) {
        return;
    }
    findings.warnAt(describeNarrowGap(a, b, gap.width, needed, drawn), objectsOf(a, b), gap.place,
                    gapFixes(site, a, b, drawn));
}

} // namespace

void checkNarrowGaps(const Site& site, Findings& findings) {
    const std::span<const Solid> solids = site.solids();
    DrawnGaps drawnGaps(site);
    // A shape is many boxes, and only its nearest to another solid counts.
    std::vector<std::tuple<ItemPair, double, ItemPair>> amongShapes;
    for (const ItemPair pair : site.nearPairs()) {
        const Solid& a = solids[pair.low];
        const Solid& b = solids[pair.high];
        if (a.shape == b.shape || a.obstacle == nullptr || !a.keepOut.meets(b.keepOut)) {
            continue;
        }
        if (!a.isPiece && !b.isPiece) {
            reportIfNarrow(site, a, b, drawnGaps, findings);
        } else {
            amongShapes.emplace_back(ItemPair{a.shape, b.shape}, gapBetween(a.box, b.box).width, pair);
        }
    }
    std::ranges::sort(amongShapes);
    std::optional<ItemPair> done;
    for (const auto& [shapes, width, pair] : amongShapes) {
        if (std::exchange(done, shapes) != shapes) {
            reportIfNarrow(site, solids[pair.low], solids[pair.high], drawnGaps, findings);
        }
    }
}

} // namespace carom
