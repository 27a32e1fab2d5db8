#include "core/map/edit/edits.h"
#include "editor/base/text.h"
#include "editor/tools/select/vertices.h"
#include "editor/tools/selecting.h"
#include "editor/tools/snapping.h"
#include "editor/tools/tool_descriptor.h"

namespace carom::editor {
namespace {

/// A point of the selected object, or the middle of the edge that ends at it.
struct VertexGrip {
    EditableOutline outline;
    std::size_t point = 0;
    bool isNew = false;

    Vec2 place() const {
        return isNew ? (outline.placeBefore(point) + outline.placeOf(point)) / 2 : outline.placeOf(point);
    }
};

void previewOutline(Document& document, const QString& name, const EditableOutline& outline) {
    const Selection keys = document.selection();
    document.preview(name, [&](const Map& map) {
        return changeObjects(map, keys, [&](MapObject& object) { outline.storeIn(object); });
    });
}

class VertexDrag : public Drag {
public:
    VertexDrag(const ToolContext& context, VertexGrip grip)
        : context_(context), grip_(std::move(grip)), start_(grip_.place()) {
        if (grip_.isNew) {
            grip_.outline.points.emplace(grip_.outline.points.begin() +
                                         static_cast<std::ptrdiff_t>(grip_.point));
        }
    }

    void update(const Pointer& pointer) override {
        snapped_ = snapPointFrom(context_, start_, pointer, SnapTargets::Unselected);
        grip_.outline.points[grip_.point] = offsetTo(grip_.outline.origin, snapped_.at);
        previewOutline(context_.document, grip_.isNew ? Tr::tr("Add Point") : Tr::tr("Move Point"),
                       grip_.outline);
    }

    void paint(Painter& painter) const override {
        paintGuides(painter, snapped_.guides);
        painter.handle(snapped_.at, true);
        painter.badge(snapped_.at, axesText(asPoint(snapped_.at)));
    }

private:
    const ToolContext& context_;
    VertexGrip grip_;
    Vec2 start_;
    SnappedPoint snapped_;
};

class VertexTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> startDrag(const Pointer& pressed) override {
        std::optional<VertexGrip> grip = gripAt(pressed.at);
        if (!grip) {
            return nullptr;
        }
        choose(*grip);
        return std::make_unique<VertexDrag>(context(), std::move(*grip));
    }

    void click(const Pointer& pointer) override {
        chosen_.reset();
        if (const std::optional<VertexGrip> grip = gripAt(pointer.at); !grip) {
            selectByClick(context(), {pointer.at, pointer.modifiers & ~Qt::ShiftModifier},
                          ClickTakes::OneObject);
        } else if (!grip->isNew) {
            choose(*grip);
        }
    }

    bool doubleClick(const Pointer& pointer) override {
        const std::optional<VertexGrip> grip = gripAt(pointer.at);
        if (grip && !grip->isNew) {
            remove(*grip);
        }
        return grip.has_value();
    }

    bool wantsKey(int key) const override {
        return (key == Qt::Key_Delete || key == Qt::Key_Backspace) && chosenGrip().has_value();
    }

    void pressKey(int /*key*/) override { remove(*chosenGrip()); }

    void paint(Painter& painter, const std::optional<Pointer>& /*hover*/) const override {
        for (const EditableOutline& outline : outlines()) {
            for (std::size_t i = 0; i < outline.points.size(); ++i) {
                painter.circle((outline.placeBefore(i) + outline.placeOf(i)) / 2, context().camera.metres(3),
                               painter.theme().accent);
                painter.handle(outline.placeOf(i), isChosen(outline, i));
            }
        }
    }

    Qt::CursorShape cursorAt(const Pointer& pointer) const override {
        return gripAt(pointer.at) ? Qt::CrossCursor : Qt::ArrowCursor;
    }

private:
    using VertexName = std::tuple<ObjectKey, std::optional<std::size_t>, std::size_t>;

    std::vector<EditableOutline> outlines() const {
        const MapObject* only = document().onlySelected();
        return only ? outlinesOf(*only) : std::vector<EditableOutline>();
    }

    void choose(const VertexGrip& grip) {
        chosen_ = {document().selection().front(), grip.outline.shape, grip.point};
    }

    bool isChosen(const EditableOutline& outline, std::size_t point) const {
        return chosen_ == VertexName{document().selection().front(), outline.shape, point};
    }

    std::optional<VertexGrip> findGrip(const std::function<bool(const VertexGrip&)>& matches) const {
        for (const bool isNew : {false, true}) {
            for (const EditableOutline& outline : outlines()) {
                for (VertexGrip grip{outline, 0, isNew}; grip.point < outline.points.size(); ++grip.point) {
                    if (matches(grip)) {
                        return grip;
                    }
                }
            }
        }
        return std::nullopt;
    }

    std::optional<VertexGrip> gripAt(Vec2 point) const {
        return findGrip(
            [&](const VertexGrip& grip) { return length(grip.place() - point) <= context().pickRadius(); });
    }

    std::optional<VertexGrip> chosenGrip() const {
        return findGrip([&](const VertexGrip& grip) { return isChosen(grip.outline, grip.point); });
    }

    void remove(VertexGrip grip) {
        if (grip.outline.points.size() <= grip.outline.fewestPoints()) {
            emit document().refused(Tr::tr("A polygon needs at least three points."));
            return;
        }
        chosen_.reset();
        grip.outline.points.erase(grip.outline.points.begin() + static_cast<std::ptrdiff_t>(grip.point));
        previewOutline(document(), Tr::tr("Remove Point"), grip.outline);
    }

    std::optional<VertexName> chosen_;
};

} // namespace

ToolDescriptor verticesTool() {
    return {.action = ActionId("tool.vertices"),
            .icon = "vertices",
            .title = Tr::tr("Edit Points"),
            .key = {"V"},
            .hint = Tr::tr(
                "Click a polygon, a wall or a moving platform · Drag a point to move it, or a dot to add "
                "one · Double-click a point to remove it"),
            .group = ToolGroup::Selecting,
            .make = toolFactory<VertexTool>()};
}

} // namespace carom::editor
