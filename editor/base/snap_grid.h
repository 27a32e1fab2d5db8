#pragma once

#include "core/map/patch.h"
#include "editor/base/preferences.h"

namespace carom::editor {

/// Lines at even steps from the origin of the units. What it takes and gives is in metres.
struct SnapGrid {
    Units units;
    /// In those units.
    double step = 1;

    double stepInMetres() const { return step / units.perMetre; }

    double nearestLine(double coordinate, Component axis) const;
    Vec2 nearestPoint(Vec2 point) const;
    /// The nearest whole number of steps.
    double nearestLength(double metres) const;
    Vec2 nearestOffset(Vec2 offset) const;
};

/// The grid that is drawn, in the shown units.
SnapGrid shownGrid(const Options& options);
/// For when the grid does not snap: a step of this many metres, or in pixels the whole number that is no
/// more.
SnapGrid fineGrid(double metres);

/// Wrap an edit that moves or copies objects in this, so that what was on whole pixels stays exactly on them.
/// See settleOnPixels.
Result<Patch> keepWholePixels(Result<Patch> patch, const Aabb& snapped = Aabb::none());

} // namespace carom::editor
