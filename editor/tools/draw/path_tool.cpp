#include "core/map/edit/edits.h"
#include "editor/base/text.h"
#include "editor/drawing/shapes.h"
#include "editor/tools/draw/chain_tool.h"
#include "editor/tools/selecting.h"
#include "editor/tools/tool_descriptor.h"

namespace carom::editor {
namespace {

/// The first click picks an obstacle, and each later one is a place that it travels to.
class PathTool : public ChainTool {
public:
    using ChainTool::ChainTool;

    void click(const Pointer& pointer) override {
        if (isUnfinished()) {
            addPoint(stopAt(pointer).at);
            return;
        }
        for (const ObjectKey key : objectsAt(context(), pointer.at)) {
            if (const IndexedObject* entry = document().index().find(key); entry->object->isObstacle()) {
                platform_ = key;
                document().select({key});
                addPoint(entry->object->origin());
                return;
            }
        }
        emit document().refused(
            Tr::tr("Click the obstacle that should move, then the places that it travels to."));
    }

    void paint(Painter& painter, const std::optional<Pointer>& hover) const override {
        if (!isUnfinished()) {
            return;
        }
        const std::optional<SnappedPoint> next = hover ? std::optional(stopAt(*hover)) : std::nullopt;
        if (next) {
            paintShapes(painter, {document().index().find(platform_), next->at - points().front()},
                        faded(painter.theme().accent, 0.2));
        }
        paintChain(painter, next, painter.theme().accent);
    }

protected:
    bool finish() override {
        std::vector<Vec2> stops;
        for (const Vec2 point : std::span(points()).subspan(1)) {
            stops.push_back(roundEdited(point - points().front()));
        }
        return document().preview(
            stops.empty() ? Tr::tr("Remove Path") : Tr::tr("Draw Path"), [&](const Map& map) {
                return changeObjects(map, {&platform_, 1},
                                     [&](MapObject& object) { object.path.points = stops; });
            });
    }

private:
    /// The platform's edges snap, as when it is moved, so that it docks flush.
    SnappedPoint stopAt(const Pointer& pointer) const {
        if (pointer.shift()) {
            return nextPoint(pointer);
        }
        const Aabb home = document().index().find(platform_)->extent;
        const Aabb there = home.moved(pointer.at - points().front());
        SnappedBox snapped = snapBox(context(), there, there.min, pointer);
        return {points().front() + (snapped.box.min - home.min), std::move(snapped.guides)};
    }

    ObjectKey platform_{};
};

} // namespace

ToolDescriptor pathTool() {
    return {.action = ActionId("tool.path"),
            .icon = "path",
            .title = Tr::tr("Path"),
            .key = {"W"},
            .hint = Tr::tr(
                "Click an obstacle, then each place that it travels to · Enter or a double click finishes"),
            .group = ToolGroup::Obstacles,
            .make = toolFactory<PathTool>()};
}

} // namespace carom::editor
