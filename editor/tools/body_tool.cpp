#include "core/map/edit/edits.h"
#include "editor/base/text.h"
#include "editor/drawing/shapes.h"
#include "editor/tools/drags.h"
#include "editor/tools/new_objects.h"
#include "editor/tools/snapping.h"

namespace carom::editor {
namespace {

class AimDrag : public Drag {
public:
    AimDrag(const ToolContext& context, Vec2 centre, QString name,
            std::function<Result<Patch>(const Map&, Vec2)> edit)
        : context_(context), centre_(centre), name_(std::move(name)), edit_(std::move(edit)) {}

    void update(const Pointer& pointer) override {
        const Vec2 way = pointer.shift()
                             ? snapPointFrom(context_, centre_, pointer, SnapTargets::Unselected).at - centre_
                             : pointer.at - centre_;
        velocity_ =
            roundEdited(Vec2{snapLength(context_, way.x, pointer), snapLength(context_, way.z, pointer)} /
                        velocityArrowSeconds);
        context_.document.preview(name_, [&](const Map& map) { return edit_(map, velocity_); });
    }

    void paint(Painter& painter) const override {
        painter.badge(centre_ + velocity_ * velocityArrowSeconds,
                      Tr::tr("x %1   z %2 m/s").arg(briefNumber(velocity_.x), briefNumber(velocity_.z)),
                      Qt::AlignBottom, 18);
    }

private:
    const ToolContext& context_;
    Vec2 centre_;
    QString name_;
    std::function<Result<Patch>(const Map&, Vec2)> edit_;
    Vec2 velocity_;
};

/// Places a ball, whose velocity can be dragged out, or a character that suits the map's gravity.
class BodyTool : public Tool {
public:
    BodyTool(const ToolContext& context, ToolKind kind) : Tool(context), kind_(kind) {}

    std::unique_ptr<Drag> startDrag(const Pointer& pressed) override {
        if (kind_ != ToolKind::Ball) {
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
        return kind_ == ToolKind::Ball ? Tr::tr("Add Ball") : Tr::tr("Add Character");
    }

    MapObject bodyAt(const Pointer& pointer) const {
        const Vec2 at{snapLength(context(), pointer.at.x, pointer),
                      snapLength(context(), pointer.at.z, pointer)};
        return kind_ == ToolKind::Ball ? newBall(at) : newCharacter(document().map(), at);
    }

    ToolKind kind_;
};

} // namespace

std::unique_ptr<Drag> startAim(const ToolContext& context, Vec2 centre, QString name,
                               std::function<Result<Patch>(const Map&, Vec2 velocity)> edit) {
    return std::make_unique<AimDrag>(context, centre, std::move(name), std::move(edit));
}

std::unique_ptr<Tool> makeBodyTool(const ToolContext& context, ToolKind kind) {
    return std::make_unique<BodyTool>(context, kind);
}

} // namespace carom::editor
