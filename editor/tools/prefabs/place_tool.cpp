#include "core/map/edit/transforms.h"
#include "core/map/prefabs/prefab_draft.h"
#include "core/map/prefabs/prefab_edits.h"
#include "editor/base/snap_grid.h"
#include "editor/base/text.h"
#include "editor/document/prefab_queries.h"
#include "editor/drawing/prefab_pictures.h"
#include "editor/tools/snapping.h"
#include "editor/tools/tool_descriptor.h"
#include "editor/tools/walls/wall_snapping.h"

#include <QGuiApplication>

namespace carom::editor {
namespace {

class PlaceTool : public Tool {
public:
    using Tool::Tool;

    void click(const Pointer& pointer) override {
        const Ghost& ghost = currentGhost();
        const Aabb box = snappedAt(pointer).box;
        const Placement placement{roundEdited(box.min - ghost.extent.min), ghost.pose};
        document().preview(Tr::tr("Place %1").arg(prefabName(*ghost.prefab)), [&](const Map& map) {
            PrefabDraft draft(map);
            draft.apply(placePrefab(map, ghost.prefab, {&placement, 1}));
            // The origin is rounded, but a snapped edge must copy its neighbour's exactly.
            std::vector<ObjectKey> keys;
            for (const ObjectPtr& object : std::span(draft.map().objects).subspan(map.objects.size())) {
                keys.push_back(object->key);
            }
            draft.apply(moveFlush(draft.map(), keys, extentOf(draft.map(), keys), box));
            return keepWholePixels(draft.finish(), box);
        });
    }

    /// A second instance on top of the first is never meant.
    bool doubleClick(const Pointer& /*pointer*/) override { return true; }

    bool wantsKey(int key) const override {
        const bool isCommand = QGuiApplication::keyboardModifiers().testAnyFlags(
            Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
        return !isCommand && (key == Qt::Key_X || key == Qt::Key_Y || key == Qt::Key_Z);
    }

    void pressKey(int key) override {
        Pose pose = currentGhost().pose;
        if (key == Qt::Key_X) {
            pose.flipHorizontally();
        } else if (key == Qt::Key_Y) {
            pose.flipVertically();
        } else {
            pose.turn(QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? 90 : -90);
        }
        ghost_ = ghostOf(ghost_.prefab, pose);
    }

    void paint(Painter& painter, const std::optional<Pointer>& hover) const override {
        if (hover) {
            const Ghost& ghost = currentGhost();
            const SnappedBox snapped = snappedAt(*hover);
            paintGuides(painter, snapped.guides);
            paintLooseObjects(painter, ghost.objects, snapped.box.min - ghost.extent.min, 0.55);
        }
    }

private:
    /// The chosen prefab, about the map's origin.
    struct Ghost {
        PrefabPtr prefab;
        Pose pose;
        std::vector<MapObject> objects;
        Aabb extent;
    };

    static Ghost ghostOf(const PrefabPtr& prefab, const Pose& pose) {
        std::vector<MapObject> objects = posedParts(*prefab, pose).value_or(std::vector<MapObject>());
        const Aabb extent = objects.empty() ? Aabb() : extentOf(objects);
        return {prefab, pose, std::move(objects), extent};
    }

    /// Another prefab starts upright.
    const Ghost& currentGhost() const {
        if (const PrefabPtr prefab = prefabToPlace(document()); prefab != ghost_.prefab) {
            ghost_ = ghostOf(prefab, ghost_.prefab && ghost_.prefab->id == prefab->id ? ghost_.pose : Pose());
        }
        return ghost_;
    }

    SnappedBox snappedAt(const Pointer& pointer) const {
        const Ghost& ghost = currentGhost();
        const Vec2 origin = pointer.at - ghost.extent.centre();
        const Aabb box = ghost.extent.moved(origin);
        Vec2 anchor = origin;
        if (ghost.objects.size() == 1) {
            const MapObject& only = ghost.objects.front();
            anchor = only.isPlainBox() ? box.min : origin + gridAnchorOfWall(only).value_or(Vec2{});
        }
        return snapBox(context(), box, anchor, pointer, SnapTargets::All);
    }

    mutable Ghost ghost_;
};

} // namespace

ToolDescriptor placeTool() {
    return {.action = ActionId("tool.place"),
            .icon = "prefab",
            .title = Tr::tr("Place Prefab"),
            .key = {"I"},
            .hint = Tr::tr("Click to place the palette's prefab · X and Y flip it · Z and Shift+Z turn it · "
                           "Ctrl ignores snapping"),
            .group = ToolGroup::Bodies,
            .make = toolFactory<PlaceTool>()};
}

} // namespace carom::editor
