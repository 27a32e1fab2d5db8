#include "core/map/compile/compile.h"
#include "core/map/edit/edits.h"
#include "core/sim/queries.h"
#include "core/sim/stepper.h"
#include "editor/base/text.h"
#include "editor/drawing/shapes.h"
#include "editor/tools/selecting.h"
#include "editor/tools/snapping.h"
#include "editor/tools/tool_descriptor.h"

namespace carom::editor {
namespace {

Map withoutObject(Map map, const MapObject* object) {
    if (object) {
        applyPatch(removeObjects(map, {&object->key, 1}), map);
    }
    // A spawner blocks the cast only with its own drawn shape.
    for (ObjectPtr& other : map.objects) {
        if (other->isSpawner()) {
            auto pattern = std::make_shared<MapObject>(*other);
            pattern->spawner = {};
            other = std::move(pattern);
        }
    }
    return map;
}

QueryFilter filterFor(const Map& map, const MapObject* object) {
    if (!object || !object->collidesWith) {
        return {};
    }
    const std::vector<std::string> names = map.layerNames();
    LayerMask layers = 0;
    for (const std::string& name : *object->collidesWith) {
        layers |= layerBit(names, name);
    }
    return {.layers = layers};
}

/// Sends a ray, or an object's shapes, through the map as drawn.
class CastDrag : public Drag {
public:
    /// Without an object, it casts a ray.
    CastDrag(const ToolContext& context, const Pointer& pressed, const IndexedObject* source)
        : context_(context), source_(source), others_(withoutObject(context.document.map(), object())),
          world_(compileWorld(others_)), queries_(world_, startState(world_)),
          filter_(filterFor(others_, object())),
          from_(source ? source->object->origin() : snapPoint(context, pressed).at) {}

    void update(const Pointer& pointer) override {
        delta_ = snapPointFrom(context_, from_, pointer).at - from_;
        hit_ = source_ ? castPieces() : queries_.castRay(from_, from_ + delta_);
    }

    void paint(Painter& painter) const override {
        const Theme& theme = painter.theme();
        const Vec2 travelled = delta_ * (hit_ ? hit_->fraction : 1);
        if (source_) {
            paintShapes(painter, {source_, travelled}, faded(theme.accent, 0.25), {theme.accent});
        }
        painter.line(from_ + travelled, from_ + delta_, {theme.mutedText, 1, true});
        painter.line(from_, from_ + travelled, {theme.accent, 2});
        // Put the label beyond the pointer, so that it does not cover the cast.
        const Qt::Alignment side = delta_.z < 0 ? Qt::AlignBottom : Qt::AlignTop;
        if (!hit_) {
            painter.badge(from_ + delta_, Tr::tr("clear for %1").arg(lengthText(length(delta_))), side, 22);
            return;
        }
        painter.arrow(hit_->point, hit_->point + hit_->normal * painter.camera().metres(30),
                      {theme.danger, 1.5});
        painter.circle(hit_->point, painter.camera().metres(3.5), theme.danger);
        painter.badge(
            from_ + delta_,
            Tr::tr("%1 after %2   normal %3")
                .arg(nameOf(hit_->party), lengthText(length(travelled)), axesText(asDirection(hit_->normal))),
            side, 22);
    }

private:
    const MapObject* object() const { return source_ ? source_->object : nullptr; }

    std::optional<CastHit> castPieces() const {
        std::optional<CastHit> first;
        for (const Convex& piece : piecesOf(*object())) {
            const std::optional<CastHit> hit = queries_.castShape(piece, delta_, filter_);
            if (hit && (!first || hit->fraction < first->fraction)) {
                first = hit;
            }
        }
        return first;
    }

    static QString nameOf(const Party& party) {
        if (const auto* cell = std::get_if<Cell>(&party)) {
            return Tr::tr("cell %1, %2").arg(cell->column).arg(cell->row);
        }
        return Tr::tr("object %1").arg(toInteger(std::get<ObjectId>(party)));
    }

    const ToolContext& context_;
    /// Any edit ends the drag, so this stays valid.
    const IndexedObject* source_;
    Map others_;
    World world_;
    Queries queries_;
    QueryFilter filter_;
    Vec2 from_;
    Vec2 delta_;
    std::optional<CastHit> hit_;
};

class CastTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> startDrag(const Pointer& pressed) override {
        Selection stack = objectsGrabbedAt(context(), pressed.at);
        // A marker has no shape to sweep, so a ray starts there.
        std::erase_if(stack, [&](ObjectKey key) { return document().index().find(key)->isMarker(); });
        return std::make_unique<CastDrag>(context(), pressed,
                                          stack.empty() ? nullptr : document().index().find(stack.front()));
    }
};

} // namespace

ToolDescriptor castTool() {
    return {.action = ActionId("tool.cast"),
            .icon = "cast",
            .title = Tr::tr("Cast"),
            .key = {"T"},
            .hint = Tr::tr(
                "Drag from free space to cast a ray, or from an object to see where its shape would stop"),
            .group = ToolGroup::Other,
            .sharesButton = true,
            .make = toolFactory<CastTool>()};
}

} // namespace carom::editor
