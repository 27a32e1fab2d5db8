#pragma once

#include "editor/canvas/layers/layers.h"
#include "editor/server/server_side.h"

namespace carom::editor {

/// The server view, reachability, the move log and the places of problems, as far as each is switched on.
/// `pointer` is where a jump's arc starts.
void paintServerSide(Painter& painter, const SceneContent& content, ServerSide& server,
                     const std::optional<Vec2>& pointer);

// The parts of paintServerSide. The first two return a line for the legend.
QString paintServerView(Painter& painter, const SceneContent& content, const Exported& exported);
QString paintReach(Painter& painter, const CheckedMap& checked, const std::optional<Vec2>& pointer);
void paintMoveLog(Painter& painter, const FollowedLog& log);

} // namespace carom::editor
