#include "editor/tools/walls/opening_grips.h"

#include "core/base/limits.h"
#include "core/map/edit/edits.h"
#include "core/map/edit/walls.h"
#include "editor/base/text.h"
#include "editor/drawing/shapes.h"
#include "editor/tools/selecting.h"
#include "editor/tools/snapping.h"

#include <algorithm>

namespace carom::editor {
namespace {

/// In a smaller opening, the handles of the jambs would cover the one in the middle.
bool showsJambHandles(const Camera& camera, const WallOpening& opening) {
    return opening.width >= camera.metres(26);
}

std::optional<OpeningGrip> gripOnWall(const ToolContext& context, const WallSpot& spot) {
    const std::optional<std::size_t> index = spot.opening(context.pickRadius());
    if (!index) {
        return std::nullopt;
    }
    const WallOpening& opening = spot.wall.openings[*index];
    const double way = spot.wayBetween(opening.at, spot.place);
    const bool isOnJamb = showsJambHandles(context.camera, opening) &&
                          std::abs(way) >= opening.width / 2 - context.pickRadius();
    return OpeningGrip{spot, *index, isOnJamb ? static_cast<int>(std::copysign(1, way)) : 0};
}

void previewWalls(const ToolContext& context, const QString& name, std::span<const WallSpot> spots,
                  const std::function<void(const WallSpot&, std::vector<WallOpening>&)>& change) {
    Selection keys(spots.size());
    std::ranges::transform(spots, keys.begin(), &WallSpot::key);
    context.document.preview(name, [&](const Map& map) {
        return changeObjects(map, keys, [&](MapObject& object) {
            for (const WallSpot& spot : spots) {
                if (spot.key == object.key) {
                    change(spot, spot.wallIn(object).openings);
                }
            }
        });
    });
}

class OpeningDrag : public Drag {
public:
    OpeningDrag(const ToolContext& context, OpeningGrip grip)
        : context_(context), grip_(std::move(grip)),
          spots_(wallSpotsAlong(context, grip_.spot, grip_.opening().at)), opening_(grip_.opening()) {}

    void update(const Pointer& pointer) override {
        const WallSpot& spot = grip_.spot;
        const double place = spot.line.placeNearest(pointer.at - spot.origin);
        opening_ = grip_.side == 0 ? movedTo(place, pointer) : withJambAt(place, pointer);
        const Vec2 middle = spot.pointAt(opening_.at);
        previewWalls(context_, grip_.side == 0 ? Tr::tr("Move Opening") : Tr::tr("Resize Opening"), spots_,
                     [&](const WallSpot& one, std::vector<WallOpening>& openings) {
                         if (&one == spots_.data()) {
                             openings[grip_.index] = opening_;
                             return;
                         }
                         const double at = roundEdited(one.line.placeNearest(middle - one.origin));
                         if (const std::optional<std::size_t> index = one.opening();
                             index && length(one.pointAt(at) - middle) <= one.distance + wallRounding) {
                             openings[*index] = {at, opening_.width};
                         }
                     });
    }

    void paint(Painter& painter) const override { paintOpening(painter, grip_.spot, opening_); }

private:
    WallOpening movedTo(double place, const Pointer& pointer) const {
        const WallSpot& spot = grip_.spot;
        WallOpening moved = grip_.opening();
        moved.at =
            roundEdited(spot.snapped(context_, place + spot.wayBetween(spot.place, moved.at), pointer));
        moved.at = pointer.control() ? moved.at : placeWithinRun(spot.wall, spot.line, moved);
        return moved;
    }

    /// The other jamb stays, or with Shift the middle does.
    WallOpening withJambAt(double place, const Pointer& pointer) const {
        const WallSpot& spot = grip_.spot;
        const WallOpening& start = grip_.opening();
        // Measured from where the jamb was, so that it can be dragged past the seam of a closed wall.
        const double held = start.at + grip_.side * start.width / 2;
        const double jamb = held + spot.wayBetween(held, place);
        const double fixed = start.at - (pointer.shift() ? 0 : grip_.side * start.width / 2);
        const double width =
            snapLength(context_, grip_.side * (jamb - fixed) * (pointer.shift() ? 2 : 1), pointer);
        if (width < limits::smallestSize) {
            return opening_;
        }
        return {roundEdited(spot.line.within(fixed + (pointer.shift() ? 0 : grip_.side * width / 2))), width};
    }

    const ToolContext& context_;
    OpeningGrip grip_;
    /// The grip's own wall comes first.
    std::vector<WallSpot> spots_;
    WallOpening opening_;
};

void paintHandlesOfWall(Painter& painter, const WallShape& wall, Vec2 origin) {
    const Camera& camera = painter.camera();
    const CentreLine line(wall);
    for (const WallOpening& opening : wall.openings) {
        const Vec2 middle = origin + line.pointAt(opening.at);
        if (!camera.visibleArea().grown(opening.width).contains(middle) || opening.width < camera.metres(6)) {
            continue;
        }
        painter.circle(middle, camera.metres(4.5), painter.theme().accent, {qRgb(255, 255, 255)});
        if (showsJambHandles(camera, opening)) {
            painter.handle(origin + line.pointAt(opening.at - opening.width / 2));
            painter.handle(origin + line.pointAt(opening.at + opening.width / 2));
        }
    }
}

bool showsOpeningHandles(const ToolContext& context) {
    constexpr std::size_t mostSelected = 100;
    return !context.document.selection().empty() && context.document.selection().size() <= mostSelected;
}

} // namespace

std::optional<OpeningGrip> openingGripAt(const ToolContext& context, Vec2 point) {
    for (const WallSpot& spot : wallSpotsNear(context, point, context.pickRadius())) {
        if (std::optional<OpeningGrip> grip = gripOnWall(context, spot)) {
            return grip;
        }
    }
    return std::nullopt;
}

std::optional<OpeningGrip> selectedOpeningGripAt(const ToolContext& context, Vec2 point) {
    if (!showsOpeningHandles(context)) {
        return std::nullopt;
    }
    for (const WallSpot& spot : wallSpotsNear(context, point, context.pickRadius())) {
        std::optional<OpeningGrip> grip =
            context.document.index().find(spot.key)->selected ? gripOnWall(context, spot) : std::nullopt;
        // Zoomed far out, a drag is meant for the whole wall.
        if (!grip || grip->opening().width < context.camera.metres(6)) {
            continue;
        }
        const Vec2 handle = spot.pointAt(grip->opening().at + grip->side * grip->opening().width / 2);
        if (length(handle - point) <= context.pickRadius() || objectsAt(context, point).empty()) {
            return grip;
        }
    }
    return std::nullopt;
}

std::unique_ptr<Drag> startOpeningDrag(const ToolContext& context, const OpeningGrip& grip) {
    return std::make_unique<OpeningDrag>(context, grip);
}

void removeOpening(const ToolContext& context, const OpeningGrip& grip) {
    const std::vector<WallSpot> spots = wallSpotsAlong(context, grip.spot, grip.opening().at);
    previewWalls(context, Tr::tr("Remove Opening"), spots,
                 [&](const WallSpot& spot, std::vector<WallOpening>& openings) {
                     if (const std::optional<std::size_t> index =
                             &spot == spots.data() ? grip.index : spot.opening()) {
                         openings.erase(openings.begin() + static_cast<std::ptrdiff_t>(*index));
                     }
                 });
}

void addOpening(const ToolContext& context, const WallSpot& spot, const WallOpening& opening) {
    previewWalls(context, Tr::tr("Add Opening"), wallSpotsAlong(context, spot, opening.at),
                 [&](const WallSpot& one, std::vector<WallOpening>& openings) {
                     if (!one.opening(-wallRounding)) {
                         openings.push_back({roundEdited(one.place), opening.width});
                     }
                 });
}

void paintOpening(Painter& painter, const WallSpot& spot, const WallOpening& opening) {
    const Theme& theme = painter.theme();
    const double at = spot.line.within(opening.at);
    const double half = std::min(opening.width, spot.line.size()) / 2;
    WallShape part{{}, spot.wall.thickness};
    for (const WallRun& run : spot.line.runsIn({at - half, at + half})) {
        part.points.insert(part.points.end(), {run.from, run.to});
    }
    paintShape(painter, part, spot.origin, faded(theme.canvas, 0.7), {theme.accent, 1.5});
    painter.badge(spot.pointAt(at), lengthText(opening.width), Qt::AlignBottom, 22);
}

void paintOpeningHandles(Painter& painter, const ToolContext& context) {
    if (!showsOpeningHandles(context)) {
        return;
    }
    for (const ObjectKey key : context.document.selection()) {
        const IndexedObject& entry = *context.document.index().find(key);
        for (const ShapePart& part : entry.object->shapes) {
            if (const auto* wall = std::get_if<WallShape>(&part.shape);
                wall != nullptr && (!entry.moves || !context.runController.isActive())) {
                paintHandlesOfWall(painter, *wall, entry.object->position + part.offset);
            }
        }
    }
}

} // namespace carom::editor
