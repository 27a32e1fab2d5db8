#include "core/map/edit/edits.h"
#include "core/map/edit/standing_place.h"
#include "editor/base/text.h"
#include "editor/drawing/shapes.h"
#include "editor/tools/drags/drags.h"
#include "editor/tools/draw/draw_settings.h"
#include "editor/tools/draw/new_objects.h"
#include "editor/tools/snapping.h"
#include "editor/tools/tool_descriptor.h"

namespace carom::editor {
namespace {

/// Places a ball, whose velocity can be dragged out, or a character that suits the map's gravity.
class BodyTool : public Tool {
public:
    BodyTool(const ToolContext& context, ToolId toolId) : Tool(context), toolId_(toolId) {}

    std::unique_ptr<Drag> startDrag(const Pointer& pressed) override {
        if (toolId_ != ToolId::Ball) {
            return nullptr;
        }
        const MapObject ball = bodyAt(pressed);
        return startAim(context(), ball.position, editName(), [ball](const Map& map, Vec2 velocity) {
            MapObject thrown = ball;
            thrown.velocity = velocity;
            return addObjects(map, {thrown});
        });
    }

    void click(const Pointer& pointer) override {
        const MapObject body = bodyAt(pointer);
        document().preview(editName(), [&](const Map& map) { return addObjects(map, {body}); });
    }

    void paint(Painter& painter, const std::optional<Pointer>& hover) const override {
        if (hover) {
            const MapObject body = bodyAt(*hover);
            paintShape(painter, body.shapes.front().shape, body.position, faded(colourOf(body), 0.4));
        }
    }

private:
    QString editName() const {
        return toolId_ == ToolId::Ball ? Tr::tr("Add Ball") : Tr::tr("Add Character");
    }

    MapObject bodyAt(const Pointer& pointer) const {
        const Vec2 at = gridFor(context(), pointer).nearestPoint(pointer.at);
        if (toolId_ == ToolId::Ball) {
            return newBall(context().options, at);
        }
        const Map& map = document().committedMap();
        const Vec2 size = context().options.get<Vec2>(characterSizeSetting);
        const std::optional<Vec2> clear =
            pointer.control() || !context().options.snapToObjects
                ? std::nullopt
                : nearestStandingPlace(map, {at.x, map.settings.startPoint.y, at.z},
                                       Aabb::around({}, size / 2));
        return newCharacter(context().options, map, clear.value_or(at));
    }

    ToolId toolId_;
};

} // namespace

ToolDescriptor ballTool() {
    return {.action = ActionId("tool.ball"),
            .icon = "ball",
            .title = Tr::tr("Ball"),
            .key = {"O"},
            .hint = Tr::tr("Click to place a ball, or drag to give it a velocity · Shift keeps to 45°"),
            .group = ToolGroup::Bodies,
            .settings = {&ballTypeSetting, &ballRadiusSetting, &ballRestitutionSetting},
            .make = toolFactory<BodyTool>(ToolId::Ball)};
}

ToolDescriptor characterTool() {
    return {.action = ActionId("tool.character"),
            .icon = "character",
            .title = Tr::tr("Character"),
            .key = {"K"},
            .hint = Tr::tr("Click to place a character, which the keyboard drives in Simulate mode"),
            .group = ToolGroup::Bodies,
            .sharesButton = true,
            .settings = {&characterSizeSetting},
            .make = toolFactory<BodyTool>(ToolId::Character)};
}

} // namespace carom::editor
