#include "core/checks/check_table.h"
#include "core/sim/world.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase coarseExport{"coarse-export", CAROM_TEXT("core", "The obstacle %1 is exported up to %3 larger than drawn (boxes: %2).")};
// clang-format on
} // namespace phrases

namespace {

/// Metres. An invisible wall of this depth is plain to a player.
constexpr double coarseOvershoot = 0.25;

double overshootOf(const MapObject& object, std::span<const ServerObstacle> boxes) {
    const Collider shape(piecesOf(object));
    double furthest = 0;
    for (const ServerObstacle& box : boxes) {
        const auto& [min, max] = box.bounds;
        for (const Vec2 corner : {min, max, Vec2{min.x, max.z}, Vec2{max.x, min.z}}) {
            double nearest = std::numeric_limits<double>::infinity();
            shape.forPiecesNear(box.bounds, [&](ItemIndex piece) {
                nearest = std::min(nearest, distance(Disc{}, corner, shape.pieces()[piece]));
            });
            furthest = std::max(furthest, nearest);
        }
    }
    return furthest;
}

void checkCoarseExports(const CheckContext& context, Findings& findings) {
    const std::span<const ServerObstacle> boxes = context.rules.map().obstacles;
    for (auto first = boxes.begin(), end = first; first != boxes.end(); first = end) {
        const ObjectPtr& object = first->source;
        end =
            std::find_if(first, boxes.end(), [&](const ServerObstacle& box) { return box.source != object; });
        // An object's own tolerance was chosen for it.
        if (context.map.settings.exportTolerance <= coarseOvershoot || object->exportTolerance > 0 ||
            object->isPlainBox()) {
            continue;
        }
        if (const double overshoot = overshootOf(*object, {first, end}); overshoot > coarseOvershoot) {
            findings.warn(Message(phrases::coarseExport, object->label(), end - first, asLength(overshoot)),
                          {object}, {}, {objectFix(phrases::fixRefine, *object, [](MapObject& shape) {
                              shape.exportTolerance = MapSettings{}.exportTolerance;
                          })});
        }
    }
}

} // namespace

const Check coarseExportCheck = checkCoarseExports;

} // namespace carom
