#include "core/geometry/polygon.h"
#include "core/map/edit/edits.h"
#include "editor/base/text.h"
#include "editor/tools/draw/chain_tool.h"
#include "editor/tools/draw/draw_settings.h"
#include "editor/tools/tool_descriptor.h"

namespace carom::editor {
namespace {

class PolygonTool : public ChainTool {
public:
    using ChainTool::ChainTool;

    void click(const Pointer& pointer) override {
        const Vec2 next = nextPoint(pointer).at;
        if (closesAt(pointer.at) || closesAt(next)) {
            tryToFinish();
        } else if (crossesItself(next)) {
            emit document().refused(Tr::tr("That edge would cross the polygon's own outline."));
        } else {
            addPoint(next);
        }
    }

    void paint(Painter& painter, const std::optional<Pointer>& hover) const override {
        painter.polygon(points(), {}, faded(painter.theme().accent, 0.15));
        std::optional<SnappedPoint> next;
        bool refused = false;
        if (hover) {
            next = closesAt(hover->at) ? SnappedPoint{points().front(), {}} : nextPoint(*hover);
            refused = closesAt(next->at) ? !isSimplePolygon(points()) : crossesItself(next->at);
        }
        paintChain(painter, next, refused ? painter.theme().danger : painter.theme().accent);
    }

protected:
    bool finish() override {
        const Vec2 origin = roundEdited(points().front());
        Polygon polygon;
        for (const Vec2 point : points()) {
            polygon.points.push_back(offsetTo(origin, point));
        }
        return document().preview(Tr::tr("Draw Polygon"), [&](const Map& map) {
            return addObjects(
                map, {makeObstacle(context().options.get<std::string>(polygonTypeSetting), origin, polygon)});
        });
    }

private:
    bool closesAt(Vec2 point) const {
        return points().size() >= 3 && length(point - points().front()) <= context().pickRadius();
    }

    bool crossesItself(Vec2 next) const {
        const std::vector<Vec2>& chain = points();
        if (chain.size() < 2 || next == chain.back()) {
            return false;
        }
        for (std::size_t i = 0; i + 2 < chain.size(); ++i) {
            if (segmentsMeet(chain[i], chain[i + 1], chain.back(), next)) {
                return true;
            }
        }
        // The new edge always touches the last one, so only reject it if it doubles back along it.
        const Vec2 last = chain.back() - chain[chain.size() - 2];
        return cross(last, next - chain.back()) == 0 && dot(last, next - chain.back()) < 0;
    }
};

} // namespace

ToolDescriptor polygonTool() {
    return {.action = ActionId("tool.polygon"),
            .icon = "polygon",
            .title = Tr::tr("Polygon"),
            .key = {"P"},
            .hint = Tr::tr("Click each corner · Enter or the first corner finishes · Backspace takes one "
                           "back · Shift keeps to 45°"),
            .group = ToolGroup::Obstacles,
            .sharesButton = true,
            .settings = {&polygonTypeSetting},
            .make = toolFactory<PolygonTool>()};
}

} // namespace carom::editor
