#include "core/authority/keep_out.h"
#include "editor/base/text.h"
#include "editor/canvas/layers/server_layers.h"

#include <ranges>

namespace carom::editor {
namespace {

/// The lines between the server's cells, and the edge beyond which it says `outside`.
void paintServerGrid(Painter& painter, const Terrain& terrain, const Aabb& bounds) {
    const Theme& theme = painter.theme();
    const Aabb visible = painter.camera().visibleArea();
    const Stroke stroke{faded(theme.warning, 0.14)};
    if (terrain.cellSize >= painter.camera().metres(8) && visible.meets(bounds)) {
        const Cell first = terrain.cellAt(visible.min);
        const Cell last = terrain.cellAt(visible.max);
        for (int column = std::max(first.column, 1); column <= last.column && column < terrain.width;
             ++column) {
            const double x = terrain.boundsOf({column, 0}).min.x;
            painter.line({x, bounds.min.z}, {x, bounds.max.z}, stroke);
        }
        for (int row = std::max(first.row, 1); row <= last.row && row < terrain.height; ++row) {
            const double z = terrain.boundsOf({0, row}).min.z;
            painter.line({bounds.min.x, z}, {bounds.max.x, z}, stroke);
        }
    }
    painter.strokeBox(bounds, {theme.warning});
    if (terrain.cellSize >= painter.camera().metres(14)) {
        painter.caption({bounds.max.x, -terrain.cellSize}, Tr::tr("row 0 and column 0 are twice as wide"),
                        theme.warning, Qt::AlignLeft, 8);
    }
}

void appendBeyond(const Aabb& bounds, const Aabb& visible, std::vector<Aabb>& boxes) {
    for (const Aabb& side :
         {Aabb{visible.min, {bounds.min.x, visible.max.z}}, Aabb{{bounds.max.x, visible.min.z}, visible.max},
          Aabb{visible.min, {visible.max.x, bounds.min.z}},
          Aabb{{visible.min.x, bounds.max.z}, visible.max}}) {
        if (!side.isNone()) {
            boxes.push_back(side);
        }
    }
}

/// What the export does to an object besides keeping its box; empty if nothing.
QString exportRemark(const MapObject& object, std::size_t boxes) {
    // A character represents the server's player, and already has a caption.
    if (object.controller.kind != ControllerKind::None) {
        return {};
    }
    if (object.isBody() || object.sensor) {
        return Tr::tr("left out");
    }
    QStringList remarks;
    if (!object.isPlainBox()) {
        remarks.append(Tr::tr("server sees %Ln box(es)", nullptr, static_cast<int>(boxes)));
    }
    if (object.oneWay) {
        remarks.append(Tr::tr("solid from every side"));
    }
    if (!object.path.points.empty()) {
        remarks.append(Tr::tr("stands still"));
    }
    return listText(remarks);
}

/// The topmost object within a few pixels of a point, or failing that a zone there.
const Placed* placedUnder(std::span<const Placed> visible, const Aabb& spot) {
    const Placed* zone = nullptr;
    for (const Placed& placed : std::views::reverse(visible)) {
        if (!placed.extent().meets(spot) ||
            std::ranges::none_of(piecesOf(placed.object()), [&](const Convex& piece) {
                return overlaps(piece, placed.shift, spot, Touching::Overlaps);
            })) {
            continue;
        }
        if (!placed.entry->zone) {
            return &placed;
        }
        zone = zone ? zone : &placed;
    }
    return zone;
}

/// It goes under the object, or to `otherwise` if that is out of view.
void paintExportRemark(Painter& painter, const Placed& placed, const ServerMap& server,
                       const std::optional<Vec2>& otherwise) {
    const MapObject& object = placed.object();
    const auto boxes = std::ranges::equal_range(server.obstacles, object.key, {},
                                                [](const ServerObstacle& box) { return box.source->key; });
    const Aabb extent = boxes.empty() ? placed.extent() : object.extent();
    const Vec2 foot{extent.centre().x, extent.min.z};
    if (const QString remark = exportRemark(object, boxes.size()); !remark.isEmpty()) {
        painter.caption(painter.camera().visibleArea().contains(foot) ? foot : otherwise.value_or(foot),
                        remark, boxes.empty() ? painter.theme().mutedText : painter.theme().warning,
                        Qt::AlignBottom, 4);
    }
}

} // namespace

void paintExportRemarks(Painter& painter, const SceneContent& content, const ServerMap& server,
                        const std::optional<Vec2>& pointer) {
    const Placed* pointed =
        pointer ? placedUnder(content.visible, Aabb{*pointer, *pointer}.grown(painter.camera().metres(4)))
                : nullptr;
    if (pointed) {
        paintExportRemark(painter, *pointed, server, *pointer - Vec2{0, painter.camera().metres(18)});
    }
    // More would bury the map.
    constexpr std::ptrdiff_t maxRemarks = 12;
    auto selected = content.visible | std::views::filter([](const Placed& placed) {
                        return placed.entry->selected && !placed.entry->isMarker();
                    });
    if (!content.hasSelection || std::ranges::distance(selected) > maxRemarks) {
        return;
    }
    for (const Placed& placed : selected) {
        if (&placed != pointed) {
            paintExportRemark(painter, placed, server, std::nullopt);
        }
    }
}

QString paintServerView(Painter& painter, const SceneContent& content, const Exported& exported) {
    const Theme& theme = painter.theme();
    const ServerMap& server = exported.rules.map();
    const Terrain& terrain = *server.terrain;
    const double radius = content.map.settings.world.playerRadius;

    const Aabb visible = painter.camera().visibleArea();

    std::vector<Aabb> beyond;
    if (terrain.hasArea()) {
        appendBeyond(serverBoundsOf(terrain), visible, beyond);
    } else if (!terrain.isAbsent()) {
        beyond.push_back(visible);
    }
    const std::size_t shown =
        painter.tint({exported.blockedCells, exported.keepOuts, beyond}, faded(theme.warning, 0.13));
    if (terrain.hasArea()) {
        paintServerGrid(painter, terrain, serverBoundsOf(terrain));
    }

    painter.expectItems(shown);
    for (const Aabb& cells : exported.blockedCells) {
        if (cells.meets(visible)) {
            painter.strokeBox(cells, {faded(theme.warning, 0.5)});
        }
    }
    const QRgb ofPassed = faded(theme.warning, 0.3);
    const QRgb ofPiece = faded(theme.warning, 0.75);
    // Dashes on thin slices are only noise.
    const double roomy = painter.camera().metres(12);
    for (const auto& [box, isPassed, isPiece] : exported.boxes) {
        if (box.meets(visible)) {
            const QRgb inTheWay = isPiece ? ofPiece : theme.warning;
            painter.strokeBox(box, {isPassed ? ofPassed : inTheWay, 1,
                                    isPiece && std::min(box.size().x, box.size().z) > roomy});
        }
    }
    painter.expectItems(0);
    const QString rules = server.server.rules == RuleSet::Swept
                              ? Tr::tr("swept rules")
                              : Tr::tr("stride %1").arg(lengthText(server.server.stride));
    return Tr::tr("Boxes: %L1 · %3 · shaded: closed to the centre of a player of radius %2")
        .arg(server.obstacles.size())
        .arg(lengthText(radius), rules);
}

} // namespace carom::editor
