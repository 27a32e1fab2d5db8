#include "core/base/limits.h"
#include "editor/base/text.h"
#include "editor/drawing/moves.h"
#include "editor/server/server_side.h"
#include "editor/tools/query/standing.h"
#include "editor/tools/snapping.h"
#include "editor/tools/tool_descriptor.h"

namespace carom::editor {
namespace {

/// The move is checked again at each repaint, so that it follows edits and undo.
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

} // namespace

ToolDescriptor probeTool() {
    return {.action = ActionId("tool.probe"),
            .icon = "probe",
            .title = Tr::tr("Probe"),
            .key = {"Q"},
            .hint = Tr::tr(
                "Drag a move to see how the server judges it · Shift keeps to 45° · Ctrl ignores snapping"),
            .group = ToolGroup::Other,
            .worksInRun = true,
            .make = toolFactory<ProbeTool>()};
}

} // namespace carom::editor
