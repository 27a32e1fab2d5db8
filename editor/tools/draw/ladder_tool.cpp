#include "core/map/edit/edits.h"
#include "core/map/platforming/platformers.h"
#include "editor/base/snap_grid.h"
#include "editor/base/text.h"
#include "editor/tools/draw/drag_tool.h"
#include "editor/tools/snapping.h"
#include "editor/tools/tool_descriptor.h"

namespace carom::editor {
namespace {

/// Metres: the width of a ladder that is drawn as a line.
constexpr double ladderWidth = 1;

// clang-format off
const ToolSetting ladderLedgeSetting{{"ladder.ledge", CAROM_TEXT("core", "Ledge on top"), CAROM_TEXT("core", "Adds a one-way platform to stand on, unless the ladder ends at a platform or a solid.")}, true};
// clang-format on

class LadderDrag : public Drag {
public:
    LadderDrag(const ToolContext& context, const Pointer& pressed)
        : context_(context), start_(snapPoint(context, pressed).at) {
        context.document.select({});
    }

    void update(const Pointer& pointer) override {
        SnappedPoint end = snapPoint(context_, pointer, SnapTargets::Unselected);
        guides_ = std::move(end.guides);
        const Aabb dragged = Aabb::between(start_, end.at);
        bounds_ = dragged;
        if (pointer.shift() || dragged.size().x == 0) {
            bounds_.min.x = roundEdited(start_.x - ladderWidth / 2);
            bounds_.max.x = roundEdited(start_.x + ladderWidth / 2);
        }
        context_.document.preview(Tr::tr("Draw Ladder"), [&](const Map& map) {
            return bounds_.size().z > 0 ? keepWholePixels(addObjects(map, objectsFor(map)), dragged)
                                        : Patch();
        });
    }

    void paint(Painter& painter) const override {
        paintGuides(painter, guides_);
        painter.badge({bounds_.centre().x, bounds_.min.z}, sizeText(bounds_.size()));
    }

private:
    std::vector<MapObject> objectsFor(const Map& map) const {
        std::vector<MapObject> objects{makeLadder(bounds_)};
        if (auto ledge = context_.options.get<bool>(ladderLedgeSetting) ? ledgeForLadder(map, bounds_)
                                                                        : std::nullopt) {
            objects.push_back(std::move(*ledge));
        }
        return objects;
    }

    const ToolContext& context_;
    Vec2 start_;
    Aabb bounds_;
    Guides guides_;
};

class LadderTool : public DragTool {
public:
    using DragTool::DragTool;

    std::unique_ptr<Drag> startDrag(const Pointer& pressed) override {
        return std::make_unique<LadderDrag>(context(), pressed);
    }
};

} // namespace

ToolDescriptor ladderTool() {
    return {.action = ActionId("tool.ladder"),
            .icon = "ladder",
            .title = Tr::tr("Ladder"),
            .key = {"Shift+L"},
            .hint =
                Tr::tr("Drag a line or a box from the foot of the ladder to its top · Shift keeps it narrow"),
            .group = ToolGroup::Obstacles,
            .sharesButton = true,
            .settings = {&ladderLedgeSetting},
            .make = toolFactory<LadderTool>()};
}

} // namespace carom::editor
