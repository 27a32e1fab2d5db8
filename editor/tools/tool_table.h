#pragma once

#include <array>

/// Every tool, in the order of the Tools menu and the tool strip: its id, and the function in the tool's own
/// file that returns its ToolDescriptor.
#define CAROM_TOOLS(TOOL)                                                                                    \
    TOOL(Select, selectTool)                                                                                 \
    TOOL(Vertices, verticesTool)                                                                             \
    TOOL(Platform, platformTool)                                                                             \
    TOOL(Ladder, ladderTool)                                                                                 \
    TOOL(Box, boxTool)                                                                                       \
    TOOL(Circle, circleTool)                                                                                 \
    TOOL(Polygon, polygonTool)                                                                               \
    TOOL(Wall, wallTool)                                                                                     \
    TOOL(Room, roomTool)                                                                                     \
    TOOL(Ring, ringTool)                                                                                     \
    TOOL(Opening, openingTool)                                                                               \
    TOOL(Path, pathTool)                                                                                     \
    TOOL(Ball, ballTool)                                                                                     \
    TOOL(Character, characterTool)                                                                           \
    TOOL(Place, placeTool)                                                                                   \
    TOOL(Scatter, scatterTool)                                                                               \
    TOOL(Brush, brushTool)                                                                                   \
    TOOL(TerrainRectangle, terrainRectangleTool)                                                             \
    TOOL(Fill, fillTool)                                                                                     \
    TOOL(Eraser, eraserTool)                                                                                 \
    TOOL(TerrainSelect, terrainSelectTool)                                                                   \
    TOOL(Start, startTool)                                                                                   \
    TOOL(End, endTool)                                                                                       \
    TOOL(Marker, markerTool)                                                                                 \
    TOOL(Zone, zoneTool)                                                                                     \
    TOOL(Measure, measureTool)                                                                               \
    TOOL(Cast, castTool)                                                                                     \
    TOOL(Probe, probeTool)                                                                                   \
    TOOL(Walk, walkTool)

namespace carom::editor {

#define CAROM_TOOL_ID(id, describe) id,
enum class ToolId { CAROM_TOOLS(CAROM_TOOL_ID) };
#undef CAROM_TOOL_ID

#define CAROM_TOOL_ID(id, describe) ToolId::id,
inline constexpr std::array allTools{CAROM_TOOLS(CAROM_TOOL_ID)};
#undef CAROM_TOOL_ID

} // namespace carom::editor
