#include "core/map/edit/edits.h"
#include "editor/base/text.h"
#include "editor/tools/new_objects.h"
#include "editor/tools/snapping.h"

namespace carom::editor {
namespace {

/// Draws a platform or a box from corner to corner, or a circle from its centre.
class ShapeDrag : public Drag {
public:
    ShapeDrag(const ToolContext& context, ToolKind kind, const Pointer& pressed)
        : context_(context), kind_(kind), start_(snapPoint(context, pressed).at) {
        context.document.select({});
    }

    void update(const Pointer& pointer) override {
        const std::optional<MapObject> object =
            kind_ == ToolKind::Circle ? circleTo(pointer) : boxTo(pointer);
        context_.document.preview(
            editName(), [&](const Map& map) { return object ? addObjects(map, {*object}) : Patch(); });
    }

    void paint(Painter& painter) const override {
        paintGuides(painter, guides_);
        painter.badge({bounds_.centre().x, bounds_.min.z},
                      kind_ == ToolKind::Circle ? Tr::tr("radius %1 m").arg(briefNumber(bounds_.size().x / 2))
                                                : sizeText(bounds_.size()));
    }

private:
    QString editName() const {
        if (kind_ == ToolKind::Platform) {
            return Tr::tr("Draw Platform");
        }
        return kind_ == ToolKind::Box ? Tr::tr("Draw Box") : Tr::tr("Draw Circle");
    }

    std::optional<MapObject> circleTo(const Pointer& pointer) {
        const double radius = snapLength(context_, length(pointer.at - start_), pointer);
        bounds_ = Aabb::around(start_, {radius, radius});
        return radius > 0 ? std::optional(newCircle(start_, radius)) : std::nullopt;
    }

    std::optional<MapObject> boxTo(const Pointer& pointer) {
        SnappedPoint corner = snapPoint(context_, pointer, SnapTargets::Unselected);
        const Vec2 way = corner.at - start_;
        if (kind_ == ToolKind::Platform && (pointer.shift() || way.z == 0)) {
            corner.at.z = roundEdited(start_.z - platformThickness);
        } else if (pointer.shift()) {
            const auto shorter = std::abs(way.x) < std::abs(way.z) ? &Vec2::x : &Vec2::z;
            const double side = std::max(std::abs(way.x), std::abs(way.z));
            corner.at.*shorter = roundEdited(start_.*shorter + std::copysign(side, way.*shorter));
        }
        guides_ = pointer.shift() ? Guides() : std::move(corner.guides);
        bounds_ = Aabb::between(start_, corner.at);
        if (bounds_.size().x == 0 || bounds_.size().z == 0) {
            return std::nullopt;
        }
        return kind_ == ToolKind::Platform ? newPlatform(bounds_) : newBox(bounds_);
    }

    const ToolContext& context_;
    ToolKind kind_;
    Vec2 start_;
    Aabb bounds_;
    Guides guides_;
};

class ShapeTool : public Tool {
public:
    ShapeTool(const ToolContext& context, ToolKind kind) : Tool(context), kind_(kind) {}

    std::unique_ptr<Drag> startDrag(const Pointer& pressed) override {
        return std::make_unique<ShapeDrag>(context(), kind_, pressed);
    }

    void paint(Painter& painter, const std::optional<Pointer>& hover) const override {
        if (hover) {
            paintSnappedPoint(painter, snapPoint(context(), *hover));
        }
    }

private:
    ToolKind kind_;
};

} // namespace

std::unique_ptr<Tool> makeShapeTool(const ToolContext& context, ToolKind kind) {
    return std::make_unique<ShapeTool>(context, kind);
}

} // namespace carom::editor
