#include "core/map/edit/edits.h"
#include "core/map/edit/standing_place.h"
#include "editor/base/text.h"
#include "editor/run/placement.h"
#include "editor/tools/drags/drags.h"
#include "editor/tools/drags/handles.h"
#include "editor/tools/select/vertices.h"
#include "editor/tools/selecting.h"
#include "editor/tools/tool_descriptor.h"
#include "editor/tools/walls/opening_grips.h"

namespace carom::editor {
namespace {

class SelectTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> startDrag(const Pointer& pressed) override {
        if (auto drag = dragLiveBody(pressed)) {
            return drag;
        }
        if (const std::optional<Handle> handle = handleAt(context(), pressed.at)) {
            return dragHandle(*handle, pressed);
        }
        if (const std::optional<OpeningGrip> grip = selectedOpeningGripAt(context(), pressed.at)) {
            return startOpeningDrag(context(), *grip);
        }
        const Selection stack = objectsGrabbedAt(context(), pressed.at);
        if (std::ranges::any_of(stack,
                                [&](ObjectKey key) { return document().index().find(key)->selected; })) {
            // During a run a body is selected only to explain its contact, so move the obstacles alone.
            if (context().runController.isActive()) {
                Selection walls = document().selection();
                std::erase_if(walls, [&](ObjectKey key) { return document().index().find(key)->body; });
                document().select(std::move(walls));
            }
            return startMove(context(), pressed);
        }
        if (const Endpoint endpoint = endpointAt(pressed.at);
            endpoint != nullptr && !isCovered(endpoint, stack)) {
            return startEndpointMove(context(), endpoint);
        }
        if (stack.empty() || pressed.alt()) {
            return startRubberBand(context(), pressed);
        }
        selectByClick(context(), pressed);
        return startMove(context(), pressed);
    }

    void click(const Pointer& pointer) override {
        // The wall stays selected, so that a double click can remove the opening.
        if (!context().runController.isActive() && pointer.modifiers == Qt::NoModifier &&
            selectedOpeningGripAt(context(), pointer.at) && objectsAt(context(), pointer.at).empty()) {
            return;
        }
        if (!explainByClick(context(), pointer)) {
            selectByClick(context(), pointer);
        }
    }

    bool doubleClick(const Pointer& pointer) override {
        if (const std::optional<OpeningGrip> grip = selectedOpeningGripAt(context(), pointer.at);
            grip && grip->side == 0) {
            removeOpening(context(), *grip);
            return true;
        }
        if (pointer.modifiers == Qt::NoModifier && enterGroupAt(context(), pointer.at)) {
            return true;
        }
        const MapObject* only = document().onlySelected();
        if (pointer.modifiers != Qt::NoModifier || only == nullptr || outlinesOf(*only).empty() ||
            context().runController.isActive()) {
            return false;
        }
        context().switchTool(ToolId::Vertices);
        return true;
    }

    void paint(Painter& painter, const std::optional<Pointer>& /*hover*/) const override {
        paintOpeningHandles(painter, context());
        paintHandles(painter, context());
    }

    Qt::CursorShape cursorAt(const Pointer& pointer) const override {
        const std::optional<Handle> handle = handleAt(context(), pointer.at);
        return handle ? handle->cursor() : Qt::ArrowCursor;
    }

private:
    std::unique_ptr<Drag> dragLiveBody(const Pointer& pressed) const {
        const Frame* frame = context().runController.frame();
        const Selection stack = frame ? objectsAt(context(), pressed.at) : Selection();
        const Body* body =
            stack.empty() || pressed.alt() ? nullptr : liveBodyNear(*frame, stack.front(), pressed.at);
        if (!body) {
            return nullptr;
        }
        std::unique_ptr<Drag> drag = startFling(context(), pressed, *body);
        context().runController.pause();
        document().select({stack.front()});
        return drag;
    }

    std::unique_ptr<Drag> dragHandle(const Handle& handle, const Pointer& pressed) const {
        switch (handle.kind) {
        case Handle::Kind::Resize:
            return startResize(context(), pressed, handle.side);
        case Handle::Kind::Rotate:
            return startRotate(context(), pressed);
        case Handle::Kind::Facing:
            return startFacing(context(), document().onlySelected()->origin(), Tr::tr("Turn Marker"),
                               [keys = document().selection()](const Map& map, double degrees) {
                                   return changeObjects(map, keys,
                                                        [&](MapObject& marker) { marker.angle = degrees; });
                               });
        case Handle::Kind::Velocity:
            break;
        }
        return startAim(context(), document().onlySelected()->position, Tr::tr("Change Velocity"),
                        [keys = document().selection()](const Map& map, Vec2 velocity) {
                            return changeObjects(map, keys,
                                                 [&](MapObject& body) { body.velocity = velocity; });
                        });
    }

    /// A drag is meant for a body or a marker on top of the endpoint, but a character goes with the start.
    bool isCovered(Endpoint endpoint, const Selection& stack) const {
        if (stack.empty() || document().index().find(stack.front())->object->isObstacle()) {
            return false;
        }
        return endpoint != &MapSettings::startPoint ||
               std::ranges::count(charactersOnStart(document().map()), stack.front()) == 0;
    }

    Endpoint endpointAt(Vec2 point) const {
        for (const Endpoint endpoint : {&MapSettings::startPoint, &MapSettings::endPoint}) {
            if (length((document().map().settings.*endpoint).onGround() - point) <= context().pickRadius()) {
                return endpoint;
            }
        }
        return nullptr;
    }
};

} // namespace

ToolDescriptor selectTool() {
    return {.action = ActionId("tool.select"),
            .icon = "select",
            .title = Tr::tr("Select"),
            .key = {"S"},
            .hint = Tr::tr("Click or drag to select · Shift adds · Ctrl+click goes through a stack · Arrows "
                           "nudge · Ctrl+drag ignores snapping"),
            .group = ToolGroup::Selecting,
            .worksInRun = true,
            .make = toolFactory<SelectTool>()};
}

} // namespace carom::editor
