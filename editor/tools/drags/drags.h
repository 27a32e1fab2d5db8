#pragma once

#include "editor/tools/snapping.h"

/// The drags that more than one tool starts, or that the select tool starts from its handles.
namespace carom::editor {

// These three work on the selection.
std::unique_ptr<Drag> startMove(const ToolContext& context, const Pointer& pressed);
/// `side` is -1, 0 or 1 along each axis, and says which edges move.
std::unique_ptr<Drag> startResize(const ToolContext& context, const Pointer& pressed, Vec2 side);
std::unique_ptr<Drag> startRotate(const ToolContext& context, const Pointer& pressed);

/// Drags out the velocity of a body at `centre`. `edit` makes the patch for a velocity.
std::unique_ptr<Drag> startAim(const ToolContext& context, Vec2 centre, QString name,
                               std::function<Result<Patch>(const Map&, Vec2 velocity)> edit);

/// Drags out the way that a marker at `centre` faces. `edit` makes the patch for an angle.
std::unique_ptr<Drag> startFacing(const ToolContext& context, Vec2 centre, QString name,
                                  std::function<Result<Patch>(const Map&, double degrees)> edit);

/// Moves a body of the running simulation, or with Control aims it, and branches the run there.
std::unique_ptr<Drag> startFling(const ToolContext& context, const Pointer& pressed, const Body& body);

/// MapSettings::startPoint or MapSettings::endPoint.
using Endpoint = Vec3 MapSettings::*;

/// Snaps as a point does, and then to the nearest place where a player can stand.
SnappedPoint snapEndpoint(const ToolContext& context, const Pointer& pointer, Endpoint endpoint);
std::unique_ptr<Drag> startEndpointMove(const ToolContext& context, Endpoint endpoint);

} // namespace carom::editor
