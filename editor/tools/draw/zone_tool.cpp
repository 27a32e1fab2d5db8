#include "editor/base/text.h"
#include "editor/tools/draw/drag_tool.h"
#include "editor/tools/draw/new_objects.h"
#include "editor/tools/draw/shape_tool.h"
#include "editor/tools/tool_descriptor.h"

#include <array>

namespace carom::editor {
namespace {

constexpr std::array zoneShapeChoices{Choice{"box", CAROM_TEXT("core", "Box")},
                                      Choice{"circle", CAROM_TEXT("core", "Circle")}};

const ToolSetting& zoneTypeSetting() {
    static const ToolSetting setting{
        {"zone.type", CAROM_TEXT("core", "Type"),
         CAROM_TEXT("core", "What rules and your game take new zones for, such as lava or checkpoint.")},
        std::string(firstZoneType)};
    return setting;
}

const ToolSetting& zoneShapeSetting() {
    static const ToolSetting setting{
        {.key = "zone.shape",
         .label = CAROM_TEXT("core", "Shape"),
         .help = CAROM_TEXT("core", "Drag a box from corner to corner, or a circle from its centre."),
         .choices = zoneShapeChoices},
        ChoiceIndex{0}};
    return setting;
}

class ZoneTool : public DragTool {
public:
    using DragTool::DragTool;

    std::unique_ptr<Drag> startDrag(const Pointer& pressed) override {
        const Options& options = context().options;
        const bool isBox = options.get<ChoiceIndex>(zoneShapeSetting()) == ChoiceIndex{0};
        return startZoneDrag(context(), isBox ? ToolId::Box : ToolId::Circle, pressed,
                             options.get<std::string>(zoneTypeSetting()));
    }
};

} // namespace

ToolDescriptor zoneTool() {
    return {.action = ActionId("tool.zone"),
            .icon = "zone",
            .title = Tr::tr("Zone"),
            .key = {"Shift+N"},
            .hint =
                Tr::tr("Drag out a zone, which reports what enters it and stops nothing · Escape cancels"),
            .group = ToolGroup::Other,
            .settings = {&zoneTypeSetting(), &zoneShapeSetting()},
            .make = toolFactory<ZoneTool>()};
}

} // namespace carom::editor
