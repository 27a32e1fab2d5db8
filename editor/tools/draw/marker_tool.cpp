#include "editor/base/text.h"
#include "editor/tools/drags/drags.h"
#include "editor/tools/snapping.h"
#include "editor/tools/tool_descriptor.h"

namespace carom::editor {
namespace {

class MarkerTool : public Tool {
public:
    MarkerTool(const ToolContext& context, Marker marker) : Tool(context), marker_(marker) {}

    std::unique_ptr<Drag> startDrag(const Pointer& /*pressed*/) override {
        return startMarkerMove(context(), marker_);
    }

    void click(const Pointer& pointer) override { startMarkerMove(context(), marker_)->update(pointer); }

    void paint(Painter& painter, const std::optional<Pointer>& hover) const override {
        if (hover) {
            paintSnappedPoint(painter, snapPoint(context(), *hover));
        }
    }

private:
    Marker marker_;
};

} // namespace

ToolDescriptor startTool() {
    return {.action = ActionId("tool.start"),
            .icon = "start",
            .title = Tr::tr("Start Point"),
            .key = {"G"},
            .hint = Tr::tr("Click where players start"),
            .group = ToolGroup::Other,
            .make = toolFactory<MarkerTool>(&MapSettings::startPoint)};
}

ToolDescriptor endTool() {
    return {.action = ActionId("tool.end"),
            .icon = "end",
            .title = Tr::tr("End Point"),
            .key = {"Shift+G"},
            .hint = Tr::tr("Click where the level ends"),
            .group = ToolGroup::Other,
            .make = toolFactory<MarkerTool>(&MapSettings::endPoint)};
}

} // namespace carom::editor
