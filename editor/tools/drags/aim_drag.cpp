#include "editor/base/text.h"
#include "editor/drawing/shapes.h"
#include "editor/tools/drags/drags.h"
#include "editor/tools/snapping.h"

namespace carom::editor {
namespace {

class AimDrag : public Drag {
public:
    AimDrag(const ToolContext& context, Vec2 centre, QString name,
            std::function<Result<Patch>(const Map&, Vec2)> edit)
        : context_(context), centre_(centre), name_(std::move(name)), edit_(std::move(edit)) {}

    void update(const Pointer& pointer) override {
        const Vec2 delta =
            pointer.shift() ? snapPointFrom(context_, centre_, pointer, SnapTargets::Unselected).at - centre_
                            : pointer.at - centre_;
        velocity_ =
            roundEdited(Vec2{snapLength(context_, delta.x, pointer), snapLength(context_, delta.z, pointer)} /
                        velocityArrowSeconds);
        context_.document.preview(name_, [&](const Map& map) { return edit_(map, velocity_); });
    }

    void paint(Painter& painter) const override {
        painter.badge(centre_ + velocity_ * velocityArrowSeconds, axesText(asVelocity(velocity_)),
                      Qt::AlignBottom, 18);
    }

private:
    const ToolContext& context_;
    Vec2 centre_;
    QString name_;
    std::function<Result<Patch>(const Map&, Vec2)> edit_;
    Vec2 velocity_;
};

} // namespace

std::unique_ptr<Drag> startAim(const ToolContext& context, Vec2 centre, QString name,
                               std::function<Result<Patch>(const Map&, Vec2 velocity)> edit) {
    return std::make_unique<AimDrag>(context, centre, std::move(name), std::move(edit));
}

} // namespace carom::editor
