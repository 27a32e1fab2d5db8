#include "core/map/edit/transforms.h"
#include "core/map/edit/walls.h"
#include "editor/base/text.h"
#include "editor/tools/drags/drags.h"
#include "editor/tools/drags/handles.h"
#include "editor/tools/snapping.h"
#include "editor/tools/walls/wall_snapping.h"

#include <numbers>

namespace carom::editor {
namespace {

/// Keeps what a drag of the selection started from.
class SelectionDrag : public Drag {
public:
    SelectionDrag(const ToolContext& tools, const Pointer& pressed)
        : context(tools), keys(tools.document.selection()), from(tools.document.selectionBounds()), to(from),
          grabbed(pressed.at) {}

protected:
    const ToolContext& context;
    Selection keys;
    Aabb from;
    Aabb to;
    Vec2 grabbed;
    Guides guides;
};

class MoveDrag : public SelectionDrag {
public:
    MoveDrag(const ToolContext& tools, const Pointer& pressed)
        : SelectionDrag(tools, pressed), anchor_(from.min) {
        const MapObject* only = tools.document.onlySelected();
        if (only && tools.document.index().find(only->key)->form == IndexedObject::Form::Circle) {
            anchor_ = from.centre();
        } else if (only) {
            anchor_ = gridAnchorOfWall(*only).value_or(anchor_);
        }
    }

    void update(const Pointer& pointer) override {
        const Vec2 delta = pointer.at - grabbed;
        SnappedBox snapped = snapBox(context, from.moved(delta), anchor_ + delta, pointer);
        if (pointer.shift()) {
            const auto held = std::abs(delta.x) < std::abs(delta.z) ? &Vec2::x : &Vec2::z;
            snapped.box.min.*held = from.min.*held;
            snapped.box.max.*held = from.max.*held;
            std::erase_if(snapped.guides, [&](const Aabb& guide) { return guide.size().*held == 0; });
        }
        guides = std::move(snapped.guides);
        if (std::exchange(to, snapped.box) != snapped.box) {
            context.document.preview(Tr::tr("Move"), [&](const Map& map) {
                return keepWholePixels(moveFlush(map, keys, from, to), to);
            });
        }
    }

    void paint(Painter& painter) const override {
        paintGuides(painter, guides);
        const Vec2 delta = to.min - from.min;
        painter.badge({to.centre().x, to.min.z}, axesText(asOffset(delta)));
    }

private:
    Vec2 anchor_;
};

/// Circles, rings, masks and rotated boxes cannot be stretched along one axis of the map.
bool keepsProportions(const MapObject& object) {
    return std::ranges::any_of(object.shapes, [](const ShapePart& part) {
        if (const auto* wall = std::get_if<WallShape>(&part.shape)) {
            return ringRadiusOf(*wall).has_value();
        }
        const auto* box = std::get_if<Box>(&part.shape);
        return box ? std::fmod(box->angle, 90) != 0 : !std::holds_alternative<Polygon>(part.shape);
    });
}

class ResizeDrag : public SelectionDrag {
public:
    ResizeDrag(const ToolContext& tools, const Pointer& pressed, Vec2 side)
        : SelectionDrag(tools, pressed), side_(side),
          proportional_(tools.document.onlySelected() != nullptr &&
                        keepsProportions(*tools.document.onlySelected())) {}

    void update(const Pointer& pointer) override {
        const Vec2 held = cornerAt(side_);
        SnappedPoint moved =
            snapPoint(context, {held + pointer.at - grabbed, pointer.modifiers}, SnapTargets::Unselected);
        Aabb next = from;
        for (const auto axis : {&Vec2::x, &Vec2::z}) {
            if (side_.*axis != 0) {
                // Named, because g++ 12 assigns to a copy when `.*` follows a conditional.
                Vec2& corner = side_.*axis > 0 ? next.max : next.min;
                corner.*axis = moved.at.*axis;
            } else {
                std::erase_if(moved.guides, [&](const Aabb& guide) { return guide.size().*axis == 0; });
            }
        }
        guides = std::move(moved.guides);
        next = Aabb::between(next.min, next.max);
        if ((proportional_ || pointer.shift()) && from.size().x > 0 && from.size().z > 0) {
            next = inProportion(next);
        }
        // Markers in a row have no width across it, and can still be spread along it.
        if (next != to && (next.size().x > 0 || side_.x == 0) && (next.size().z > 0 || side_.z == 0) &&
            context.document.preview(Tr::tr("Resize"),
                                     [&](const Map& map) { return stretchObjects(map, keys, from, next); })) {
            to = next;
        }
    }

    void paint(Painter& painter) const override {
        paintGuides(painter, guides);
        painter.badge({to.centre().x, to.min.z}, sizeText(to.size()));
    }

private:
    Vec2 cornerAt(Vec2 side) const {
        return from.centre() + Vec2{side.x * from.size().x, side.z * from.size().z} / 2;
    }

    /// Keeps the aspect ratio: the axis that was stretched more sets the scale, and the opposite side stays
    /// fixed.
    Aabb inProportion(Aabb box) const {
        const Vec2 factor{box.size().x / from.size().x, box.size().z / from.size().z};
        const bool xLeads = side_.z == 0 || (side_.x != 0 && factor.x >= factor.z);
        const auto follower = xLeads ? &Vec2::z : &Vec2::x;
        const double size = from.size().*follower * (xLeads ? factor.x : factor.z);
        if (side_.*follower >= 0) {
            box.min.*follower =
                side_.*follower > 0 ? from.min.*follower : roundEdited(from.centre().*follower - size / 2);
            box.max.*follower = roundEdited(box.min.*follower + size);
        } else {
            box.max.*follower = from.max.*follower;
            box.min.*follower = roundEdited(box.max.*follower - size);
        }
        return box;
    }

    Vec2 side_;
    bool proportional_;
};

/// Resizes a rotated box along its own axes, in grid steps. The opposite side stays fixed.
class OrientedBoxDrag : public SelectionDrag {
public:
    OrientedBoxDrag(const ToolContext& tools, const Pointer& pressed, const OrientedBox& box, Vec2 side)
        : SelectionDrag(tools, pressed), box_(box), side_(side), size_(box.size) {}

    void update(const Pointer& pointer) override {
        const Vec2 delta = pointer.at - grabbed;
        const Vec2 growth{side_.x * dot(delta, box_.axis), side_.z * cross(box_.axis, delta)};
        Vec2 size = box_.size;
        double largestFactor = 0;
        for (const auto axis : {&Vec2::x, &Vec2::z}) {
            if (side_.*axis != 0) {
                size.*axis = snapLength(context, size.*axis + growth.*axis, pointer);
                largestFactor = std::max(largestFactor, size.*axis / box_.size.*axis);
            }
        }
        size = pointer.shift() ? roundEdited(box_.size * largestFactor) : size;
        const Vec2 shift = OrientedBox{{}, size - box_.size, box_.axis}.pointAt(side_);
        if (size != size_ && size.x > 0 && size.z > 0 &&
            context.document.preview(Tr::tr("Resize"), [&](const Map& map) {
                return resizeBox(map, keys.front(), size, shift);
            })) {
            size_ = size;
        }
    }

    void paint(Painter& painter) const override {
        const Aabb bounds = context.document.selectionBounds();
        painter.badge({bounds.centre().x, bounds.min.z}, sizeText(size_));
    }

private:
    OrientedBox box_;
    Vec2 side_;
    Vec2 size_;
};

class RotateDrag : public SelectionDrag {
public:
    using SelectionDrag::SelectionDrag;

    void update(const Pointer& pointer) override {
        const Vec2 start = grabbed - from.centre();
        const Vec2 now = pointer.at - from.centre();
        const double exact = std::atan2(cross(start, now), dot(start, now)) * 180 / std::numbers::pi;
        const double freeStep = pointer.control() ? 0.1 : 1;
        const double step = pointer.shift() ? 15 : freeStep;
        const double degrees = roundEdited(std::round(exact / step) * step);
        pointer_ = pointer.at;
        if (degrees != degrees_ && context.document.preview(Tr::tr("Rotate"), [&](const Map& map) {
                return rotateObjects(map, keys, from.centre(), degrees);
            })) {
            degrees_ = degrees;
        }
    }

    void paint(Painter& painter) const override {
        painter.line(from.centre(), pointer_, {painter.theme().accent, 1, true});
        painter.badge(pointer_, toText(asAngle(degrees_)), Qt::AlignTop);
    }

private:
    Vec2 pointer_;
    double degrees_ = 0;
};

} // namespace

std::unique_ptr<Drag> startMove(const ToolContext& context, const Pointer& pressed) {
    return std::make_unique<MoveDrag>(context, pressed);
}

std::unique_ptr<Drag> startResize(const ToolContext& context, const Pointer& pressed, Vec2 side) {
    if (const std::optional<OrientedBox> box = selectedOrientedBox(context.document)) {
        return std::make_unique<OrientedBoxDrag>(context, pressed, *box, side);
    }
    return std::make_unique<ResizeDrag>(context, pressed, side);
}

std::unique_ptr<Drag> startRotate(const ToolContext& context, const Pointer& pressed) {
    return std::make_unique<RotateDrag>(context, pressed);
}

} // namespace carom::editor
