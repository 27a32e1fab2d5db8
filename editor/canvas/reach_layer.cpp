#include "core/base/server_phrases.h"
#include "editor/base/text.h"
#include "editor/canvas/server_layers.h"

namespace carom::editor {
namespace {

QString paintTopDownReach(Painter& painter, const Checked& checked) {
    const TopDownReach& reach = *checked.survey.topDown;
    const Theme& theme = painter.theme();
    painter.wash({checked.reachable}, faded(theme.start, 0.16));
    painter.polyline(checked.route, {theme.start, 2.5});
    if (reach.reachesEnd()) {
        double metres = 0;
        for (std::size_t i = 1; i < checked.route.size(); ++i) {
            metres += length(checked.route[i] - checked.route[i - 1]);
        }
        return Tr::tr("Route: %1 m · green: in reach of a player's centre").arg(metres, 0, 'f', 1);
    }
    for (const std::vector<Problem>* problems : {&checked.survey.problems, &checked.survey.dismissed}) {
        for (const Problem& problem : *problems) {
            if (problem.code() == phrases::startBlocked.code || problem.code() == phrases::endBlocked.code ||
                problem.code() == phrases::endCutOff.code) {
                painter.fillBox(*problem.place, faded(theme.danger, 0.5));
                painter.strokeBox(problem.place->grown(painter.camera().metres(3)), {theme.danger, 2});
                return toText(problem.message);
            }
        }
    }
    return Tr::tr("A player cannot stand at the start.");
}

void paintJumpArcs(Painter& painter, const SideReach& reach, Vec2 pointer) {
    const Theme& theme = painter.theme();
    for (const double direction : {-1.0, 1.0, 0.0}) {
        const std::vector<Vec2> arc = reach.jumpArc(pointer, direction);
        if (arc.empty()) {
            return;
        }
        const Vec2 toFeet{reach.figure().centre().x, reach.figure().min.z};
        const Vec2 apex = std::ranges::max(arc, {}, &Vec2::z);
        painter.polyline(arc, {faded(theme.accent, direction == 0 ? 0.4 : 1), 1.5});
        painter.strokeBox(reach.figure().moved((direction == 0 ? apex : arc.back()) - toFeet),
                          {theme.accent, 1, true});
        if (direction == 0) {
            painter.strokeBox(reach.figure().moved(arc.front() - toFeet), {theme.accent, 1.5});
            painter.caption(apex + Vec2{0, reach.figure().size().z},
                            Tr::tr("%1 m up").arg(briefNumber(apex.z - arc.front().z)), theme.accent,
                            Qt::AlignTop, 4);
        }
    }
}

QString shortfallText(const Shortfall& shortfall) {
    const std::array texts{Tr::tr("%1 m too high"), Tr::tr("%1 m too far"), Tr::tr("%1 m out of reach")};
    return texts[static_cast<std::size_t>(shortfall.kind)].arg(briefNumber(shortfall.metres));
}

QString paintSideReach(Painter& painter, const Checked& checked, const std::optional<Vec2>& pointer) {
    const SideReach& reach = *checked.survey.side;
    const Theme& theme = painter.theme();
    const Aabb visible = painter.camera().visibleArea();
    painter.expect(reach.footholds().size());
    for (const Vec2 foothold : reach.footholds()) {
        if (visible.contains(foothold)) {
            painter.circle(foothold, painter.camera().metres(2), theme.start);
        }
    }
    painter.expect(0);
    painter.polyline(checked.route, {theme.start, 2});
    for (const Goal& goal : reach.goals()) {
        if (!goal.isReached && goal.object && goal.object->extent().meets(visible)) {
            painter.strokeBox(goal.object->extent(),
                              {reach.isConclusive() ? theme.danger : theme.mutedText, 2});
        }
    }
    for (const Shortfall& shortfall : checked.shortfalls) {
        painter.line(shortfall.from, shortfall.to, {theme.danger, 2});
        painter.circle(shortfall.from, painter.camera().metres(2.5), theme.danger);
        painter.caption(shortfall.to, shortfallText(shortfall), theme.danger, Qt::AlignTop, 6);
    }
    if (pointer) {
        paintJumpArcs(painter, reach, *pointer);
    }
    if (reach.goals().front().isReached) {
        return Tr::tr("Route: %L1 frames, run without the other bodies · dots: ground in reach")
            .arg(reach.routeInputs().size());
    }
    return reach.isConclusive() ? Tr::tr("No route to the end · dots: ground in reach")
                                : Tr::tr("The search stopped at its limit before it found the end.");
}

} // namespace

QString paintReach(Painter& painter, const Checked& checked, const std::optional<Vec2>& pointer) {
    if (checked.survey.topDown) {
        return paintTopDownReach(painter, checked);
    }
    return checked.survey.side ? paintSideReach(painter, checked, pointer)
                               : Tr::tr("Reachability is not known. The Problems panel says why.");
}

} // namespace carom::editor
