#include "core/map/edit/edits.h"
#include "editor/base/text.h"
#include "editor/tools/drags/drags.h"
#include "editor/tools/snapping.h"

namespace carom::editor {
namespace {

class EndpointDrag : public Drag {
public:
    EndpointDrag(const ToolContext& context, Endpoint endpoint) : context_(context), endpoint_(endpoint) {}

    void update(const Pointer& pointer) override {
        snapped_ = snapPoint(context_, pointer);
        const QString name =
            endpoint_ == &MapSettings::startPoint ? Tr::tr("Place Start") : Tr::tr("Place End");
        context_.document.preview(name, [&](const Map& map) {
            MapSettings settings = map.settings;
            (settings.*endpoint_).x = snapped_.at.x;
            (settings.*endpoint_).z = snapped_.at.z;
            return changeSettings(map, std::move(settings));
        });
    }

    void paint(Painter& painter) const override { paintGuides(painter, snapped_.guides); }

private:
    const ToolContext& context_;
    Endpoint endpoint_;
    SnappedPoint snapped_;
};

} // namespace

std::unique_ptr<Drag> startEndpointMove(const ToolContext& context, Endpoint endpoint) {
    return std::make_unique<EndpointDrag>(context, endpoint);
}

} // namespace carom::editor
