#include "editor/drawing/prefab_pictures.h"

#include "core/map/prefabs/prefab.h"
#include "editor/document/object_index.h"
#include "editor/drawing/ladder_picture.h"
#include "editor/drawing/marker_sign.h"
#include "editor/drawing/shapes.h"

#include <algorithm>

namespace carom::editor {
namespace {

void paintLooseObject(Painter& painter, const MapObject& object, Vec2 shift, double opacity) {
    const Vec2 origin = object.origin() + shift;
    const QRgb colour = faded(colourOf(object), opacity);
    for (Vec2 from = origin; const Vec2 point : object.path.points) {
        painter.arrow(from, origin + point, {faded(painter.theme().mutedText, opacity)});
        from = origin + point;
    }
    if (const Sprite& sprite = object.sprite; !sprite.image.empty()) {
        painter.image(Aabb::around(origin + sprite.offset, sprite.size / 2), sprite.image, opacity,
                      sprite.angle, sprite.mirrored);
    } else if (object.isLadder() && object.isPlainBox()) {
        paintLadder(painter, object.extent().moved(shift), colour);
    } else if (object.isMarker()) {
        paintMarker(painter, origin, object.angle, colour);
    } else {
        const QRgb fill = object.sensor ? faded(colour, 0.45) : colour;
        const Theme& theme = painter.theme();
        const Stroke stroke{object.sensor || isLightTheme(theme) ? lineColourOf(colour, theme) : transparent};
        const Box plain{object.extent().size()};
        for (const ShapePart& part :
             object.shapes.empty() ? std::vector<ShapePart>{{plain}} : object.shapes) {
            paintShape(painter, part.shape, origin + part.offset, fill, stroke);
        }
    }
    if (const Aabb extent = object.extent().moved(shift); object.oneWay) {
        painter.line({extent.min.x, extent.max.z}, extent.max, {faded(painter.theme().hitbox, opacity), 2});
    }
}

/// With its sprite and its path.
Aabb drawnExtentOf(const MapObject& object) {
    Aabb extent = object.extent();
    if (!object.sprite.image.empty()) {
        extent = extent.merged(
            boundsOf(Box{object.sprite.size, object.sprite.angle}, object.origin() + object.sprite.offset));
    }
    for (const Vec2 point : object.path.points) {
        extent = extent.merged(object.origin() + point);
    }
    return extent;
}

} // namespace

void paintLooseObjects(Painter& painter, std::span<const MapObject> objects, Vec2 shift, double opacity) {
    painter.expectItems(objects.size());
    for (const MapObject& object : objects) {
        paintLooseObject(painter, object, shift, opacity);
    }
}

QImage thumbnailOf(const Prefab& prefab, QSize size, double density, const Theme& theme) {
    std::vector<MapObject> objects;
    std::vector<ObjectPtr> dots;
    Aabb extent = Aabb::none();
    for (const ObjectPtr& part : prefab.parts) {
        extent = extent.merged(drawnExtentOf(*part));
        // A marker's sign is half as wide as the picture, and would hide the other parts.
        if (part->isMarker() && prefab.parts.size() > 1) {
            dots.push_back(part);
        } else {
            objects.push_back(*part);
        }
    }
    // Metres: anything smaller does not fill its picture, so that a coin looks smaller than a crate.
    constexpr double leastSide = 1;
    constexpr int marginPixels = 2;
    constexpr double dotRadiusPixels = 2.5;
    Camera camera;
    camera.resize(size);
    camera.centreOn(extent.centre());
    camera.setScale(std::min((size.width() - 2 * marginPixels) / std::max(extent.size().x, leastSide),
                             (size.height() - 2 * marginPixels) / std::max(extent.size().z, leastSide)));

    QImage picture(size * density, QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(density);
    picture.fill(Qt::transparent);
    {
        QPainter target(&picture);
        PictureCache pictures;
        PixelBatch batch;
        LabelLayout labels;
        Painter painter(target, camera, theme, pictures, batch, labels);
        paintLooseObjects(painter, objects, {}, 1);
        for (const ObjectPtr& marker : dots) {
            painter.circle(marker->origin(), camera.metres(dotRadiusPixels), colourOf(*marker));
        }
    }
    return picture;
}

} // namespace carom::editor
