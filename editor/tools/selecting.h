#pragma once

#include "editor/tools/tool.h"

namespace carom::editor {

/// The objects under a point; or, if nothing solid is, those a few pixels from it. Markers come first, then
/// solid objects from the top down, then zones from the smallest up, and dimmed objects last.
Selection objectsAt(const ToolContext& context, Vec2 point);

/// Whether a click takes all of a group that is selected as one. It never does in a run, or inside the group.
enum class ClickTakes { WholeGroup, OneObject };

/// The same, for the start of a drag. It leaves out a zone under anything else, and takes the middle of a
/// large zone that is not selected for empty ground.
Selection objectsGrabbedAt(const ToolContext& context, Vec2 point);

/// A click selects the topmost object. Shift adds or removes it, and Ctrl or Alt goes down through a stack.
void selectByClick(const ToolContext& context, const Pointer& pointer,
                   ClickTakes takes = ClickTakes::WholeGroup);

/// If a selected group is under the point, selects only its member there, which enters the group.
bool enterGroupAt(const ToolContext& context, Vec2 point);

/// In a paused run, a click on a contact explains it, and Ctrl+click or Alt+click picks the second object of
/// a pair. Returns false for any other click.
bool explainByClick(const ToolContext& context, const Pointer& pointer);

/// Selects what the band touches, with whole groups, or inside a group only its members. It leaves out a zone
/// that lies all around it. Shift adds to the selection.
std::unique_ptr<Drag> startRubberBand(const ToolContext& context, const Pointer& pressed);

} // namespace carom::editor
