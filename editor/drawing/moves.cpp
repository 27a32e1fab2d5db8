#include "editor/drawing/moves.h"

#include "editor/base/text.h"

namespace carom::editor {

void paintCube(Painter& painter, Vec2 centre, double radius, QRgb colour) {
    const Aabb cube = Aabb::around(centre, {radius, radius});
    painter.fillBox(cube, faded(colour, 0.2));
    painter.strokeBox(cube, {colour, 1.5});
    painter.circle(centre, painter.camera().metres(3), colour);
}

void paintMove(Painter& painter, const MoveExplanation& account) {
    const Theme& theme = painter.theme();
    const Camera& camera = painter.camera();
    const Vec2 half{account.radius, account.radius};
    const Vec2 from = account.from.onGround();
    const Vec2 end = account.reference.position.onGround();
    const bool isStopped = account.reference.verdict.ruling != Ruling::Free;

    painter.expect(0);
    painter.strokeBox(Aabb::around(from, half), {theme.mutedText});
    painter.arrow(from, account.to.onGround(), {theme.mutedText});
    painter.line(from, end, {theme.accent, 2});
    if (camera.metres(4) < ReferenceRules::stride) {
        for (const Vec3& sample : account.samples) {
            if (camera.visibleArea().contains(sample.onGround())) {
                painter.circle(sample.onGround(), camera.metres(2), theme.text);
            }
        }
    }
    if (account.obstacle) {
        painter.strokeBox(*account.obstacle, {theme.danger, 2});
    }
    if (isStopped) {
        const Vec2 failed = account.samples.back().onGround();
        painter.strokeBox(Aabb::around(failed, half), {theme.danger, 1, true});
        painter.circle(failed, camera.metres(3), theme.danger);
    }
    paintCube(painter, end, account.radius,
              isStopped || !account.samples.empty() ? theme.accent : theme.mutedText);
    const Vec2 swept = account.swept.position.onGround();
    if (account.leaks) {
        paintCube(painter, swept, account.radius, theme.guide);
        painter.caption(swept - Vec2{0, account.radius}, Tr::tr("swept rules stop here"), theme.guide,
                        Qt::AlignBottom, 6);
    } else if (length(swept - end) > camera.metres(2)) {
        painter.circle(swept, camera.metres(4), transparent, {theme.guide, 1.5});
    }
    const QRgb rim = isStopped ? theme.danger : theme.accent;
    painter.plate(toLines(account.reasons), account.leaks ? theme.guide : rim, Qt::TopEdge);
}

} // namespace carom::editor
