#include "core/checks/rules/routes/marker_check.h"

#include "core/authority/move_explanation.h"
#include "core/authority/swept_rules.h"
#include "core/base/text.h"
#include "core/checks/check_table.h"
#include "core/checks/rules/doorways/room_check.h"
#include "core/checks/rules/geometry/floor_check.h"
#include "core/checks/rules/geometry/gap_fix.h"
#include "core/checks/rules/routes/endpoint_check.h"
#include "core/checks/rules/routes/marker_mover.h"
#include "core/map/collider_doubts.h"

#include <algorithm>
#include <map>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase markerBlocked{"marker-blocked", CAROM_TEXT("core", "A player of radius %1 cannot stand at %2: %3 is in the way.")};
constexpr Phrase markerCutOff{"marker-unreachable", CAROM_TEXT("core", "A player of radius %1 cannot reach %2 from the start.")};
constexpr Phrase markerBehindWall{"marker-unreachable", CAROM_TEXT("core", "A player cannot reach %1 from the start: where the player comes nearest, %2 is in the way at %3.")};
constexpr Phrase markerBehindGap{"marker-unreachable", CAROM_TEXT("core", "A player cannot reach %1 from the start: the gap between %2 and %3 at %4 is %5 wide, and the player needs %6.")};
constexpr Phrase markerBehindExportedGap{"marker-unreachable", CAROM_TEXT("core", "A player cannot reach %1 from the start: the exported boxes of %2 and %3 leave a gap of %5 at %4, and the player needs %6.")};
constexpr Phrase markerBehindDoorway{"marker-unreachable", CAROM_TEXT("core", "A player cannot reach %1 from the start: the doorway in %2 is too narrow.")};
// clang-format on
} // namespace phrases

namespace {

void checkBlockedMarkers(const CheckContext& context, Findings& findings) {
    if (!context.hasSoundTerrain()) {
        return;
    }
    const auto mover = std::make_shared<MarkerMover>();
    for (const ObjectPtr& marker : context.map.objects) {
        // A step on the spot, unlike canStand, counts toward the check's budget.
        if (!marker->isMarker() || isUnreadCollider(*marker) ||
            context.canStep(marker->origin(), marker->origin()) || context.isSpent()) {
            continue;
        }
        const Vec3 point = context.lifted(marker->origin());
        const Verdict verdict = context.rules.stand(point, context.radius);
        const MapObject* obstacle = verdict.ruling == Ruling::Obstacle
                                        ? context.rules.obstacleAt(point, context.radius)->source.get()
                                        : nullptr;
        if (obstacle == nullptr || !isFloorInTheWay(context, *obstacle)) {
            findings.warn(Message(phrases::markerBlocked, asLength(context.radius), marker->label(),
                                  obstacle ? obstacle->label() : blockerOf(context.rules, verdict)),
                          {marker}, squareAround(point, context.radius),
                          {moveMarkerFix(mover, marker->key, MarkerMover::Target::Clear)});
        }
    }
}

/// Words the warnings about markers that are cut off. Naming what is in the way takes a pass over the whole
/// map, so on a large map only the first markers get that.
class CutOffMarkers {
public:
    CutOffMarkers(const CheckContext& context, const TopDownReach& reach)
        : context_(context), reach_(reach), drawnGaps_(context) {}

    Problem problemOf(const ObjectPtr& marker, ItemIndex region, const Findings& findings) {
        const Vec2 at = marker->origin();
        Problem problem{Severity::Warning,
                        Message(phrases::markerCutOff, asLength(context_.radius), marker->label()),
                        {marker},
                        squareAround(context_.lifted(at), context_.radius)};
        const std::optional<Neck>& neck = neckOf(region, at);
        if (const Problem* doorway =
                neck ? narrowOpeningBetween(*neck->bottleneck.a, *neck->bottleneck.b, findings) : nullptr) {
            problem.message =
                Message(phrases::markerBehindDoorway, marker->label(), neck->bottleneck.a->label());
            problem.place = problem.place->merged(*doorway->place);
            problem.fixes = doorway->fixes;
        } else if (neck) {
            const auto& [a, b, gap] = neck->bottleneck;
            const double needed = context_.roomNeeded(*a, *b);
            problem.message =
                Message(neck->drawn ? phrases::markerBehindExportedGap : phrases::markerBehindGap,
                        marker->label(), a->label(), b->label(), asPoint(gap.place.centre()),
                        asLength(gap.width, needed), asLength(needed, gap.width));
            problem.place = problem.place->merged(gap.place);
            problem.fixes = gapFixes(context_, *a, *b, neck->drawn);
        } else if (std::optional<Message> walled = wallBefore(*marker)) {
            problem.message = std::move(*walled);
        }
        problem.fixes.push_back(moveMarkerFix(mover_, marker->key, MarkerMover::Target::InReach));
        return problem;
    }

private:
    struct Neck {
        Bottleneck bottleneck;
        std::optional<DrawnGap> drawn;
    };

    bool canAfford(std::size_t boxes) {
        constexpr std::size_t mostBoxes = 10'000'000;
        const bool can = spent_ < mostBoxes;
        spent_ += boxes;
        return can;
    }

    /// The gap that is too narrow on the way to a region, if there is any gap.
    const std::optional<Neck>& neckOf(ItemIndex region, Vec2 inside) {
        // The pairs are sorted, which costs about as much as this many tests of a box for each.
        constexpr std::size_t pairCost = 16;
        const auto [known, isNew] = necks_.try_emplace(region);
        if (isNew && canAfford(pairCost * context_.nearPairs().size() + context_.solids().size())) {
            const auto found = findBottleneck(context_, context_.map.settings.startPoint.onGround(), inside);
            if (found && found->gap.width >= roundingError) {
                known->second = Neck{*found, drawnGaps_.between(*found->a, *found->b)};
            }
        }
        return known->second;
    }

    std::optional<Message> wallBefore(const MapObject& marker) {
        const FreeSpace& space = reach_.space();
        const std::optional<Vec2> nearest = canAfford(space.parts().size() + context_.solids().size())
                                                ? space.nearestTo(marker.origin(), reach_.startRegion())
                                                : std::nullopt;
        if (!nearest) {
            return std::nullopt;
        }
        const auto [verdict, stop] = sweptMove(context_.rules, context_.lifted(*nearest),
                                               context_.lifted(marker.origin()), context_.radius);
        if (verdict.ruling == Ruling::Free) {
            return std::nullopt;
        }
        return Message(phrases::markerBehindWall, marker.label(), blockerOf(context_.rules, verdict),
                       asPoint(stop.onGround()));
    }

    const CheckContext& context_;
    const TopDownReach& reach_;
    DrawnGaps drawnGaps_;
    std::shared_ptr<MarkerMover> mover_ = std::make_shared<MarkerMover>();
    /// By region.
    std::map<ItemIndex, std::optional<Neck>> necks_;
    std::size_t spent_ = 0;
};

} // namespace

void checkMarkerRoutes(const CheckContext& context, const TopDownReach& reach, Findings& findings) {
    // A start where no player can stand has a warning of its own.
    if (!reach.startRegion()) {
        return;
    }
    // Without a terrain, all that lies beyond the area is as open as the margin inside its edge.
    const bool isBounded = !context.map.terrain->isAbsent();
    const Aabb open = context.area().grown(-1);
    std::vector<ObjectPtr> markers;
    std::vector<Vec2> points;
    for (const ObjectPtr& object : context.map.objects) {
        if (object->isMarker() && !isUnreadCollider(*object)) {
            const Vec2 at = object->origin();
            markers.push_back(object);
            points.push_back(isBounded ? at
                                       : Vec2{std::clamp(at.x, open.min.x, open.max.x),
                                              std::clamp(at.z, open.min.z, open.max.z)});
        }
    }
    const std::vector<std::optional<ItemIndex>> parts = reach.space().partsAt(points);
    CutOffMarkers cutOff(context, reach);
    for (std::size_t i = 0; i < markers.size(); ++i) {
        if (parts[i] && reach.space().regionOf(*parts[i]) != reach.startRegion()) {
            findings.add(cutOff.problemOf(markers[i], reach.space().regionOf(*parts[i]), findings));
        }
    }
}

const Check blockedMarkerCheck = checkBlockedMarkers;

} // namespace carom
