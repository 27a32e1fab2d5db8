#include "core/sim/stepper.h"
#include "editor/canvas/layers/layers.h"
#include "editor/drawing/shapes.h"

namespace carom::editor {
namespace {

void paintBroadphase(Painter& painter, const Frame& frame) {
    const BroadphaseCells cells = broadphaseCells(frame.state, *frame.world, painter.camera().visibleArea());
    painter.expectItems(cells.fixed.size() + cells.moving.size());
    for (const Aabb& cell : cells.fixed) {
        painter.strokeBox(cell, {faded(painter.theme().accent, 0.3)});
    }
    for (const Aabb& cell : cells.moving) {
        painter.fillBox(cell, faded(painter.theme().warning, 0.07));
        painter.strokeBox(cell, {faded(painter.theme().warning, 0.45)});
    }
}

void paintContacts(Painter& painter, const StepReport& report) {
    const Camera& camera = painter.camera();
    const Aabb area = camera.visibleArea();
    const double normalLength = camera.metres(painter.isLowDetail() ? 10 : 30);
    for (const Contact& contact : report.contacts) {
        if (area.contains(contact.point)) {
            const QRgb colour =
                contact.kind == ContactKind::Resting ? painter.theme().warning : painter.theme().danger;
            painter.arrow(contact.point, contact.point + contact.normal * normalLength, {colour, 1.5});
            painter.circle(contact.point, camera.metres(painter.isLowDetail() ? 1.5 : 3.5), colour);
        }
    }
}

/// Veils the body, and writes a Z on it if there is room.
void paintSleeper(Painter& painter, const Placed& placed) {
    paintShapes(painter, placed, faded(painter.theme().canvas, 0.6));
    const double half = painter.camera().metres(3.5);
    const Aabb extent = placed.extent();
    if (painter.isLowDetail() || std::min(extent.size().x, extent.size().z) < 4 * half) {
        return;
    }
    // The normals of a stack's contacts run through its middle.
    const double aside = extent.size().x >= 8 * half ? 2.5 * half : 0;
    const Aabb sign = Aabb::around(extent.centre() - Vec2{aside, 0}, {half, half});
    const Stroke stroke{painter.theme().text, 1.5};
    painter.line({sign.min.x, sign.max.z}, sign.max, stroke);
    painter.line(sign.max, sign.min, stroke);
    painter.line(sign.min, {sign.max.x, sign.min.z}, stroke);
}

void paintObjectHitbox(Painter& painter, const Placed& placed, const Options& options) {
    const Theme& theme = painter.theme();
    const bool isOwnBounds =
        placed.entry->form == IndexedObject::Form::PlainBox || painter.isTiny(placed.entry->extent);
    const bool showsSleep = options.hitSleepers && placed.live != nullptr && placed.live->asleep;
    if (showsSleep) {
        paintSleeper(painter, placed);
    }
    if (options.hitBounds && (!isOwnBounds || !options.hitShapes)) {
        painter.strokeBox(placed.extent(), {faded(theme.hitbox, 0.35)});
    }
    if (options.hitShapes) {
        paintShapes(painter, placed, transparent, {showsSleep ? theme.mutedText : theme.hitbox});
    }
    if (options.hitVelocities && placed.entry->body) {
        const Vec2 centre = placed.extent().centre();
        const Vec2 delta = placed.velocity() * velocityArrowSeconds;
        // With many bodies, full-length arrows would hide them.
        const double shown =
            painter.isLowDetail() ? std::min(1.0, painter.camera().metres(12) / length(delta)) : 1;
        painter.arrow(centre, centre + delta * shown, {faded(theme.text, 0.6)});
    }
}

} // namespace

bool paintTerrainOutline(Painter& painter, const Terrain& terrain, const Stroke& stroke) {
    constexpr double minCellPixels = 6;
    if (terrain.cellSize < painter.camera().metres(minCellPixels)) {
        return false;
    }
    const std::vector<Aabb> runs =
        blockedRuns(terrain, painter.camera().visibleArea().grown(terrain.cellSize));
    painter.expectItems(runs.size());
    for (const Aabb& run : runs) {
        painter.line(run.min, {run.min.x, run.max.z}, stroke);
        painter.line({run.max.x, run.min.z}, run.max, stroke);
        Cell cell = terrain.cellAt(run.min + Vec2{terrain.cellSize, terrain.cellSize} / 2);
        for (; terrain.boundsOf(cell).centre().x < run.max.x; ++cell.column) {
            const Aabb square = terrain.boundsOf(cell);
            if (!terrain.isBlocked({cell.column, cell.row - 1})) {
                painter.line(square.min, {square.max.x, square.min.z}, stroke);
            }
            if (!terrain.isBlocked({cell.column, cell.row + 1})) {
                painter.line({square.min.x, square.max.z}, square.max, stroke);
            }
        }
    }
    return true;
}

void paintHitboxes(Painter& painter, const SceneContent& content) {
    const Options& options = content.options;
    if (!options.hitboxes) {
        return;
    }
    if (options.hitCells && content.frame && !content.frame->capture) {
        paintBroadphase(painter, *content.frame);
    }
    if (options.hitShapes) {
        paintTerrainOutline(painter, *content.map.terrain, {painter.theme().hitbox});
    }
    painter.expectItems(content.visible.size());
    for (const Placed& placed : content.visible) {
        if (placed.entry->hasHitbox()) {
            paintObjectHitbox(painter, placed, options);
        }
    }
    if (options.hitContacts && content.frame) {
        paintContacts(painter, content.frame->report);
    }
}

} // namespace carom::editor
