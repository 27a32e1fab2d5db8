#include "core/checks/check_table.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase outsideTerrain{"outside-terrain", CAROM_TEXT("core", "The object %1 lies outside the terrain, where no player can go.")};
// clang-format on
} // namespace phrases

namespace {

void checkOutsideTerrain(const CheckContext& context, Findings& findings) {
    if (context.map.terrain->isAbsent() || !context.hasSoundTerrain()) {
        return;
    }
    for (const ObjectPtr& object : context.map.objects) {
        Aabb offsets;
        for (const Vec2 point : object->path.points) {
            offsets = offsets.merged(point);
        }
        // A wall just beyond the edge still stops the player's cube. A marker there is reported as blocked.
        if (object->isMarker() ||
            object->extent().movedOver(offsets).grown(context.radius + roundingError).meets(context.area())) {
            continue;
        }
        const auto moveInside = [inside = context.map.terrain->bounds()](MapObject& stray) {
            const auto shiftAlong = [&](double Vec2::* axis) {
                return std::max(std::min(0.0, inside.max.*axis - stray.extent().max.*axis),
                                inside.min.*axis - stray.extent().min.*axis);
            };
            translate(stray, {shiftAlong(&Vec2::x), shiftAlong(&Vec2::z)});
        };
        findings.warn(Message(phrases::outsideTerrain, object->label()), {object}, {},
                      {objectFix(phrases::fixMoveInside, *object, moveInside), deleteFix(*object)});
    }
}

} // namespace

const Check outsideTerrainCheck = checkOutsideTerrain;

} // namespace carom
