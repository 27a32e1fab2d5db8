#include "core/map/validation.h"
#include "editor/base/text.h"
#include "editor/drawing/moves.h"
#include "editor/server/server_side.h"
#include "editor/tools/snapping.h"

namespace carom::editor {
namespace {

Vec3 atStartHeight(const ToolContext& context, Vec2 point) {
    const auto inRange = [](double value) {
        return std::clamp(value, coordinateRange.min, coordinateRange.max);
    };
    return {inRange(point.x), context.document.map().settings.startPoint.y, inRange(point.z)};
}

void paintStanding(Painter& painter, const ToolContext& context, const Vec3& position) {
    if (const auto& exported = context.server.exported.latest()) {
        const double radius = context.document.map().settings.world.playerRadius;
        const bool isFree = exported->rules.stand(position, radius).ruling == Ruling::Free;
        const QRgb colour = isFree ? painter.theme().start : painter.theme().danger;
        paintCube(painter, position.onGround(), radius, colour);
        painter.plate(toLines(explainStand(exported->rules, position, radius)), colour, Qt::TopEdge);
    }
}

/// It is judged at each repaint, so it follows edits and undo.
struct ProbedMove {
    Vec2 from;
    Vec2 to;

    void paint(Painter& painter, const ToolContext& context) const {
        if (const auto& exported = context.server.exported.latest()) {
            paintMove(painter,
                      explainMove(exported->rules, atStartHeight(context, from), atStartHeight(context, to),
                                  context.document.map().settings.world.playerRadius));
        }
    }
};

class ProbeDrag : public Drag {
public:
    ProbeDrag(const ToolContext& context, ProbedMove& move) : context_(context), move_(move) {}

    void update(const Pointer& pointer) override {
        // Far enough for any real move, and near enough to judge at each repaint.
        constexpr double longest = limits::loggedMoveLength;
        const Vec2 to = snapPointFrom(context_, move_.from, pointer).at;
        const double reach = length(to - move_.from);
        move_.to = reach <= longest ? to : move_.from + (to - move_.from) * (longest / reach);
    }

    void paint(Painter& painter) const override { move_.paint(painter, context_); }

private:
    const ToolContext& context_;
    ProbedMove& move_;
};

/// The last move stays on show until the next click.
class ProbeTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> startDrag(const Pointer& pressed) override {
        const Vec2 from = snapPoint(context(), pressed).at;
        return std::make_unique<ProbeDrag>(context(), move_.emplace(ProbedMove{from, from}));
    }

    void click(const Pointer& /*pointer*/) override { move_.reset(); }
    void cancel() override { move_.reset(); }

    void paint(Painter& painter, const std::optional<Pointer>& hover) const override {
        if (move_) {
            move_->paint(painter, context());
        } else if (hover) {
            paintStanding(painter, context(), atStartHeight(context(), snapPoint(context(), *hover).at));
        }
    }

private:
    std::optional<ProbedMove> move_;
};

/// The canvas hands the held keys to the walker itself.
class WalkTool : public Tool {
public:
    explicit WalkTool(const ToolContext& context) : Tool(context) {
        context.server.walker.placeAt(document().map().settings.startPoint.onGround());
    }

    void click(const Pointer& pointer) override {
        context().server.walker.placeAt(
            atStartHeight(context(), snapPoint(context(), pointer).at).onGround());
    }

    void paint(Painter& painter, const std::optional<Pointer>& /*hover*/) const override {
        const Walker& walker = context().server.walker;
        painter.polyline(std::vector(walker.trail().begin(), walker.trail().end()),
                         {faded(painter.theme().accent, 0.6), 1.5});
        for (const Vec2 leak : walker.leaks()) {
            painter.circle(leak, painter.camera().metres(5), transparent, {painter.theme().guide, 2});
        }
        if (!walker.leaks().empty()) {
            painter.caption(walker.leaks().back(), Tr::tr("slipped through"), painter.theme().guide,
                            Qt::AlignTop, 8);
        }
        if (walker.lastMove()) {
            paintMove(painter, *walker.lastMove());
        } else {
            paintStanding(painter, context(), walker.position());
        }
    }
};

} // namespace

std::unique_ptr<Tool> makeProbeTool(const ToolContext& context) {
    return std::make_unique<ProbeTool>(context);
}

std::unique_ptr<Tool> makeWalkTool(const ToolContext& context) {
    return std::make_unique<WalkTool>(context);
}

} // namespace carom::editor
