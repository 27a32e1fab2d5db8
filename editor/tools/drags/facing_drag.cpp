#include "core/map/edit/transforms.h"
#include "editor/base/text.h"
#include "editor/tools/drags/drags.h"

#include <cmath>
#include <numbers>

namespace carom::editor {
namespace {

class FacingDrag : public Drag {
public:
    FacingDrag(const ToolContext& context, Vec2 centre, QString name,
               std::function<Result<Patch>(const Map&, double)> edit)
        : context_(context), centre_(centre), name_(std::move(name)), edit_(std::move(edit)) {}

    void update(const Pointer& pointer) override {
        pointer_ = pointer.at;
        const Vec2 way = pointer_ - centre_;
        const double step = pointer.control() ? 1 : 15;
        const double facing =
            principalAngle(std::round(std::atan2(way.z, way.x) * 180 / std::numbers::pi / step) * step);
        // Most moves of the mouse stay within a step.
        if (std::exchange(degrees_, facing) != facing) {
            context_.document.preview(name_, [&](const Map& map) { return edit_(map, facing); });
        }
    }

    void paint(Painter& painter) const override {
        if (degrees_) {
            painter.line(centre_, centre_ + directionAt(*degrees_) * length(pointer_ - centre_),
                         {painter.theme().accent, 1, true});
            painter.badge(pointer_, toText(asAngle(*degrees_)), Qt::AlignTop);
        }
    }

private:
    const ToolContext& context_;
    Vec2 centre_;
    QString name_;
    std::function<Result<Patch>(const Map&, double)> edit_;
    Vec2 pointer_;
    std::optional<double> degrees_;
};

} // namespace

std::unique_ptr<Drag> startFacing(const ToolContext& context, Vec2 centre, QString name,
                                  std::function<Result<Patch>(const Map&, double degrees)> edit) {
    return std::make_unique<FacingDrag>(context, centre, std::move(name), std::move(edit));
}

} // namespace carom::editor
