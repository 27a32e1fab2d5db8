#include "editor/tools/draw/slope_drag.h"

#include "core/map/edit/edits.h"
#include "editor/base/snap_grid.h"
#include "editor/base/text.h"
#include "editor/tools/draw/new_objects.h"
#include "editor/tools/snapping.h"

#include <numbers>

namespace carom::editor {

const ToolSetting slopeSetting{
    {"platform.slope", CAROM_TEXT("core", "Slope"),
     CAROM_TEXT(
         "core",
         "Drag along the top of a slope, from one end to the other, instead of from corner to corner.")},
    false};

namespace {

/// Its ends are upright and as high as a flat platform, so that it lies flush against one at either end.
MapObject newSlope(Vec2 from, Vec2 to) {
    const Vec2 down{0, -platformThickness};
    if (from.z == to.z) {
        return newPlatform(Aabb::between(from, {to.x, roundEdited(to.z + down.z)}));
    }
    const Vec2 origin = roundEdited(from);
    const Vec2 start = offsetTo(origin, from);
    const Vec2 end = offsetTo(origin, to);
    return makeObstacle(
        "platform", origin,
        Polygon{
            {start, end, {end.x, roundEdited(end.z + down.z)}, {start.x, roundEdited(start.z + down.z)}}});
}

class SlopeDrag : public Drag {
public:
    SlopeDrag(const ToolContext& context, const Pointer& pressed)
        : context_(context), start_(snapPoint(context, pressed).at) {
        context.document.select({});
    }

    void update(const Pointer& pointer) override {
        end_ = snapPointFrom(context_, start_, pointer, SnapTargets::Unselected);
        context_.document.preview(Tr::tr("Draw Slope"), [&](const Map& map) {
            return end_.at.x == start_.x ? Patch()
                                         : keepWholePixels(addObjects(map, {newSlope(start_, end_.at)}),
                                                           Aabb::between(start_, end_.at));
        });
    }

    void paint(Painter& painter) const override {
        const Vec2 size = Aabb::between(start_, end_.at).size();
        const double degrees = std::atan2(size.z, size.x) * 180 / std::numbers::pi;
        paintGuides(painter, end_.guides);
        painter.badge(end_.at, sizeText(size) + "   " + toText(Quantity{Unit::Degrees, {degrees, 0}}),
                      Qt::AlignTop);
    }

private:
    const ToolContext& context_;
    Vec2 start_;
    SnappedPoint end_;
};

} // namespace

std::unique_ptr<Drag> startSlope(const ToolContext& context, const Pointer& pressed) {
    return std::make_unique<SlopeDrag>(context, pressed);
}

} // namespace carom::editor
