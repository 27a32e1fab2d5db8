#pragma once

#include "editor/canvas/layers/layers.h"
#include "editor/run/explanation_model.h"

/// The layers that show a run's past and what is being explained.
namespace carom::editor {

/// Those of the run, and of the run before the last change.
void paintTrails(Painter& painter, const SceneContent& content);
/// The swept paths of the pair that is explained, and where and how they met.
void paintInquiry(Painter& painter, const SceneContent& content, const ExplanationModel& inquiry);
void paintBreakpointBanner(Painter& painter, const SceneContent& content);

} // namespace carom::editor
