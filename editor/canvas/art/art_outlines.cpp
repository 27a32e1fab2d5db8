#include "editor/canvas/art/art_outlines.h"

#include "editor/canvas/art/art_view.h"
#include "editor/drawing/shapes.h"

namespace carom::editor {
namespace {

constexpr QRgb shadeOverArt = qRgba(0, 0, 0, 190);
/// Logical pixels. The shade shows for one more on each side.
constexpr double lineOverArt = 2;

bool isSensorOverArt(const MapObject& object) {
    return object.isBody() ? object.response == Response::Sensor : object.sensor;
}

QRgb colourOverArt(const Placed& placed, const std::set<ObjectId>& sensing) {
    // Most objects are plain solids, which need not be looked at.
    if (!placed.entry->decorated) {
        return solidOverArt;
    }
    const MapObject& object = placed.object();
    if (isSensorOverArt(object)) {
        return sensing.contains(object.id) ? darkTheme.warning : sensorOverArt;
    }
    return object.oneWay ? oneWayOverArt : solidOverArt;
}

/// A small outline would be all line and shade, and thousands would hide the art.
bool hasShade(const Painter& painter, const Placed& placed) {
    constexpr double leastPixels = 12;
    const Vec2 size = placed.entry->extent.size();
    return !painter.isLowDetail() && !placed.entry->dimmed &&
           std::max(size.x, size.z) >= painter.camera().metres(leastPixels);
}

/// A bold line would cover much of a small picture.
double lineWidthOf(const Painter& painter, const Placed& placed) {
    constexpr double leastPixels = 48;
    const Vec2 size = placed.entry->extent.size();
    return hasShade(painter, placed) && std::min(size.x, size.z) >= painter.camera().metres(leastPixels)
               ? lineOverArt
               : 1;
}

void paintShadeOf(Painter& painter, const Placed& placed) {
    const Stroke shade{shadeOverArt, lineWidthOf(painter, placed) + 2};
    // A box's stroke lies within it, where any other shape's is centred on its edge.
    if (placed.entry->form == IndexedObject::Form::PlainBox) {
        painter.strokeBox(placed.extent().grown(painter.camera().metres(1)), shade);
    } else {
        paintShapes(painter, placed, transparent, shade);
    }
}

void paintTerrainOverArt(Painter& painter, const Terrain& terrain) {
    if (paintTerrainOutline(painter, terrain, {shadeOverArt, lineOverArt + 2})) {
        paintTerrainOutline(painter, terrain, {solidOverArt, lineOverArt});
        return;
    }
    const std::vector<Aabb> runs = blockedRuns(terrain, painter.camera().visibleArea());
    painter.tint({runs}, faded(solidOverArt, 0.35));
}

} // namespace

bool isOutlinedOverArt(const Placed& placed, const SceneContent& content) {
    const IndexedObject& entry = *placed.entry;
    if (content.art == nullptr || entry.isMarker()) {
        return false;
    }
    // A body without a picture would be too easy to lose.
    return !entry.body || (content.art->pictures(entry.key) && !entry.spawns);
}

void paintOutlinesOverArt(Painter& painter, const SceneContent& content) {
    if (content.art == nullptr) {
        return;
    }
    paintTerrainOverArt(painter, *content.map.terrain);
    painter.expectItems(content.visible.size());
    const std::set<ObjectId> sensing =
        content.frame ? objectsInSensors(*content.frame) : std::set<ObjectId>();
    // All the shades go first, so that none darkens a neighbour's line.
    for (const Placed& placed : content.visible) {
        if (hasShade(painter, placed) && isOutlinedOverArt(placed, content)) {
            paintShadeOf(painter, placed);
        }
    }
    for (const Placed& placed : content.visible) {
        if (!isOutlinedOverArt(placed, content)) {
            continue;
        }
        const QRgb colour =
            faded(colourOverArt(placed, sensing), placed.entry->dimmed || painter.isLowDetail() ? 0.5 : 1);
        const bool isBareZone =
            placed.entry->zone && !painter.isLowDetail() && !content.art->pictures(placed.entry->key);
        paintShapes(painter, placed, isBareZone ? faded(colour, 0.12) : transparent,
                    {colour, lineWidthOf(painter, placed)});
    }
}

} // namespace carom::editor
