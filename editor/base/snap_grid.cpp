#include "editor/base/snap_grid.h"

#include "core/map/edit/pixels.h"
#include "editor/base/shown_units.h"

#include <algorithm>
#include <cmath>

namespace carom::editor {

double SnapGrid::nearestLine(double coordinate, Component axis) const {
    const double steps = std::round(units.toShown(coordinate, Unit::Position, axis) / step);
    return roundEdited(units.fromShown(steps * step, Unit::Position, axis));
}

Vec2 SnapGrid::nearestPoint(Vec2 point) const {
    return {nearestLine(point.x, Component::X), nearestLine(point.z, Component::Z)};
}

double SnapGrid::nearestLength(double metres) const {
    return roundEdited(std::round(metres / stepInMetres()) * stepInMetres());
}

Vec2 SnapGrid::nearestOffset(Vec2 offset) const {
    return {nearestLength(offset.x), nearestLength(offset.z)};
}

SnapGrid shownGrid(const Options& options) {
    return {shownUnits(), shownUnits().inPixels ? options.pixelGridStep : options.gridStep};
}

SnapGrid fineGrid(double metres) {
    const Units& units = shownUnits();
    return {units, units.inPixels ? std::max(std::floor(metres * units.perMetre), 1.0) : metres};
}

Result<Patch> keepWholePixels(Result<Patch> patch, const Aabb& snapped) {
    if (patch) {
        *patch = settleOnPixels(std::move(*patch), shownUnits(), snapped);
    }
    return patch;
}

} // namespace carom::editor
