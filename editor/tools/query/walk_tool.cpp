#include "editor/base/text.h"
#include "editor/drawing/moves.h"
#include "editor/server/server_side.h"
#include "editor/tools/query/standing.h"
#include "editor/tools/snapping.h"
#include "editor/tools/tool_descriptor.h"

namespace carom::editor {
namespace {

/// CanvasInput passes the held keys to the walker directly.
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

ToolDescriptor walkTool() {
    return {
        .action = ActionId("tool.walk"),
        .icon = "walk",
        .title = Tr::tr("Walk as the Server"),
        .key = {"Shift+Q"},
        .hint = Tr::tr(
            "Arrows or WASD walk under the server's rules · Click to put the player elsewhere · Escape ends"),
        .group = ToolGroup::Other,
        .sharesButton = true,
        .worksInRun = true,
        .make = toolFactory<WalkTool>()};
}

} // namespace carom::editor
