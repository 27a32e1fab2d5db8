#include "editor/base/text.h"
#include "editor/tools/snapping.h"
#include "editor/tools/tool_descriptor.h"

#include <numbers>

namespace carom::editor {
namespace {

struct Measurement {
    Vec2 from;
    Vec2 to;

    void paint(Painter& painter) const {
        const Vec2 delta = to - from;
        const Vec2 corner{to.x, from.z};
        const Stroke leg{painter.theme().mutedText, 1, true};
        painter.line(from, corner, leg);
        painter.line(corner, to, leg);
        painter.line(from, to, {painter.theme().accent, 2});
        painter.handle(from);
        painter.handle(to);
        painter.badge(to,
                      Tr::tr("%1   %2   %3")
                          .arg(lengthText(length(delta)), axesText(asOffset(delta)),
                               toText(asAngle(std::atan2(delta.z, delta.x) * 180 / std::numbers::pi))),
                      Qt::AlignTop);
    }
};

class MeasureDrag : public Drag {
public:
    MeasureDrag(const ToolContext& context, Measurement& measurement)
        : context_(context), measurement_(measurement) {}

    void update(const Pointer& pointer) override {
        measurement_.to = snapPointFrom(context_, measurement_.from, pointer).at;
    }

    void paint(Painter& painter) const override { measurement_.paint(painter); }

private:
    const ToolContext& context_;
    Measurement& measurement_;
};

/// The last measurement stays on show until the next click.
class MeasureTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> startDrag(const Pointer& pressed) override {
        const Vec2 from = snapPoint(context(), pressed).at;
        return std::make_unique<MeasureDrag>(context(), measurement_.emplace(Measurement{from, from}));
    }

    void click(const Pointer& /*pointer*/) override { measurement_.reset(); }
    void cancel() override { measurement_.reset(); }

    void paint(Painter& painter, const std::optional<Pointer>& hover) const override {
        if (measurement_) {
            measurement_->paint(painter);
        }
        if (hover) {
            paintSnappedPoint(painter, snapPoint(context(), *hover));
        }
    }

private:
    std::optional<Measurement> measurement_;
};

} // namespace

ToolDescriptor measureTool() {
    return {.action = ActionId("tool.measure"),
            .icon = "measure",
            .title = Tr::tr("Measure"),
            .key = {"M"},
            .hint = Tr::tr("Drag to measure a distance · Shift keeps to 45° · Ctrl ignores snapping"),
            .group = ToolGroup::Other,
            .worksInRun = true,
            .make = toolFactory<MeasureTool>()};
}

} // namespace carom::editor
