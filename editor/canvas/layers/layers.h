#pragma once

#include "editor/base/preferences.h"
#include "editor/drawing/painter.h"
#include "editor/drawing/ruler_size.h"
#include "editor/run/placement.h"

/// Each function paints one layer of the canvas.
namespace carom::editor {

class ArtView;

/// What the layers show in one repaint.
struct SceneContent {
    const Map& map;
    const Options& options;
    /// Null unless a simulation is running.
    const Frame* frame = nullptr;
    /// From the bottom up.
    std::span<const Placed> visible;
    bool hasSelection = false;
    /// Null unless an imported level's art shows under the map.
    const ArtView* art = nullptr;
};

void paintReference(Painter& painter, const SceneContent& content);
void paintGrid(Painter& painter, const SceneContent& content);
void paintTerrainCells(Painter& painter, const SceneContent& content);
void paintObjects(Painter& painter, const SceneContent& content);
void paintZoneLabels(Painter& painter, const SceneContent& content);
void paintEndpoints(Painter& painter, const SceneContent& content);
void paintMarkers(Painter& painter, const SceneContent& content);
void paintHitboxes(Painter& painter, const SceneContent& content);
void paintSelection(Painter& painter, const SceneContent& content);
void paintRulers(Painter& painter, const SceneContent& content);

/// An object's name, or else its type, cut to a length that suits a caption.
QString captionName(const MapObject& object);

/// Outlines the blocked cells where they border on free ones. False if the cells are too small for that.
bool paintTerrainOutline(Painter& painter, const Terrain& terrain, const Stroke& stroke);

/// The blocked cells in view, joined into a box for each run along a row.
std::vector<Aabb> blockedRuns(const Terrain& terrain, const Aabb& area);

} // namespace carom::editor
