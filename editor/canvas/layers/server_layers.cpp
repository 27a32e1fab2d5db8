#include "editor/canvas/layers/server_layers.h"

#include "editor/drawing/shapes.h"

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

/// Green if the end can be reached, red if it cannot, and grey if that is not known.
QRgb routeColour(const CheckReport& report, const Theme& theme) {
    if (report.topDown) {
        const auto pushes = report.pushes ? report.pushes->verdict : PushFindings::Verdict::Reached;
        if (pushes == PushFindings::Verdict::Undecided) {
            return theme.mutedText;
        }
        return report.topDown->reachesEnd() && pushes == PushFindings::Verdict::Reached ? theme.start
                                                                                        : theme.danger;
    }
    if (report.side && report.side->goals().front().verdict == Goal::Verdict::Reached) {
        return theme.start;
    }
    return report.side && report.side->goals().front().verdict == Goal::Verdict::Unreachable
               ? theme.danger
               : theme.mutedText;
}

} // namespace

void paintServerSide(Painter& painter, const SceneContent& content, ServerSide& server,
                     const std::optional<Vec2>& pointer) {
    if (content.frame && content.frame->capture) {
        return;
    }
    const Options& options = content.options;
    QStringList legend;
    QRgb rim = painter.theme().warning;
    if (options.serverView) {
        const std::shared_ptr<const Exported>& exported = server.exported.latest();
        legend.append(exported ? paintServerView(painter, content, *exported) : server.exported.refusal());
        if (exported) {
            paintExportRemarks(painter, content, exported->rules.map(), pointer);
        }
    }
    if (options.reachability && server.checker.checked()) {
        legend.append(paintReach(painter, *server.checker.checked(), content.frame ? std::nullopt : pointer));
        const QRgb verdict = routeColour(server.checker.checked()->report, painter.theme());
        rim = options.serverView && verdict != painter.theme().danger ? rim : verdict;
    }
    paintMoveLog(painter, server.log);
    painter.expectItems(0);
    if (options.serverView && server.checker.isCurrent()) {
        paintProblemMarks(painter, server.checker.problems());
    }
    if (const std::optional<Aabb>& place = server.checker.highlight()) {
        paintHighlight(painter, *place, painter.theme().danger);
    }
    legend.removeAll(QString());
    if (!legend.isEmpty()) {
        painter.infoBox(legend, rim, Qt::BottomEdge);
    }
}

} // namespace carom::editor
