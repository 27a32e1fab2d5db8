#include "editor/base/text.h"
#include "editor/drawing/marker_sign.h"
#include "editor/tools/drags/drags.h"
#include "editor/tools/snapping.h"
#include "editor/tools/tool_descriptor.h"

namespace carom::editor {
namespace {

class EndpointTool : public Tool {
public:
    EndpointTool(const ToolContext& context, Endpoint endpoint) : Tool(context), endpoint_(endpoint) {}

    std::unique_ptr<Drag> startDrag(const Pointer& /*pressed*/) override {
        return startEndpointMove(context(), endpoint_);
    }

    void click(const Pointer& pointer) override { startEndpointMove(context(), endpoint_)->update(pointer); }

    void paint(Painter& painter, const std::optional<Pointer>& hover) const override {
        if (hover) {
            const SnappedPoint snapped = snapEndpoint(context(), *hover, endpoint_);
            paintFootprint(painter, snapped.at, context().document.map().settings.world.playerRadius,
                           painter.theme().accent);
            paintSnappedPoint(painter, snapped);
        }
    }

private:
    Endpoint endpoint_;
};

} // namespace

ToolDescriptor startTool() {
    return {.action = ActionId("tool.start"),
            .icon = "start",
            .title = Tr::tr("Start Point"),
            .key = {"G"},
            .hint = Tr::tr("Click where players start"),
            .group = ToolGroup::Other,
            .make = toolFactory<EndpointTool>(&MapSettings::startPoint)};
}

ToolDescriptor endTool() {
    return {.action = ActionId("tool.end"),
            .icon = "end",
            .title = Tr::tr("End Point"),
            .key = {"Shift+G"},
            .hint = Tr::tr("Click where the level ends"),
            .group = ToolGroup::Other,
            .sharesButton = true,
            .make = toolFactory<EndpointTool>(&MapSettings::endPoint)};
}

} // namespace carom::editor
