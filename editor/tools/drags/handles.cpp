#include "editor/tools/drags/handles.h"

#include "editor/drawing/marker_sign.h"
#include "editor/drawing/shapes.h"

namespace carom::editor {
namespace {

/// From a marker to the handle that turns it.
constexpr double facingHandlePixels = 36;

/// Handles sit outside the selection, so that even a tiny object can be grabbed between them.
OrientedBox handleFrame(const ToolContext& context) {
    const Aabb bounds = context.document.selectionBounds();
    OrientedBox frame =
        selectedOrientedBox(context.document).value_or(OrientedBox{bounds.centre(), bounds.size()});
    frame.size = frame.size + Vec2{1, 1} * context.camera.metres(12);
    return frame;
}

std::vector<Handle> handlesOf(const ToolContext& context) {
    const auto isElsewhere = [](const IndexedObject& entry) {
        return entry.selected && (entry.body || entry.moves);
    };
    if (context.document.selection().empty() ||
        (context.runController.isActive() &&
         std::ranges::any_of(context.document.index().entries(), isElsewhere))) {
        return {};
    }
    if (const MapObject* marker = context.document.onlySelected(); marker && marker->isMarker()) {
        return {{Handle::Kind::Facing,
                 marker->origin() + directionAt(marker->angle) * context.camera.metres(facingHandlePixels)}};
    }
    const OrientedBox frame = handleFrame(context);
    const Vec2 half = frame.size / 2;
    const bool roomForCorners = std::min(half.x, half.z) >= context.camera.metres(13);
    std::vector<Handle> handles;
    for (const double x : {-1, 0, 1}) {
        for (const double z : {-1, 0, 1}) {
            if ((x == 0) != (z == 0) || (x != 0 && roomForCorners)) {
                handles.push_back({Handle::Kind::Resize, frame.pointAt({x, z}), {x, z}, frame.axis});
            }
        }
    }
    const MapObject* only = context.document.onlySelected();
    if (!only || context.document.index().find(only->key)->form != IndexedObject::Form::Circle) {
        handles.push_back({Handle::Kind::Rotate,
                           frame.pointAt({0, 1}) + rotated({0, context.camera.metres(22)}, frame.axis)});
    }
    if (only && only->isBody() && only->velocity != Vec2{}) {
        handles.push_back({Handle::Kind::Velocity, only->position + only->velocity * velocityArrowSeconds});
    }
    return handles;
}

} // namespace

std::optional<OrientedBox> selectedOrientedBox(const Document& document) {
    const MapObject* only = document.onlySelected();
    const Box* box =
        only && only->shapes.size() == 1 ? std::get_if<Box>(&only->shapes.front().shape) : nullptr;
    if (!box || std::fmod(box->angle, 90) == 0) {
        return std::nullopt;
    }
    return OrientedBox{only->position + only->shapes.front().offset, box->size, directionAt(box->angle)};
}

Qt::CursorShape Handle::cursor() const {
    if (kind != Kind::Resize) {
        return Qt::CrossCursor;
    }
    const Vec2 delta = rotated(side, axis);
    constexpr double sineOfHalfAnOctant = 0.383;
    if (std::min(std::abs(delta.x), std::abs(delta.z)) < sineOfHalfAnOctant * length(delta)) {
        return std::abs(delta.x) < std::abs(delta.z) ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    }
    return delta.x * delta.z > 0 ? Qt::SizeBDiagCursor : Qt::SizeFDiagCursor;
}

std::optional<Handle> handleAt(const ToolContext& context, Vec2 point) {
    std::optional<Handle> nearest;
    double distance = context.pickRadius();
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
    const OrientedBox frame = handleFrame(context);
    if (const Handle& first = handles.front(); first.kind == Handle::Kind::Facing) {
        painter.line(frame.centre + (first.at - frame.centre) * (markerTipPixels / facingHandlePixels),
                     first.at, stroke);
    } else if (frame.axis == Vec2{1, 0}) {
        painter.strokeBox({frame.pointAt({-1, -1}), frame.pointAt({1, 1})}, stroke);
    } else {
        painter.polygon(std::array{frame.pointAt({-1, -1}), frame.pointAt({1, -1}), frame.pointAt({1, 1}),
                                   frame.pointAt({-1, 1})},
                        {}, 0, stroke);
    }
    for (const Handle& handle : handles) {
        if (handle.kind == Handle::Kind::Rotate) {
            painter.line(frame.pointAt({0, 1}), handle.at, stroke);
            painter.keepClear(Aabb::between(frame.pointAt({0, 1}), handle.at));
        }
        if (handle.kind == Handle::Kind::Resize) {
            painter.handle(handle.at);
        } else {
            painter.circle(handle.at, context.camera.metres(4.5), qRgb(255, 255, 255), stroke);
            painter.keepClear(Aabb{handle.at, handle.at}.grown(context.camera.metres(6)));
        }
    }
}

} // namespace carom::editor
