#include "editor/drawing/moves.h"

#include "editor/base/text.h"

namespace carom::editor {

void paintCube(Painter& painter, Vec2 centre, double radius, QRgb colour) {
    const Aabb cube = Aabb::around(centre, {radius, radius});
    painter.fillBox(cube, faded(colour, 0.2));
    painter.strokeBox(cube, {colour, 1.5});
    painter.circle(centre, painter.camera().metres(3), colour);
}

void paintMove(Painter& painter, const MoveExplanation& explanation) {
    const Theme& theme = painter.theme();
    const Camera& camera = painter.camera();
    const Vec2 half{explanation.radius, explanation.radius};
    const Vec2 from = explanation.from.onGround();
    const Vec2 end = explanation.server.position.onGround();
    const bool isStopped = explanation.server.verdict.ruling != Ruling::Free;

    painter.expectItems(0);
    painter.strokeBox(Aabb::around(from, half), {theme.mutedText});
    painter.arrow(from, explanation.to.onGround(), {theme.mutedText});
    painter.line(from, end, {theme.accent, 2});
    if (camera.metres(4) < explanation.stride) {
        for (const Vec3& sample : explanation.samples) {
            if (camera.visibleArea().contains(sample.onGround())) {
                painter.circle(sample.onGround(), camera.metres(2), theme.text);
            }
        }
    }
    if (explanation.obstacle) {
        painter.strokeBox(*explanation.obstacle, {theme.danger, 2});
    }
    if (isStopped && !explanation.samples.empty()) {
        const Vec2 failed = explanation.samples.back().onGround();
        painter.strokeBox(Aabb::around(failed, half), {theme.danger, 1, true});
        painter.circle(failed, camera.metres(3), theme.danger);
    }
    paintCube(painter, end, explanation.radius,
              isStopped || from != explanation.to.onGround() ? theme.accent : theme.mutedText);
    const Vec2 swept = explanation.swept.position.onGround();
    if (explanation.leaks) {
        paintCube(painter, swept, explanation.radius, theme.guide);
        painter.caption(swept - Vec2{0, explanation.radius}, Tr::tr("swept rules stop here"), theme.guide,
                        Qt::AlignBottom, 6);
    } else if (length(swept - end) > camera.metres(2)) {
        painter.circle(swept, camera.metres(4), transparent, {theme.guide, 1.5});
    }
    const QRgb rim = isStopped ? theme.danger : theme.accent;
    painter.infoBox(toLines(explanation.reasons), explanation.leaks ? theme.guide : rim, Qt::TopEdge);
}

} // namespace carom::editor
