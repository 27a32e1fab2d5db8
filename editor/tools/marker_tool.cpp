#include "core/map/edit/edits.h"
#include "editor/base/text.h"
#include "editor/tools/drags.h"
#include "editor/tools/snapping.h"

namespace carom::editor {
namespace {

class MarkerDrag : public Drag {
public:
    MarkerDrag(const ToolContext& context, Marker marker) : context_(context), marker_(marker) {}

    void update(const Pointer& pointer) override {
        snapped_ = snapPoint(context_, pointer);
        const QString name =
            marker_ == &MapSettings::startPoint ? Tr::tr("Place Start") : Tr::tr("Place End");
        context_.document.preview(name, [&](const Map& map) {
            MapSettings settings = map.settings;
            (settings.*marker_).x = snapped_.at.x;
            (settings.*marker_).z = snapped_.at.z;
            return changeSettings(map, std::move(settings));
        });
    }

    void paint(Painter& painter) const override { paintGuides(painter, snapped_.guides); }

private:
    const ToolContext& context_;
    Marker marker_;
    SnappedPoint snapped_;
};

class MarkerTool : public Tool {
public:
    MarkerTool(const ToolContext& context, Marker marker) : Tool(context), marker_(marker) {}

    std::unique_ptr<Drag> startDrag(const Pointer& /*pressed*/) override {
        return startMarkerMove(context(), marker_);
    }

    void click(const Pointer& pointer) override { MarkerDrag(context(), marker_).update(pointer); }

    void paint(Painter& painter, const std::optional<Pointer>& hover) const override {
        if (hover) {
            paintSnappedPoint(painter, snapPoint(context(), *hover));
        }
    }

private:
    Marker marker_;
};

} // namespace

std::unique_ptr<Drag> startMarkerMove(const ToolContext& context, Marker marker) {
    return std::make_unique<MarkerDrag>(context, marker);
}

std::unique_ptr<Tool> makeMarkerTool(const ToolContext& context, ToolKind kind) {
    return std::make_unique<MarkerTool>(context, kind == ToolKind::Start ? &MapSettings::startPoint
                                                                         : &MapSettings::endPoint);
}

} // namespace carom::editor
