#pragma once

#include "core/geometry/aabb.h"

#include <QPointF>
#include <QSizeF>

namespace carom::editor {

/// Which part of the map a view shows. It works in doubles throughout, where QGraphicsView's own
/// scrolling would overflow an int close up and far from the origin.
class Camera {
public:
    /// Pixels per metre at a zoom of 100%.
    static constexpr double normalScale = 40;

    /// Pixels per metre. Pixels here are logical ones, as in mouse events.
    double scale() const { return scale_; }
    double metres(double pixels) const { return pixels / scale_; }
    Vec2 centre() const { return centre_; }
    QSizeF size() const { return size_; }
    Aabb visibleArea() const;

    QPointF toView(Vec2 point) const;
    Vec2 toMap(QPointF point) const;

    void resize(QSizeF size) { size_ = size; }
    void centreOn(Vec2 point);
    void setScale(double scale);
    /// Moves the picture by so many pixels.
    void pan(QPointF by);
    /// The part of the map at `fixed` stays there.
    void zoom(double factor, QPointF fixed);
    /// Shows all of an area, with a margin.
    void fit(const Aabb& area);

private:
    Vec2 centre_;
    double scale_ = normalScale;
    QSizeF size_{1, 1};
};

/// The least of 1, 2, 5, 10, 20… (and their tenths) that is at least `least`.
double roundStepAbove(double least);

} // namespace carom::editor
