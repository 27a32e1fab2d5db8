#include "core/base/server_phrases.h"
#include "core/checks/rules/routes/endpoint_check.h"
#include "core/checks/rules/routes/route_check.h"
#include "editor/base/text.h"
#include "editor/canvas/layers/server_layers.h"
#include "editor/drawing/marker_sign.h"

namespace carom::editor {
namespace {

QString paintTopDownReach(Painter& painter, const CheckedMap& checked) {
    const TopDownReach& reach = *checked.report.topDown;
    const Theme& theme = painter.theme();
    painter.tint({checked.reachable}, faded(theme.start, 0.16));
    const std::optional<PushFindings>& pushes = checked.report.pushes;
    const bool isOpen = reach.reachesEnd() && (!pushes || pushes->verdict == PushFindings::Verdict::Reached);
    if (pushes && pushes->verdict == PushFindings::Verdict::Undecided) {
        return Tr::tr("No verdict on the end. The Problems panel says why.");
    }
    if (isOpen) {
        painter.polyline(checked.route, {theme.start, 2.5});
        double metres = 0;
        for (std::size_t i = 1; i < checked.route.size(); ++i) {
            metres += length(checked.route[i] - checked.route[i - 1]);
        }
        return Tr::tr("Route: %1 · green: reachable by a player's centre").arg(lengthText(metres));
    }
    for (const std::vector<Problem>* problems : {&checked.report.problems, &checked.report.dismissed}) {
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
                            Tr::tr("%1 up").arg(lengthText(apex.z - arc.front().z)), theme.accent,
                            Qt::AlignTop, 4);
        }
    }
}

QString shortfallText(const Shortfall& shortfall) {
    const QString lack = lengthText(shortfall.metres);
    const std::array texts{Tr::tr("%1 too high").arg(lack),
                           Tr::tr("%1 too far").arg(lack),
                           Tr::tr("%1 out of reach").arg(lack),
                           Tr::tr("In the way"),
                           Tr::tr("Too narrow"),
                           Tr::tr("Jams here")};
    return texts[static_cast<std::size_t>(shortfall.kind)];
}

/// Many goals may lie behind one ledge, which is marked once.
void paintShortfalls(Painter& painter, std::span<const Shortfall> shortfalls) {
    constexpr std::size_t maxMarks = 100;
    const Theme& theme = painter.theme();
    std::vector<Vec2> marked;
    for (const Shortfall& shortfall : shortfalls) {
        if (marked.size() == maxMarks || std::ranges::count(marked, shortfall.to) > 0) {
            continue;
        }
        marked.push_back(shortfall.to);
        if (shortfall.plug) {
            painter.strokeBox(shortfall.plug->bounds, {theme.danger, 2, true});
        }
        painter.line(shortfall.from, shortfall.to, {theme.danger, 2});
        painter.circle(shortfall.from, painter.camera().metres(2.5), theme.danger);
        painter.caption(shortfall.to, shortfallText(shortfall), theme.danger, Qt::AlignTop, 6);
    }
}

QString paintSideReach(Painter& painter, const CheckedMap& checked, const std::optional<Vec2>& pointer) {
    const SideReach& reach = *checked.report.side;
    const Theme& theme = painter.theme();
    const Aabb visible = painter.camera().visibleArea();
    painter.expectItems(reach.footholds().size());
    for (const Vec2 foothold : reach.footholds()) {
        if (visible.contains(foothold)) {
            painter.circle(foothold, painter.camera().metres(2), theme.start);
        }
    }
    painter.expectItems(0);
    painter.polyline(checked.route, {theme.start, 2});
    for (const Goal& goal : reach.goals()) {
        if (goal.verdict != Goal::Verdict::Reached && goal.object && goal.object->extent().meets(visible)) {
            painter.strokeBox(
                goal.object->extent().grown(goal.object->isMarker() ? painter.camera().metres(markerTipPixels)
                                                                    : 0),
                {goal.verdict == Goal::Verdict::Unreachable ? theme.danger : theme.mutedText, 2});
        }
    }
    paintShortfalls(painter, checked.report.shortfalls);
    if (pointer) {
        paintJumpArcs(painter, reach, *pointer);
    }
    const Goal::Verdict verdict = reach.goals().front().verdict;
    if (verdict == Goal::Verdict::Reached) {
        return Tr::tr("Route: %L1 frames · dots: reachable ground").arg(checked.route.size() - 1);
    }
    return verdict == Goal::Verdict::Unreachable
               ? Tr::tr("No route to the end · dots: reachable ground")
               : Tr::tr("No verdict on the end. The Problems panel says why.");
}

} // namespace

QString paintReach(Painter& painter, const CheckedMap& checked, const std::optional<Vec2>& pointer) {
    if (checked.report.topDown) {
        return paintTopDownReach(painter, checked);
    }
    return checked.report.side ? paintSideReach(painter, checked, pointer)
                               : Tr::tr("Reachability is not known. The Problems panel says why.");
}

} // namespace carom::editor
