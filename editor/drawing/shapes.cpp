#include "editor/drawing/shapes.h"

#include "core/base/overloaded.h"
#include "editor/drawing/marker_sign.h"

#include <algorithm>

namespace carom::editor {
namespace {

void paintBox(Painter& painter, const Aabb& box, QRgb fill, const Stroke& stroke) {
    if (fill != transparent) {
        painter.fillBox(box, fill);
    }
    if (stroke.colour != transparent) {
        painter.strokeBox(box, stroke);
    }
}

void paintMask(Painter& painter, const Mask& mask, Vec2 origin, QRgb fill, const Stroke& stroke) {
    const MaskPicture& picture = painter.pictures().mask(mask.pixels);
    const Vec2 corner = boundsOf(mask, origin).min;
    const auto onMap = [&](Vec2 pixel) { return corner + pixel * mask.pixelSize; };
    if (fill != transparent) {
        for (const Aabb& box : picture.boxes) {
            painter.fillBox({onMap(box.min), onMap(box.max)}, fill);
        }
    }
    if (stroke.colour != transparent) {
        for (const auto& [from, to] : picture.outline) {
            painter.line(onMap(from), onMap(to), {stroke.colour, stroke.width});
        }
    }
}

/// The centre line alone, with points that are a pixel or two apart left out.
void paintDistantWall(Painter& painter, const WallShape& wall, Vec2 origin, QRgb colour) {
    const double shortest = painter.camera().metres(2);
    Vec2 from = wall.closed ? wall.points.back() : wall.points.front();
    for (const Vec2& to : wall.points) {
        if (lengthSquared(to - from) >= shortest * shortest || &to == &wall.points.back()) {
            painter.line(origin + from, origin + to, {colour});
            from = to;
        }
    }
}

void paintWall(Painter& painter, const WallShape& wall, Vec2 origin, QRgb fill, const Stroke& stroke) {
    const double pixel = painter.camera().metres(1);
    if (painter.isLowDetail() && wall.thickness < pixel &&
        std::ranges::all_of(
            wall.openings, [&](const WallOpening& opening) { return opening.width < 4 * pixel; })) {
        paintDistantWall(painter, wall, origin, fill == transparent ? stroke.colour : fill);
        return;
    }
    const WallPicture& picture = painter.pictures().wall(wall);
    if (fill != transparent) {
        for (const Aabb& box : picture.boxes) {
            painter.fillBox(box.moved(origin), fill);
        }
        if (!picture.polygons.empty()) {
            painter.fillPolygons(picture.polygons, origin, fill);
        }
    }
    // On a thin wall, a rim would hide the fill, and it costs more to draw.
    if (stroke.colour != transparent && (qAlpha(fill) < 255 || wall.thickness >= 4 * pixel)) {
        for (const auto& [from, to] : picture.outline) {
            painter.line(origin + from, origin + to, stroke);
        }
    }
}

} // namespace

void paintShape(Painter& painter, const Shape& shape, Vec2 origin, QRgb fill, const Stroke& stroke) {
    std::visit(
        Overloaded{[&](const Circle& circle) { painter.circle(origin, circle.radius, fill, stroke); },
                   [&](const Box& box) {
                       if (box.angle == 0) {
                           paintBox(painter, Aabb::around(origin, box.size / 2), fill, stroke);
                       } else {
                           painter.polygon(cornersOf(box), origin, fill, stroke);
                       }
                   },
                   [&](const Polygon& polygon) { painter.polygon(polygon.points, origin, fill, stroke); },
                   [&](const Mask& mask) { paintMask(painter, mask, origin, fill, stroke); },
                   [&](const WallShape& wall) { paintWall(painter, wall, origin, fill, stroke); }},
        shape);
}

void paintShapes(Painter& painter, const Placed& placed, QRgb fill, const Stroke& stroke) {
    const Aabb extent = placed.extent();
    const double pixelsAcross = std::max(extent.size().x, extent.size().z) * painter.camera().scale();
    const bool isTiny = pixelsAcross < (painter.isLowDetail() ? 4 : 2);
    if (placed.entry->isMarker()) {
        paintMarker(painter, extent.min, painter.isLowDetail() ? 0 : placed.object().angle, fill, stroke);
    } else if (placed.entry->form == IndexedObject::Form::PlainBox || isTiny) {
        paintBox(painter, extent, fill, stroke);
    } else if (placed.entry->form == IndexedObject::Form::Circle) {
        painter.circle(extent.centre(), extent.size().x / 2, fill, stroke);
    } else if (placed.scale != 1) {
        for (const ShapePart& part : placed.object().shapes) {
            paintShape(painter, enlarged(part.shape, placed.scale),
                       placed.object().position + part.offset * placed.scale + placed.shift, fill, stroke);
        }
    } else {
        for (const ShapePart& part : placed.object().shapes) {
            paintShape(painter, part.shape, placed.object().position + part.offset + placed.shift, fill,
                       stroke);
        }
    }
}

void paintHighlight(Painter& painter, const Aabb& place, QRgb colour) {
    const Aabb frame = place.grown(painter.camera().metres(10));
    painter.strokeBox(frame.grown(painter.camera().metres(1)), {painter.theme().canvas, 4});
    painter.strokeBox(frame, {colour, 2});
}

void paintCollider(Painter& painter, const Collider& collider, Vec2 position, QRgb fill,
                   const Stroke& stroke) {
    // A mask's many pieces would be a tangle.
    constexpr std::size_t maxPieces = 12;
    const std::array<Convex, 1> bounds{collider.bounds()};
    for (const Convex& piece : collider.pieces().size() > maxPieces ? bounds : collider.pieces()) {
        if (const auto* disc = std::get_if<Disc>(&piece)) {
            painter.circle(position + disc->centre, disc->radius, fill, stroke);
            continue;
        }
        std::vector<Vec2> corners;
        const Outline outline(piece);
        std::ranges::transform(outline.edges(), std::back_inserter(corners), &Edge::start);
        painter.polygon(corners, position, fill, stroke);
    }
}

} // namespace carom::editor
