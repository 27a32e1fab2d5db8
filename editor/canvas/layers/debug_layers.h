#pragma once

#include "editor/canvas/layers/layers.h"
#include "editor/run/explanation_model.h"

/// The layers that show trails, the explained contact and breakpoints.
namespace carom::editor {

/// The trails of this run and of the ghost, which is the run before the last change.
void paintTrails(Painter& painter, const SceneContent& content);
/// The swept paths of the pair that is explained, and where and how they met.
void paintExplanation(Painter& painter, const SceneContent& content,
                      const ExplanationModel& explanationModel);
void paintBreakpointBanner(Painter& painter, const SceneContent& content);
/// In a capture: the ghosts of the findings in this frame, and what is being explained.
void paintCapture(Painter& painter, const SceneContent& content, const ExplanationModel& explanationModel);

} // namespace carom::editor
