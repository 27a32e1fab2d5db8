#include "core/map/edit/edits.h"
#include "editor/base/text.h"
#include "editor/drawing/marker_sign.h"
#include "editor/tools/drags/drags.h"
#include "editor/tools/draw/new_objects.h"
#include "editor/tools/snapping.h"
#include "editor/tools/tool_descriptor.h"

namespace carom::editor {
namespace {

const ToolSetting& markerTypeSetting() {
    static const ToolSetting setting{
        {"marker.type", CAROM_TEXT("core", "Type"),
         CAROM_TEXT("core", "What your game takes new markers for, such as spawn or camera.")},
        std::string(firstMarkerType)};
    return setting;
}

class MarkerTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> startDrag(const Pointer& pressed) override {
        const MapObject marker = markerAt(snapPoint(context(), pressed).at);
        return startFacing(context(), marker.origin(), Tr::tr("Add Marker"),
                           [marker](const Map& map, double degrees) {
                               MapObject aimed = marker;
                               aimed.angle = degrees;
                               return addObjects(map, {aimed});
                           });
    }

    void click(const Pointer& pointer) override {
        const MapObject marker = markerAt(snapPoint(context(), pointer).at);
        document().preview(Tr::tr("Add Marker"), [&](const Map& map) { return addObjects(map, {marker}); });
    }

    void paint(Painter& painter, const std::optional<Pointer>& hover) const override {
        if (hover) {
            const SnappedPoint point = snapPoint(context(), *hover);
            const QRgb colour = faded(colourOf(markerAt(point.at)), 0.6);
            paintGuides(painter, point.guides);
            paintFootprint(painter, point.at, document().map().settings.world.playerRadius, colour);
            paintMarker(painter, point.at, 0, colour);
        }
    }

private:
    MapObject markerAt(Vec2 at) const {
        return makeMarker(context().options.get<std::string>(markerTypeSetting()), at);
    }
};

} // namespace

ToolDescriptor markerTool() {
    return {.action = ActionId("tool.marker"),
            .icon = "marker",
            .title = Tr::tr("Marker"),
            .key = {"N"},
            .hint = Tr::tr(
                "Click to place a marker, or drag to set the way that it faces · Ctrl ignores snapping"),
            .group = ToolGroup::Other,
            .sharesButton = true,
            .settings = {&markerTypeSetting()},
            .make = toolFactory<MarkerTool>()};
}

} // namespace carom::editor
