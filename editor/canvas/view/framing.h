#pragma once

#include "core/timeline/run_view.h"

/// Where a camera that follows should look. It depends only on a frame, whatever made that.
namespace carom::editor {

/// Where a body or a moving platform is. Empty if the frame has none with that id.
std::optional<Aabb> boundsOfMover(const RunView& frame, ObjectId id);

std::optional<ObjectId> firstCharacterOf(const RunView& frame);

/// Encloses the terrain and every object, where it starts.
Aabb extentOfLevel(const RunView& frame);

/// How far a view must move for the subject's centre to lie in a dead zone in its middle. `zone` is that
/// zone's share of the view along each axis. The view stays within a margin of the level while the subject
/// does, and does not move along an axis on which it shows them both whole.
Vec2 moveToFrame(const Aabb& view, const Aabb& subject, const Aabb& level, Vec2 zone);

} // namespace carom::editor
