#include "editor/canvas/layers/server_layers.h"

namespace carom::editor {
namespace {

void paintProblemMarks(Painter& painter, std::span<const Problem> problems) {
    const double pixel = painter.camera().metres(1);
    const std::array<Vec2, 3> triangle{Vec2{-6, -5} * pixel, Vec2{6, -5} * pixel, Vec2{0, 6} * pixel};
    const Aabb visible = painter.camera().visibleArea();
    const Theme& theme = painter.theme();
    const auto isInView = [&](const Problem& problem) {
        return problem.place && visible.contains(problem.place->centre());
    };
    // More would hide the map.
    constexpr std::ptrdiff_t maxMarks = 200;
    if (std::ranges::count_if(problems, isInView) > maxMarks) {
        return;
    }
    for (const Problem& problem : problems) {
        if (isInView(problem)) {
            painter.polygon(triangle, problem.place->centre(),
                            problem.severity == Severity::Error ? theme.danger : theme.warning,
                            {theme.canvas});
        }
    }
}

} // namespace

void paintServerSide(Painter& painter, const SceneContent& content, ServerSide& server,
                     const std::optional<Vec2>& pointer) {
    if (content.frame && content.frame->capture) {
        return;
    }
    const Options& options = content.options;
    QStringList legend;
    if (options.serverView) {
        const std::shared_ptr<const Exported>& exported = server.exported.latest();
        legend.append(exported ? paintServerView(painter, content, *exported) : server.exported.refusal());
    }
    if (options.reachability && server.checker.checked()) {
        legend.append(paintReach(painter, *server.checker.checked(), pointer));
    }
    paintMoveLog(painter, server.log);
    painter.expectItems(0);
    if (options.serverView && server.checker.isCurrent()) {
        paintProblemMarks(painter, server.checker.problems());
    }
    if (const std::optional<Aabb>& place = server.checker.highlight()) {
        const Aabb frame = place->grown(painter.camera().metres(10));
        painter.strokeBox(frame.grown(painter.camera().metres(1)), {painter.theme().canvas, 4});
        painter.strokeBox(frame, {painter.theme().danger, 2});
    }
    legend.removeAll(QString());
    if (!legend.isEmpty()) {
        painter.infoBox(legend, options.serverView ? painter.theme().warning : painter.theme().start,
                        Qt::BottomEdge);
    }
}

} // namespace carom::editor
