#include "editor/drawing/painter.h"

#include "editor/drawing/ruler_size.h"

#include <QPainterPath>

namespace carom::editor {
namespace {

/// In device pixels: up to this size, writing pixels directly is faster than calling QPainter.
constexpr int smallMark = 48;
/// Device pixels: wider than any stroke, so that the side of a box that was cut off never shows.
constexpr int cutMargin = 16;

QPointF sideDirection(Qt::Alignment side) {
    const auto towards = [&](Qt::AlignmentFlag flag) { return side.testFlag(flag) ? 1.0 : 0.0; };
    return {towards(Qt::AlignRight) - towards(Qt::AlignLeft),
            towards(Qt::AlignBottom) - towards(Qt::AlignTop)};
}

} // namespace

Painter::Painter(QPainter& painter, const Camera& camera, const Theme& theme, PictureCache& pictures,
                 PixelBatch& batch, LabelLayout& labels)
    : painter_(painter), camera_(camera), theme_(theme), pictures_(pictures), batch_(batch), labels_(labels),
      density_(painter.deviceTransform().m11()), scale_(camera.scale() * density_),
      origin_(camera.toView({}) * density_),
      view_(0, 0, qCeil(camera.size().width() * density_), qCeil(camera.size().height() * density_)) {
    painter_.save();
    // At a scale such as 1.5 a widget may start in the middle of a device pixel.
    const QPointF corner = painter_.deviceTransform().map(QPointF());
    const QPointF slip = QPointF(corner.toPoint()) - corner;
    painter_.scale(1 / density_, 1 / density_);
    painter_.translate(slip);
    origin_ -= slip;

    QFont font = painter_.font();
    font.setPixelSize(qRound(11 * density_));
    painter_.setFont(font);
}

Painter::~Painter() {
    batch_.flush(painter_);
    painter_.restore();
}

void Painter::expectItems(std::size_t count) {
    constexpr std::size_t lowDetailThreshold = 1500;
    batch_.flush(painter_);
    lowDetail_ = count > lowDetailThreshold;
    if (lowDetail_) {
        batch_.resize(view_.size());
    }
}

QRect Painter::pixelsOf(const Aabb& box) const {
    const auto snap = [](double pixels, int size) {
        return static_cast<int>(std::clamp(pixels + cutMargin + 0.5, 0.0, size + 2.0 * cutMargin)) -
               cutMargin;
    };
    const QPointF low = toPixels(box.min);
    const QPointF high = toPixels(box.max);
    const int left = snap(low.x(), view_.width());
    const int top = snap(high.y(), view_.height());
    return {left, top, std::max(1, snap(high.x(), view_.width()) - left),
            std::max(1, snap(low.y(), view_.height()) - top)};
}

int Painter::thicknessOf(const Stroke& stroke) const {
    return std::max(1, static_cast<int>(stroke.width * density_));
}

void Painter::fillPixels(const QRect& area, QRgb colour) {
    const QRect shown = shownOf(area);
    if (shown.isEmpty()) {
        return;
    }
    if (lowDetail_ && shown.width() * shown.height() <= smallMark * smallMark) {
        batch_.fill(shown, colour);
    } else {
        painter_.setRenderHint(QPainter::Antialiasing, false);
        painter_.fillRect(shown, QColor::fromRgba(colour));
    }
}

void Painter::usePen(const Stroke& stroke, QRgb fill) {
    QPen pen(QColor::fromRgba(stroke.colour), stroke.width * density_, Qt::SolidLine, Qt::FlatCap,
             Qt::RoundJoin);
    if (stroke.dashed) {
        pen.setDashPattern({4, 3});
    }
    painter_.setRenderHint(QPainter::Antialiasing, !lowDetail_);
    painter_.setPen(stroke.colour == transparent ? QPen(Qt::NoPen) : pen);
    painter_.setBrush(fill == transparent ? QBrush() : QBrush(QColor::fromRgba(fill)));
}

void Painter::fillBox(const Aabb& box, QRgb colour) {
    fillPixels(pixelsOf(box), colour);
}

void Painter::strokeBox(const Aabb& box, const Stroke& stroke) {
    const QRect area = pixelsOf(box);
    const int thick = thicknessOf(stroke);
    if (std::min(area.width(), area.height()) <= 2 * thick) {
        fillPixels(area, stroke.colour);
    } else if (stroke.dashed && !lowDetail_) {
        usePen({stroke.colour, thick / density_, true}, transparent);
        painter_.drawRect(QRectF(area).adjusted(thick / 2.0, thick / 2.0, -thick / 2.0, -thick / 2.0));
    } else {
        const int inner = area.height() - 2 * thick;
        fillPixels({area.left(), area.top(), area.width(), thick}, stroke.colour);
        fillPixels({area.left(), area.bottom() + 1 - thick, area.width(), thick}, stroke.colour);
        fillPixels({area.left(), area.top() + thick, thick, inner}, stroke.colour);
        fillPixels({area.right() + 1 - thick, area.top() + thick, thick, inner}, stroke.colour);
    }
}

void Painter::circle(Vec2 centre, double radius, QRgb fill, const Stroke& stroke) {
    const double pixels = radius * scale_;
    if (pixels < (lowDetail_ ? 2 : 1)) {
        fillBox(Aabb::around(centre, {radius, radius}), fill == transparent ? stroke.colour : fill);
    } else if (lowDetail_ && pixels < smallMark) {
        const QImage& disc = pictures_.disc(qRound(2 * pixels), fill, stroke.colour);
        const double half = disc.width() / 2.0;
        painter_.drawImage((toPixels(centre) - QPointF(half, half)).toPoint(), disc);
    } else {
        usePen(stroke, fill);
        painter_.drawEllipse(toPixels(centre), pixels, pixels);
    }
}

void Painter::polygon(std::span<const Vec2> points, Vec2 origin, QRgb fill, const Stroke& stroke) {
    QPolygonF outline;
    outline.reserve(std::ssize(points));
    for (const Vec2 point : points) {
        outline.append(toPixels(origin + point));
    }
    usePen(stroke, fill);
    painter_.drawPolygon(outline);
}

void Painter::fillPolygons(std::span<const std::vector<Vec2>> polygons, Vec2 origin, QRgb fill) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const std::vector<Vec2>& polygon : polygons) {
        path.moveTo(toPixels(origin + polygon.back()));
        for (const Vec2 point : polygon) {
            path.lineTo(toPixels(origin + point));
        }
    }
    usePen({}, fill);
    painter_.drawPath(path);
}

void Painter::line(Vec2 from, Vec2 to, const Stroke& stroke) {
    const Aabb bounds = Aabb::between(from, to);
    if (!stroke.dashed && (from.x == to.x || from.z == to.z)) {
        const int thick = thicknessOf(stroke);
        const int before = thick / 2;
        const int after = thick - 1 - before;
        const QRect thin = pixelsOf(bounds);
        fillPixels(from.x == to.x ? thin.adjusted(-before, 0, after, 0) : thin.adjusted(0, -before, 0, after),
                   stroke.colour);
    } else if (lowDetail_ && (bounds.size().x + bounds.size().z) * scale_ < 8 * smallMark) {
        batch_.line(toPixels(from), toPixels(to), stroke.colour);
    } else if (bounds.meets(camera_.visibleArea())) {
        usePen(stroke, transparent);
        painter_.drawLine(toPixels(from), toPixels(to));
    }
}

void Painter::arrow(Vec2 from, Vec2 to, const Stroke& stroke) {
    const double reach = length(to - from);
    if (reach < camera_.metres(1)) {
        return;
    }
    line(from, to, stroke);
    if (!lowDetail_) {
        const Vec2 back = (from - to) * std::min(camera_.metres(7) / reach, 0.5);
        line(to, to + back + perpendicular(back) * 0.5, {stroke.colour, stroke.width});
        line(to, to + back - perpendicular(back) * 0.5, {stroke.colour, stroke.width});
        // In pieces, since the bounds of a slanted arrow are mostly empty.
        const int pieces = static_cast<int>(std::clamp(reach / camera_.metres(16), 1.0, 24.0));
        const Vec2 piece = (to - from) / pieces;
        for (int i = 0; i < pieces; ++i) {
            keepClear(Aabb::between(from + piece * i, from + piece * (i + 1)).grown(camera_.metres(3)));
        }
    }
}

void Painter::image(const Aabb& box, const std::string& path, double opacity, double degrees, bool mirrored) {
    const QRectF whole(toPixels({box.min.x, box.max.z}), toPixels({box.max.x, box.min.z}));
    QTransform turn = QTransform::fromTranslate(whole.center().x(), whole.center().y());
    turn.rotate(-degrees).scale(mirrored ? -1 : 1, 1).translate(-whole.center().x(), -whole.center().y());
    const QRectF shown = whole & turn.inverted().mapRect(QRectF(view_));
    if (shown.isEmpty()) {
        return;
    }
    const QImage& picture = pictures_.imageAtWidth(path, whole.width());
    if (picture.isNull()) {
        const Stroke missing{theme_.warning, 1, true};
        strokeBox(box, missing);
        line(box.min, box.max, missing);
        line({box.min.x, box.max.z}, {box.max.x, box.min.z}, missing);
        return;
    }
    const QTransform toPicture =
        QTransform::fromScale(picture.width() / whole.width(), picture.height() / whole.height());
    painter_.save();
    painter_.setTransform(turn, true);
    // Enlarged pixel art stays sharp.
    painter_.setRenderHint(QPainter::SmoothPixmapTransform, whole.width() < picture.width());
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.setOpacity(opacity);
    painter_.drawImage(shown, picture, toPicture.mapRect(shown.translated(-whole.topLeft())));
    painter_.restore();
}

void Painter::handle(Vec2 at, bool active) {
    const int side = qRound(8 * density_);
    const int rim = thicknessOf({});
    const QRect square(pixelsOf({at, at}).topLeft() - QPoint(side / 2, side / 2), QSize(side, side));
    labels_.keepClear(square);
    fillPixels(square, theme_.accent);
    fillPixels(square.adjusted(rim, rim, -rim, -rim), active ? theme_.accent : qRgb(255, 255, 255));
}

void Painter::keepClear(const Aabb& area) {
    if (const QRect pixels = pixelsOf(area); pixels.intersects(view_)) {
        labels_.keepClear(pixels);
    }
}

QRectF Painter::placeText(Vec2 at, QSizeF size, Qt::Alignment side, double gap) const {
    const QPointF direction = sideDirection(side);
    QRectF area({}, size);
    area.moveCenter(toPixels(at) + QPointF(direction.x() * (size.width() / 2 + gap * density_),
                                           direction.y() * (size.height() / 2 + gap * density_)));
    return area;
}

void Painter::label(Vec2 at, const QString& text, QRgb colour, Qt::Alignment side, double gap) {
    const QRectF area = placeText(at, painter_.fontMetrics().size(Qt::TextSingleLine, text), side, gap);
    if (area.intersects(view_)) {
        painter_.setPen(QColor::fromRgba(colour));
        painter_.drawText(area, Qt::AlignCenter | Qt::TextDontClip | Qt::TextSingleLine, text);
    }
}

void Painter::caption(Vec2 at, const QString& text, QRgb colour, Qt::Alignment side, double gap) {
    const double rim = 3 * density_;
    const QRectF wanted = placeText(at, painter_.fontMetrics().size(Qt::TextSingleLine, text), side, gap)
                              .adjusted(-rim, 0, rim, 0);
    if (wanted.intersects(view_)) {
        labels_.addCaption({wanted, text, colour, side.testFlag(Qt::AlignBottom)});
    }
}

void Painter::paintCaptions() {
    // Logical pixels. From further away, a caption would seem to name something else.
    constexpr double reach = 50;
    for (const LabelLayout::Caption& placed : labels_.placeCaptions(view_, reach * density_)) {
        usePen({}, faded(theme_.canvas, 0.75));
        painter_.drawRoundedRect(placed.area, 3 * density_, 3 * density_);
        painter_.setPen(QColor::fromRgba(placed.colour));
        painter_.drawText(placed.area, Qt::AlignCenter | Qt::TextDontClip | Qt::TextSingleLine, placed.text);
    }
}

void Painter::badge(Vec2 at, const QString& text, Qt::Alignment side, double gap) {
    const QSizeF size = painter_.fontMetrics().size(Qt::TextSingleLine, text) + QSizeF(14, 8) * density_;
    const QRectF area = labels_.placeBadge(placeText(at, size, side, gap), view_);
    usePen({}, theme_.accent);
    painter_.drawRoundedRect(area, 4 * density_, 4 * density_);
    painter_.setPen(QColor::fromRgba(theme_.onAccent));
    painter_.drawText(area, Qt::AlignCenter | Qt::TextSingleLine, text);
}

std::size_t Painter::tint(std::initializer_list<std::span<const Aabb>> lists, QRgb colour) {
    batch_.flush(painter_);
    batch_.resize(view_.size());
    const Aabb visible = camera_.visibleArea();
    std::size_t shown = 0;
    for (const std::span<const Aabb> boxes : lists) {
        for (const Aabb& box : boxes) {
            if (const QRect area = box.meets(visible) ? shownOf(pixelsOf(box)) : QRect(); !area.isEmpty()) {
                batch_.fill(area, colour);
                ++shown;
            }
        }
    }
    batch_.flush(painter_);
    return shown;
}

void Painter::polyline(std::span<const Vec2> points, const Stroke& stroke) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        line(points[i - 1], points[i], stroke);
    }
}

void Painter::infoBox(const QStringList& lines, QRgb rim, Qt::Edge edge) {
    const QMarginsF margins(rulerSize().width() + 10, rulerSize().height() + 9, 10, 9);
    const QRectF within = QRectF(view_).marginsRemoved(margins * density_);
    const QMarginsF padding = QMarginsF(8, 5, 8, 5) * density_;
    const QString text = lines.join('\n');
    const QRectF words =
        QFontMetricsF(painter_.font()).boundingRect(within.marginsRemoved(padding), Qt::TextWordWrap, text);
    const QRectF whole = labels_.placeInfoBox(words.marginsAdded(padding).size(), within, edge);
    const QRectF area = whole.marginsRemoved(padding);
    expectItems(0);
    usePen({faded(rim, 0.6)}, faded(theme_.canvas, 0.9));
    painter_.drawRoundedRect(whole, 5 * density_, 5 * density_);
    painter_.setPen(QColor::fromRgba(theme_.text));
    painter_.drawText(area.adjusted(0, 0, 1, 0), Qt::TextWordWrap | Qt::TextDontClip, text);
}

} // namespace carom::editor
