#pragma once

#include "editor/canvas/layers/layers.h"
#include "editor/server/server_side.h"

namespace carom::editor {

/// The server view, reachability, the move log and the places of problems, as far as each is switched on.
/// `pointer` picks an object to remark on, and is where a jump's arc starts.
void paintServerSide(Painter& painter, const SceneContent& content, ServerSide& server,
                     const std::optional<Vec2>& pointer);

// The parts of paintServerSide. Those that return a text give a line for the legend.
QString paintServerView(Painter& painter, const SceneContent& content, const Exported& exported);
/// Says what the export does to the selected objects, and to the one under the pointer.
void paintExportRemarks(Painter& painter, const SceneContent& content, const ServerMap& server,
                        const std::optional<Vec2>& pointer);
QString paintReach(Painter& painter, const CheckedMap& checked, const std::optional<Vec2>& pointer);
void paintMoveLog(Painter& painter, const FollowedLog& log);

} // namespace carom::editor
