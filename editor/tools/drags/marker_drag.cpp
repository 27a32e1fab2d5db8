#include "core/map/edit/edits.h"
#include "editor/base/text.h"
#include "editor/tools/drags/drags.h"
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

} // namespace

std::unique_ptr<Drag> startMarkerMove(const ToolContext& context, Marker marker) {
    return std::make_unique<MarkerDrag>(context, marker);
}

} // namespace carom::editor
