#include "core/map/edit/edits.h"
#include "core/map/edit/standing_place.h"
#include "editor/base/text.h"
#include "editor/drawing/marker_sign.h"
#include "editor/tools/drags/drags.h"
#include "editor/tools/snapping.h"

namespace carom::editor {
namespace {

class EndpointDrag : public Drag {
public:
    EndpointDrag(const ToolContext& context, Endpoint endpoint) : context_(context), endpoint_(endpoint) {}

    void update(const Pointer& pointer) override {
        snapped_ = snapEndpoint(context_, pointer, endpoint_);
        const QString name =
            endpoint_ == &MapSettings::startPoint ? Tr::tr("Place Start") : Tr::tr("Place End");
        context_.document.preview(name, [&](const Map& map) {
            MapSettings settings = map.settings;
            (settings.*endpoint_).x = snapped_.at.x;
            (settings.*endpoint_).z = snapped_.at.z;
            return changeSettings(map, std::move(settings));
        });
    }

    void paint(Painter& painter) const override {
        paintGuides(painter, snapped_.guides);
        paintFootprint(painter, snapped_.at, context_.document.map().settings.world.playerRadius,
                       painter.theme().accent);
    }

private:
    const ToolContext& context_;
    Endpoint endpoint_;
    SnappedPoint snapped_;
};

} // namespace

SnappedPoint snapEndpoint(const ToolContext& context, const Pointer& pointer, Endpoint endpoint) {
    const Map& map = context.document.committedMap();
    const std::vector<ObjectKey> riders =
        endpoint == &MapSettings::startPoint ? charactersOnStart(map) : std::vector<ObjectKey>();
    SnappedPoint snapped = snapPoint(context, pointer, SnapTargets::Obstacles);
    if (pointer.control() || !context.options.snapToObjects) {
        return snapped;
    }
    const Vec3& old = map.settings.*endpoint;
    const Aabb player = Aabb{}.grown(map.settings.world.playerRadius);
    Aabb withRiders = player;
    for (const ObjectKey key : riders) {
        const Aabb rider = map.find(key)->extent().moved(-old.onGround());
        withRiders = withRiders.merged(Aabb{roundEdited(rider.min), roundEdited(rider.max)});
    }
    const Vec3 wanted{snapped.at.x, old.y, snapped.at.z};
    std::optional<Vec2> place = nearestStandingPlace(map, wanted, withRiders);
    if (!place && withRiders != player) {
        place = nearestStandingPlace(map, wanted, player);
    }
    return place && *place != snapped.at ? SnappedPoint{*place, {}} : snapped;
}

std::unique_ptr<Drag> startEndpointMove(const ToolContext& context, Endpoint endpoint) {
    return std::make_unique<EndpointDrag>(context, endpoint);
}

} // namespace carom::editor
