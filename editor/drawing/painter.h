#pragma once

#include "editor/drawing/camera.h"
#include "editor/drawing/label_layout.h"
#include "editor/drawing/picture_cache.h"
#include "editor/drawing/pixel_batch.h"
#include "editor/drawing/theme.h"

#include <QPainter>

#include <span>

namespace carom::editor {

struct Stroke {
    QRgb colour = transparent;
    /// Logical pixels.
    double width = 1;
    bool dashed = false;
};

/// Draws in map coordinates onto whole device pixels, so that edges are crisp at any display scale.
class Painter {
public:
    Painter(QPainter& painter, const Camera& camera, const Theme& theme, PictureCache& pictures,
            PixelBatch& batch, LabelLayout& labels);
    ~Painter();
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;

    const Camera& camera() const { return camera_; }
    const Theme& theme() const { return theme_; }
    PictureCache& pictures() { return pictures_; }

    /// Announces how many items follow. With thousands, small ones are batched without antialiasing, on top
    /// of the others.
    void expectItems(std::size_t count);
    bool isLowDetail() const { return lowDetail_; }

    /// So small that its outline would hide all of its fill.
    bool isTiny(const Aabb& box) const { return std::max(box.size().x, box.size().z) * scale_ <= 2; }

    /// However small, a box covers a pixel.
    void fillBox(const Aabb& box, QRgb colour);
    void strokeBox(const Aabb& box, const Stroke& stroke);
    void circle(Vec2 centre, double radius, QRgb fill, const Stroke& stroke = {});
    void polygon(std::span<const Vec2> points, Vec2 origin, QRgb fill, const Stroke& stroke = {});
    /// Fills the union of convex polygons that are wound the same way, with no seams between them.
    void fillPolygons(std::span<const std::vector<Vec2>> polygons, Vec2 origin, QRgb fill);
    void line(Vec2 from, Vec2 to, const Stroke& stroke);
    void polyline(std::span<const Vec2> points, const Stroke& stroke);
    /// Tints what any of the boxes covers, no darker where they overlap. Gives the number in view.
    std::size_t tint(std::initializer_list<std::span<const Aabb>> lists, QRgb colour);
    void arrow(Vec2 from, Vec2 to, const Stroke& stroke);
    /// A file that cannot be read shows as a crossed box.
    /// It is mirrored left to right and then turned, about the centre of the box.
    void image(const Aabb& box, const std::string& path, double opacity, double degrees = 0,
               bool mirrored = false);

    /// A square drag handle.
    void handle(Vec2 at, bool active = false);
    /// `side` is where the text lies from the point, `gap` pixels away.
    void label(Vec2 at, const QString& text, QRgb colour, Qt::Alignment side = Qt::AlignTop, double gap = 4);
    /// A label on a translucent background, legible over objects. It is drawn by paintCaptions, and
    /// moves off handles, arrows and other text, or is left out if there is no room.
    void caption(Vec2 at, const QString& text, QRgb colour, Qt::Alignment side, double gap);
    /// Call it once, after everything else.
    void paintCaptions();
    /// A label on an opaque background, legible over anything.
    void badge(Vec2 at, const QString& text, Qt::Alignment side = Qt::AlignBottom, double gap = 12);

    /// Lines of plain text, stacked from the top or the bottom of the view.
    void infoBox(const QStringList& lines, QRgb rim, Qt::Edge edge);
    /// Keeps the info boxes at the bottom from covering an area.
    void keepInSight(const Aabb& area) { labels_.keepInSight(pixelsOf(area)); }
    /// Keeps captions off an area.
    void keepClear(const Aabb& area);
    /// Keeps all text off a part of the view, in logical pixels, that something else will cover.
    void cover(const QRectF& area) { labels_.cover({area.topLeft() * density_, area.size() * density_}); }

private:
    QPointF toPixels(Vec2 point) const {
        return {origin_.x() + point.x * scale_, origin_.y() - point.z * scale_};
    }
    /// Cut off a little outside the view.
    QRect pixelsOf(const Aabb& box) const;
    QRect shownOf(const QRect& area) const {
        return {QPoint(std::max(area.left(), 0), std::max(area.top(), 0)),
                QPoint(std::min(area.right(), view_.right()), std::min(area.bottom(), view_.bottom()))};
    }
    int thicknessOf(const Stroke& stroke) const;
    void fillPixels(const QRect& area, QRgb colour);
    void usePen(const Stroke& stroke, QRgb fill);
    QRectF placeText(Vec2 at, QSizeF size, Qt::Alignment side, double gap) const;

    QPainter& painter_;
    const Camera& camera_;
    const Theme& theme_;
    PictureCache& pictures_;
    PixelBatch& batch_;
    LabelLayout& labels_;
    /// Device pixels in a logical one.
    double density_;
    /// Device pixels per metre.
    double scale_;
    QPointF origin_;
    QRect view_;
    bool lowDetail_ = false;
};

} // namespace carom::editor
