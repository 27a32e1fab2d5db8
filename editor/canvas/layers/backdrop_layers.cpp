#include "editor/base/snap_grid.h"
#include "editor/base/text.h"
#include "editor/canvas/layers/layers.h"

namespace carom::editor {
namespace {

/// Calls `visit` with the coordinate of each of the grid's lines from `low` to `high`.
template <class Visit>
void forGridLines(const SnapGrid& grid, Component axis, double low, double high, const Visit& visit) {
    const double origin = grid.units.fromShown(0, Unit::Position, axis);
    const double step = grid.stepInMetres();
    for (auto i = static_cast<std::int64_t>(std::ceil((low - origin) / step));
         origin + static_cast<double>(i) * step <= high; ++i) {
        visit(origin + static_cast<double>(i) * step);
    }
}

void paintGridLines(Painter& painter, const Aabb& area, const SnapGrid& grid, QRgb colour) {
    forGridLines(grid, Component::X, area.min.x, area.max.x,
                 [&](double x) { painter.line({x, area.min.z}, {x, area.max.z}, {colour}); });
    forGridLines(grid, Component::Z, area.min.z, area.max.z,
                 [&](double z) { painter.line({area.min.x, z}, {area.max.x, z}, {colour}); });
}

/// Where a ruler has its numbers, and its ticks between them. In pixels they fall on the lines of the grid.
std::pair<SnapGrid, SnapGrid> rulerMarks(const Camera& camera, const Options& options) {
    const Units& units = shownUnits();
    const Aabb area = camera.visibleArea();
    const double widest = std::max({std::abs(units.toShown(area.min, Unit::Position).x),
                                    std::abs(units.toShown(area.max, Unit::Position).x), 1.0});
    const double least = camera.metres(56 + 7 * std::log10(widest)) * units.perMetre;
    if (!units.inPixels) {
        const double step = roundStepAbove(least);
        return {{units, step}, {units, step / 5}};
    }
    double step = options.pixelGridStep;
    while (step < least) {
        step *= 2;
    }
    while (std::fmod(step, 2) == 0 && step / 2 >= least) {
        step /= 2;
    }
    const double ticks = std::fmod(step, 2) == 0 ? 2 : 1;
    return {{units, step}, {units, step / (std::fmod(step, 4) == 0 ? 4 : ticks)}};
}

QString rulerText(double coordinate, Component axis) {
    return QString::number(shownUnits().toTyped(coordinate, Unit::Position, axis), 'g', 12);
}

} // namespace

void paintReference(Painter& painter, const SceneContent& content) {
    const ReferenceImage& reference = content.map.settings.reference;
    if (reference.image.empty() || !content.options.showReference) {
        return;
    }
    const QSize pixels = painter.pictures().image(reference.image).size();
    const Vec2 size = pixels.isEmpty()
                          ? Vec2{1, 1}
                          : Vec2{1.0 * pixels.width(), 1.0 * pixels.height()} / reference.pixelsPerMetre;
    painter.image({reference.position, reference.position + size}, reference.image, reference.opacity);
}

void paintGrid(Painter& painter, const SceneContent& content) {
    if (!content.options.showGrid) {
        return;
    }
    const Camera& camera = painter.camera();
    const Aabb area = camera.visibleArea();
    SnapGrid grid = shownGrid(content.options);
    while (grid.stepInMetres() < camera.metres(9)) {
        grid.step *= 2;
    }
    paintGridLines(painter, area, grid, painter.theme().minorGrid);
    paintGridLines(painter, area, {grid.units, grid.step * 4}, painter.theme().majorGrid);
    const Vec2 origin = grid.units.origin;
    painter.line({origin.x, area.min.z}, {origin.x, area.max.z}, {painter.theme().axis});
    painter.line({area.min.x, origin.z}, {area.max.x, origin.z}, {painter.theme().axis});
}

std::vector<Aabb> blockedRuns(const Terrain& terrain, const Aabb& area) {
    std::vector<Aabb> runs;
    if (!terrain.hasArea()) {
        return runs;
    }
    const Cell low = terrain.cellAt(area.min);
    const Cell high = terrain.cellAt(area.max);
    const auto rows =
        std::min<std::int64_t>({high.row + std::int64_t{1}, terrain.height, std::ssize(terrain.rows)});
    for (std::int32_t row = std::max(low.row, 0); row < rows; ++row) {
        const std::vector<std::int64_t>& values = terrain.rows[row];
        const auto columns =
            std::min<std::int64_t>({high.column + std::int64_t{1}, terrain.width, std::ssize(values)});
        for (std::int32_t column = std::max(low.column, 0); column < columns; ++column) {
            const std::int32_t first = column;
            while (column < columns && values[column] == Terrain::blocked) {
                ++column;
            }
            if (column > first) {
                runs.push_back({terrain.boundsOf({first, row}).min, terrain.boundsOf({column - 1, row}).max});
            }
        }
    }
    return runs;
}

void paintTerrainCells(Painter& painter, const SceneContent& content) {
    const Terrain& terrain = *content.map.terrain;
    if (!terrain.hasArea()) {
        return;
    }
    const std::vector<Aabb> runs = blockedRuns(terrain, painter.camera().visibleArea());
    painter.strokeBox(terrain.bounds(), {faded(painter.theme().mutedText, 0.6), 1, true});
    painter.expectItems(runs.size());
    for (const Aabb& run : runs) {
        painter.fillBox(run, painter.theme().terrain);
    }
}

void paintEndpoints(Painter& painter, const SceneContent& content) {
    // Hide them during a game, where they would look like game objects.
    if (content.frame && !content.map.settings.game.rules.empty()) {
        return;
    }
    const Theme& theme = painter.theme();
    const double pixel = painter.camera().metres(1);
    const Vec2 start = content.map.settings.startPoint.onGround();
    // The dark rim keeps it in sight over a character of the same colour.
    painter.circle(start, 6 * pixel, transparent, {theme.canvas, 4.5});
    painter.circle(start, 6 * pixel, transparent, {theme.start, 2});
    painter.caption(start, Tr::tr("start"), theme.start, Qt::AlignBottom, 18);

    const Vec2 end = content.map.settings.endPoint.onGround();
    const std::array<Vec2, 3> pennant{Vec2{0, 28} * pixel, Vec2{17, 21} * pixel, Vec2{0, 14} * pixel};
    painter.line(end, end + pennant[0], {theme.accent, 2});
    painter.polygon(pennant, end, theme.accent);
    painter.circle(end, 3 * pixel, theme.accent);
    painter.caption(end, Tr::tr("end"), theme.accent, Qt::AlignTop, 30);
    painter.keepClear(Aabb{start, start}.grown(8 * pixel));
    painter.keepClear({end - Vec2{3, 3} * pixel, end + Vec2{17, 28} * pixel});
    painter.keepInSight({start - Vec2{20, 34} * pixel, start + Vec2{20, 12} * pixel});
    painter.keepInSight({end - Vec2{16, 6} * pixel, end + Vec2{20, 46} * pixel});
}

void paintRulers(Painter& painter, const SceneContent& content) {
    if (!content.options.showRulers) {
        return;
    }
    const Camera& camera = painter.camera();
    const Theme& theme = painter.theme();
    const Aabb area = camera.visibleArea();
    const Vec2 inner = camera.toMap({rulerSize().width(), rulerSize().height()});
    const double tick = camera.metres(4);
    const auto [numbers, ticks] = rulerMarks(camera, content.options);

    painter.fillBox({{area.min.x, inner.z}, area.max}, theme.panel);
    painter.fillBox({area.min, {inner.x, inner.z}}, theme.panel);
    forGridLines(ticks, Component::X, inner.x, area.max.x,
                 [&](double x) { painter.line({x, inner.z}, {x, inner.z + tick}, {theme.axis}); });
    forGridLines(ticks, Component::Z, area.min.z, inner.z,
                 [&](double z) { painter.line({inner.x - tick, z}, {inner.x, z}, {theme.axis}); });
    forGridLines(numbers, Component::X, inner.x, area.max.x, [&](double x) {
        painter.line({x, inner.z}, {x, area.max.z - tick}, {theme.axis});
        painter.label({x, (inner.z + area.max.z + tick) / 2}, rulerText(x, Component::X), theme.mutedText,
                      Qt::AlignRight);
    });
    forGridLines(numbers, Component::Z, area.min.z, inner.z, [&](double z) {
        painter.line({area.min.x + tick, z}, {inner.x, z}, {theme.axis});
        painter.label({area.min.x + tick / 2, z}, rulerText(z, Component::Z), theme.mutedText,
                      Qt::AlignRight | Qt::AlignBottom, 2);
    });
    painter.label((inner + Vec2{area.min.x, area.max.z}) / 2, unitSymbol(Unit::Metres), theme.mutedText,
                  Qt::AlignCenter);
    painter.line({inner.x, inner.z}, {area.max.x, inner.z}, {theme.border});
    painter.line({inner.x, inner.z}, {inner.x, area.min.z}, {theme.border});
}

} // namespace carom::editor
