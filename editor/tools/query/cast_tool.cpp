#include "core/map/compile/compile.h"
#include "core/map/edit/edits.h"
#include "core/sim/queries.h"
#include "core/sim/stepper.h"
#include "core/timeline/naming.h"
#include "editor/base/background.h"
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

/// Sends a ray, or an object's shapes, through a snapshot of a map. One thread uses it at a time.
class Caster {
public:
    /// Without an object, it casts a ray from `from`.
    Caster(Map map, ObjectPtr object, Vec2 from)
        : map_(std::move(map)), object_(std::move(object)), from_(from) {}

    std::optional<CastHit> cast(Vec2 delta) {
        if (!queries_) {
            map_ = withoutObject(std::move(map_), object_.get());
            filter_ = filterFor(map_, object_.get());
            world_ = std::make_unique<const World>(compileWorld(map_));
            queries_ = std::make_unique<const Queries>(*world_, startState(*world_));
        }
        if (!object_) {
            return queries_->castRay(from_, from_ + delta);
        }
        std::optional<CastHit> first;
        for (const Convex& piece : piecesOf(*object_)) {
            const std::optional<CastHit> hit = queries_->castShape(piece, delta, filter_);
            if (hit && (!first || hit->fraction < first->fraction)) {
                first = hit;
            }
        }
        return first;
    }

    Message nameOfHit(const CastHit& hit) const { return nameOf(map_, hit.party); }

private:
    Map map_;
    ObjectPtr object_;
    Vec2 from_;
    QueryFilter filter_;
    // These two are made by the first cast.
    std::unique_ptr<const World> world_;
    std::unique_ptr<const Queries> queries_;
};

/// Casts in the background, and shows the latest answer with the move that it is for. Any edit ends the drag,
/// so the answer is always for the map as drawn.
class CastDrag : public Drag {
public:
    CastDrag(const ToolContext& context, const Pointer& pressed, const IndexedObject* source)
        : context_(context), source_(source),
          from_(source ? source->object->origin() : snapPoint(context, pressed).at),
          caster_(std::make_shared<Caster>(
              context.document.map(), source ? context.document.map().find(source->key) : nullptr, from_)) {}

    void update(const Pointer& pointer) override {
        wanted_ = snapPointFrom(context_, from_, pointer).at - from_;
        castIfDue();
    }

    void paint(Painter& painter) const override {
        const Theme& theme = painter.theme();
        if (!answer_) {
            painter.line(from_, from_ + wanted_, {theme.mutedText, 1, true});
            return;
        }
        const auto& [delta, hit, name] = *answer_;
        const Vec2 travelled = delta * (hit ? hit->fraction : 1);
        if (source_) {
            paintShapes(painter, {source_, travelled}, faded(theme.accent, 0.25), {theme.accent});
        }
        painter.line(from_ + travelled, from_ + delta, {theme.mutedText, 1, true});
        painter.line(from_, from_ + travelled, {theme.accent, 2});
        // Put the label beyond the pointer, so that it does not cover the cast.
        const Qt::Alignment side = delta.z < 0 ? Qt::AlignBottom : Qt::AlignTop;
        if (!hit) {
            painter.badge(from_ + delta, Tr::tr("clear for %1").arg(lengthText(length(delta))), side, 22);
            return;
        }
        painter.arrow(hit->point, hit->point + hit->normal * painter.camera().metres(30),
                      {theme.danger, 1.5});
        painter.circle(hit->point, painter.camera().metres(3.5), theme.danger);
        painter.badge(from_ + delta,
                      Tr::tr("%1 after %2   normal %3")
                          .arg(toText(*name).simplified().left(60), lengthText(length(travelled)),
                               axesText(asDirection(hit->normal))),
                      side, 22);
    }

private:
    struct Answer {
        Vec2 delta;
        std::optional<CastHit> hit;
        /// Of what was hit.
        std::optional<Message> name = {};
    };

    void castIfDue() {
        if (isCasting_ || (answer_ && answer_->delta == wanted_)) {
            return;
        }
        isCasting_ = true;
        runInBackground(
            &lifetime_,
            [this, caster = caster_, delta = wanted_]() -> Continuation {
                Answer found{delta, caster->cast(delta)};
                if (found.hit) {
                    found.name = caster->nameOfHit(*found.hit);
                }
                return [this, answer = std::move(found)] {
                    isCasting_ = false;
                    answer_ = answer;
                    context_.repaint();
                    castIfDue();
                };
            },
            // The caster may be half built, so this drag casts no more.
            [this](const Error& error) {
                answer_.reset();
                emit context_.document.refused(toText(error));
            });
    }

    const ToolContext& context_;
    /// Null for a ray.
    const IndexedObject* source_;
    Vec2 from_;
    std::shared_ptr<Caster> caster_;
    Vec2 wanted_;
    std::optional<Answer> answer_;
    bool isCasting_ = false;
    /// An answer that comes after the drag has ended is dropped with it.
    QObject lifetime_;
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
