#include "editor/tools/draw/shape_tool.h"

#include "core/map/edit/edits.h"
#include "editor/base/text.h"
#include "editor/tools/draw/drag_tool.h"
#include "editor/tools/draw/draw_settings.h"
#include "editor/tools/draw/new_objects.h"
#include "editor/tools/draw/slope_drag.h"
#include "editor/tools/snapping.h"
#include "editor/tools/tool_descriptor.h"

namespace carom::editor {
namespace {

/// Draws a platform or a box from corner to corner, or a circle from its centre.
class ShapeDrag : public Drag {
public:
    ShapeDrag(const ToolContext& context, ToolId toolId, const Pointer& pressed)
        : context_(context), toolId_(toolId), start_(snapPoint(context, pressed).at) {
        context.document.select({});
    }

    /// If set, it draws a zone of this type.
    std::optional<std::string> zoneType;

    void update(const Pointer& pointer) override {
        std::optional<MapObject> object = toolId_ == ToolId::Circle ? circleTo(pointer) : boxTo(pointer);
        if (object && zoneType) {
            object = asZone(std::move(*object), *zoneType);
        }
        context_.document.preview(editName(), [&](const Map& map) {
            return object ? keepWholePixels(addObjects(map, {*object}), Aabb::between(start_, snapped_))
                          : Patch();
        });
    }

    void paint(Painter& painter) const override {
        paintGuides(painter, guides_);
        painter.badge({bounds_.centre().x, bounds_.min.z},
                      toolId_ == ToolId::Circle ? Tr::tr("radius %1").arg(lengthText(bounds_.size().x / 2))
                                                : sizeText(bounds_.size()));
    }

private:
    QString editName() const {
        if (zoneType) {
            return Tr::tr("Draw Zone");
        }
        if (toolId_ == ToolId::Platform) {
            return Tr::tr("Draw Platform");
        }
        return toolId_ == ToolId::Box ? Tr::tr("Draw Box") : Tr::tr("Draw Circle");
    }

    std::optional<MapObject> circleTo(const Pointer& pointer) {
        const double radius = snapLength(context_, length(pointer.at - start_), pointer);
        bounds_ = Aabb::around(start_, {radius, radius});
        return radius > 0 ? std::optional(newCircle(context_.options, start_, radius)) : std::nullopt;
    }

    std::optional<MapObject> boxTo(const Pointer& pointer) {
        SnappedPoint corner = snapPoint(context_, pointer, SnapTargets::Unselected);
        snapped_ = corner.at;
        const Vec2 delta = corner.at - start_;
        if (toolId_ == ToolId::Platform && (pointer.shift() || delta.z == 0)) {
            corner.at.z = roundEdited(start_.z - platformThickness);
        } else if (pointer.shift()) {
            const auto shorter = std::abs(delta.x) < std::abs(delta.z) ? &Vec2::x : &Vec2::z;
            const double side = std::max(std::abs(delta.x), std::abs(delta.z));
            corner.at.*shorter = roundEdited(start_.*shorter + std::copysign(side, delta.*shorter));
        }
        guides_ = pointer.shift() ? Guides() : std::move(corner.guides);
        bounds_ = Aabb::between(start_, corner.at);
        if (bounds_.size().x == 0 || bounds_.size().z == 0) {
            return std::nullopt;
        }
        return toolId_ == ToolId::Platform ? newPlatform(bounds_) : newBox(context_.options, bounds_);
    }

    const ToolContext& context_;
    ToolId toolId_;
    Vec2 start_;
    /// The pointer's corner, before Shift constrains it.
    Vec2 snapped_;
    Aabb bounds_;
    Guides guides_;
};

class ShapeTool : public DragTool {
public:
    ShapeTool(const ToolContext& context, ToolId toolId) : DragTool(context), toolId_(toolId) {}

    std::unique_ptr<Drag> startDrag(const Pointer& pressed) override {
        if (toolId_ == ToolId::Platform && context().options.get<bool>(slopeSetting)) {
            return startSlope(context(), pressed);
        }
        return std::make_unique<ShapeDrag>(context(), toolId_, pressed);
    }

private:
    ToolId toolId_;
};

} // namespace

std::unique_ptr<Drag> startZoneDrag(const ToolContext& context, ToolId toolId, const Pointer& pressed,
                                    std::string type) {
    auto drag = std::make_unique<ShapeDrag>(context, toolId, pressed);
    drag->zoneType = std::move(type);
    return drag;
}

ToolDescriptor platformTool() {
    return {.action = ActionId("tool.platform"),
            .icon = "platform",
            .title = Tr::tr("Platform"),
            .key = {"L"},
            .hint = Tr::tr("Drag a line or a box to draw a platform · Shift keeps it thin · With Slope on, "
                           "drag along its top at any angle"),
            .group = ToolGroup::Obstacles,
            .settings = {&slopeSetting},
            .make = toolFactory<ShapeTool>(ToolId::Platform)};
}

ToolDescriptor boxTool() {
    return {.action = ActionId("tool.box"),
            .icon = "box",
            .title = Tr::tr("Box"),
            .key = {"R"},
            .hint = Tr::tr("Drag from corner to corner · Shift makes a square · Escape cancels"),
            .group = ToolGroup::Obstacles,
            .settings = {&boxTypeSetting},
            .make = toolFactory<ShapeTool>(ToolId::Box)};
}

ToolDescriptor circleTool() {
    return {.action = ActionId("tool.circle"),
            .icon = "circle",
            .title = Tr::tr("Circle"),
            .key = {"C"},
            .hint = Tr::tr("Drag from the centre outward · Escape cancels"),
            .group = ToolGroup::Obstacles,
            .sharesButton = true,
            .settings = {&circleTypeSetting},
            .make = toolFactory<ShapeTool>(ToolId::Circle)};
}

} // namespace carom::editor
