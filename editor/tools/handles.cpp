#include "editor/tools/handles.h"

#include "editor/drawing/shapes.h"

namespace carom::editor {
namespace {

/// Handles stand off from the selection, so that even a tiny object can be grabbed between them.
Aabb handleFrame(const ToolContext& context) {
    return context.document.selectionBounds().grown(context.camera.metres(6));
}

std::vector<Handle> handlesOf(const ToolContext& context) {
    const auto isElsewhere = [](const IndexedObject& entry) {
        return entry.selected && (entry.body || entry.moves);
    };
    if (context.document.selection().empty() ||
        (context.simulation.isActive() &&
         std::ranges::any_of(context.document.index().entries(), isElsewhere))) {
        return {};
    }
    const Aabb frame = handleFrame(context);
    const Vec2 half = frame.size() / 2;
    const bool roomForCorners = std::min(half.x, half.z) >= context.camera.metres(13);
    std::vector<Handle> handles;
    for (const double x : {-1, 0, 1}) {
        for (const double z : {-1, 0, 1}) {
            if ((x == 0) != (z == 0) || (x != 0 && roomForCorners)) {
                handles.push_back(
                    {Handle::Kind::Resize, frame.centre() + Vec2{x * half.x, z * half.z}, {x, z}});
            }
        }
    }
    const MapObject* only = context.document.onlySelected();
    if (!only || context.document.index().find(only->key)->form != IndexedObject::Form::Circle) {
        handles.push_back(
            {Handle::Kind::Rotate, {frame.centre().x, frame.max.z + context.camera.metres(22)}});
    }
    if (only && only->isBody() && only->velocity != Vec2{}) {
        handles.push_back({Handle::Kind::Velocity, only->position + only->velocity * velocityArrowSeconds});
    }
    return handles;
}

} // namespace

Qt::CursorShape Handle::cursor() const {
    if (kind != Kind::Resize) {
        return Qt::CrossCursor;
    }
    if (side.x == 0 || side.z == 0) {
        return side.x == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    }
    return side.x == side.z ? Qt::SizeBDiagCursor : Qt::SizeFDiagCursor;
}

std::optional<Handle> handleAt(const ToolContext& context, Vec2 point) {
    std::optional<Handle> nearest;
    double distance = context.grip();
    for (const Handle& handle : handlesOf(context)) {
        if (length(handle.at - point) <= distance) {
            distance = length(handle.at - point);
            nearest = handle;
        }
    }
    return nearest;
}

void paintHandles(Painter& painter, const ToolContext& context) {
    const std::vector<Handle> handles = handlesOf(context);
    if (handles.empty()) {
        return;
    }
    const Stroke stroke{painter.theme().accent};
    const Aabb frame = handleFrame(context);
    painter.strokeBox(frame, stroke);
    for (const Handle& handle : handles) {
        if (handle.kind == Handle::Kind::Rotate) {
            painter.line({handle.at.x, frame.max.z}, handle.at, stroke);
        }
        if (handle.kind == Handle::Kind::Resize) {
            painter.handle(handle.at);
        } else {
            painter.circle(handle.at, context.camera.metres(4.5), qRgb(255, 255, 255), stroke);
        }
    }
}

} // namespace carom::editor
