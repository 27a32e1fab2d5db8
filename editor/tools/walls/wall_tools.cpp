#include "core/map/edit/edits.h"
#include "core/map/edit/pixels.h"
#include "core/map/edit/walls.h"
#include "core/map/validation.h"
#include "editor/base/text.h"
#include "editor/drawing/shapes.h"
#include "editor/tools/draw/chain_tool.h"
#include "editor/tools/tool_descriptor.h"
#include "editor/tools/walls/opening_tool.h"

namespace carom::editor {
namespace {

const ToolSetting wallThicknessSetting{{"wall.thickness", CAROM_TEXT("core", "Wall thickness"),
                                        CAROM_TEXT("core", "The thickness of the walls that you draw."),
                                        Section::None, Unit::Metres, sizeRange},
                                       0.5};

MapObject newWallAlong(const ToolContext& context, std::span<const Vec2> points, bool closed) {
    const Vec2 origin = roundEdited(points.front());
    WallShape wall{{}, context.options.get<double>(wallThicknessSetting), closed};
    for (const Vec2 point : points) {
        wall.points.push_back(offsetTo(origin, point));
    }
    return makeObstacle("wall", origin, std::move(wall));
}

/// Draws a straight wall from end to end, a room from corner to corner, or a ring from its centre.
class WallDrag : public Drag {
public:
    /// `instead` is called if the drag ends too short to make a wall.
    WallDrag(const ToolContext& context, ToolId toolId, const Pointer& pressed, std::function<void()> instead)
        : context_(context), toolId_(toolId), start_(snapPoint(context, pressed).at),
          instead_(std::move(instead)) {
        context.document.select({});
    }

    void update(const Pointer& pointer) override {
        if (toolId_ == ToolId::Wall) {
            show(Tr::tr("Draw Wall"), lineTo(pointer));
        } else if (toolId_ == ToolId::Room) {
            show(Tr::tr("Draw Room"), roomTo(pointer));
        } else {
            show(Tr::tr("Draw Ring"), ringTo(pointer));
        }
    }

    void finish() override {
        if (!hasWall_) {
            instead_();
        }
    }

    void paint(Painter& painter) const override {
        paintGuides(painter, end_.guides);
        painter.badge(end_.at, caption_, Qt::AlignBottom, 18);
    }

private:
    double thickness() const { return context_.options.get<double>(wallThicknessSetting); }

    void show(const QString& name, const std::optional<MapObject>& wall) {
        hasWall_ = wall.has_value();
        context_.document.preview(name,
                                  [&](const Map& map) { return wall ? addObjects(map, {*wall}) : Patch(); });
    }

    std::optional<MapObject> lineTo(const Pointer& pointer) {
        end_ = snapPointFrom(context_, start_, pointer, SnapTargets::Unselected);
        caption_ = lengthText(length(end_.at - start_));
        return end_.at == start_ ? std::nullopt
                                 : std::optional(newWallAlong(context_, std::array{start_, end_.at}, false));
    }

    std::optional<MapObject> roomTo(const Pointer& pointer) {
        end_ = snapPoint(context_, pointer, SnapTargets::Unselected);
        if (const Vec2 way = end_.at - start_; pointer.shift()) {
            const double side = std::max(std::abs(way.x), std::abs(way.z));
            const Vec2 corner =
                roundEdited(start_ + Vec2{std::copysign(side, way.x), std::copysign(side, way.z)});
            end_ = {{settleOnPixel(corner.x, Component::X, shownUnits()),
                     settleOnPixel(corner.z, Component::Z, shownUnits())},
                    {}};
        }
        const Aabb line = Aabb::between(start_, end_.at);
        caption_ = sizeText(line.size());
        return std::min(line.size().x, line.size().z) > thickness()
                   ? std::optional(makeRoom(line, thickness()))
                   : std::nullopt;
    }

    std::optional<MapObject> ringTo(const Pointer& pointer) {
        const double radius = snapLength(context_, length(pointer.at - start_), pointer);
        end_ = {pointer.at, {}};
        caption_ = Tr::tr("radius %1").arg(lengthText(radius));
        return radius > thickness() / 2 ? std::optional(makeRing(start_, radius, thickness())) : std::nullopt;
    }

    const ToolContext& context_;
    ToolId toolId_;
    Vec2 start_;
    std::function<void()> instead_;
    SnappedPoint end_;
    QString caption_;
    bool hasWall_ = false;
};

class WallTool : public ChainTool {
public:
    using ChainTool::ChainTool;

    std::unique_ptr<Drag> startDrag(const Pointer& pressed) override {
        return isUnfinished() ? nullptr
                              : std::make_unique<WallDrag>(context(), ToolId::Wall, pressed,
                                                           [this, pressed] { click(pressed); });
    }

    void click(const Pointer& pointer) override {
        const Vec2 next = nextPoint(pointer).at;
        closes_ = closesAt(pointer.at) || closesAt(next);
        closes_ ? tryToFinish() : addPoint(next);
        closes_ = false;
    }

    void paint(Painter& painter, const std::optional<Pointer>& hover) const override {
        std::optional<SnappedPoint> next;
        WallShape wall{points(), context().options.get<double>(wallThicknessSetting)};
        if (hover) {
            next = closesAt(hover->at) ? SnappedPoint{points().front(), {}} : nextPoint(*hover);
            wall.points.push_back(next->at);
            wall.closed = closesAt(next->at);
        }
        paintShape(painter, wall, {}, faded(painter.theme().accent, 0.3));
        paintChain(painter, next, painter.theme().accent);
    }

protected:
    bool finish() override {
        return document().preview(Tr::tr("Draw Wall"), [&](const Map& map) {
            return addObjects(map, {newWallAlong(context(), points(), closes_)});
        });
    }

private:
    bool closesAt(Vec2 point) const {
        return points().size() >= 3 && length(point - points().front()) <= context().pickRadius();
    }

    bool closes_ = false;
};

/// A drag draws a room or a ring, and a click on any wall adds an opening.
class EnclosureTool : public OpeningTool {
public:
    EnclosureTool(const ToolContext& context, ToolId toolId) : OpeningTool(context), toolId_(toolId) {}

    std::unique_ptr<Drag> startDrag(const Pointer& pressed) override {
        if (std::unique_ptr<Drag> drag = OpeningTool::startDrag(pressed)) {
            return drag;
        }
        return std::make_unique<WallDrag>(context(), toolId_, pressed, [] {});
    }

    void paint(Painter& painter, const std::optional<Pointer>& hover) const override {
        OpeningTool::paint(painter, hover);
        if (hover) {
            paintSnappedPoint(painter, snapPoint(context(), *hover));
        }
    }

private:
    ToolId toolId_;
};

} // namespace

ToolDescriptor wallTool() {
    return {.action = ActionId("tool.wall"),
            .icon = "wall",
            .title = Tr::tr("Wall"),
            .key = {"H"},
            .hint = Tr::tr(
                "Click each point, or drag a straight wall · Enter finishes, and the first point closes it · "
                "Shift keeps to 45°"),
            .group = ToolGroup::Obstacles,
            .settings = {&wallThicknessSetting},
            .make = toolFactory<WallTool>()};
}

ToolDescriptor roomTool() {
    return {.action = ActionId("tool.room"),
            .icon = "room",
            .title = Tr::tr("Room"),
            .key = {"Shift+R"},
            .hint =
                Tr::tr("Drag from corner to corner · Shift makes a square · Click a wall to add an opening"),
            .group = ToolGroup::Obstacles,
            .sharesButton = true,
            .settings = {&wallThicknessSetting, &openingWidthSetting},
            .make = toolFactory<EnclosureTool>(ToolId::Room)};
}

ToolDescriptor ringTool() {
    return {.action = ActionId("tool.ring"),
            .icon = "ring",
            .title = Tr::tr("Ring"),
            .key = {"Shift+C"},
            .hint = Tr::tr("Drag from the centre outward · Click a wall to add an opening"),
            .group = ToolGroup::Obstacles,
            .sharesButton = true,
            .settings = {&wallThicknessSetting, &openingWidthSetting},
            .make = toolFactory<EnclosureTool>(ToolId::Ring)};
}

} // namespace carom::editor
