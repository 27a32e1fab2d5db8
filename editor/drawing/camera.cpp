#include "editor/drawing/camera.h"

#include "core/base/limits.h"

namespace carom::editor {
namespace {

double limitedScale(double scale) {
    return std::clamp(scale, 2e-4, 2e5);
}

Vec2 withinLimits(Vec2 point) {
    return {std::clamp(point.x, -limits::coordinate, limits::coordinate),
            std::clamp(point.z, -limits::coordinate, limits::coordinate)};
}

} // namespace

Aabb Camera::visibleArea() const {
    return Aabb::around(centre_, Vec2{size_.width(), size_.height()} / (2 * scale_));
}

QPointF Camera::toView(Vec2 point) const {
    return {size_.width() / 2 + (point.x - centre_.x) * scale_,
            size_.height() / 2 - (point.z - centre_.z) * scale_};
}

Vec2 Camera::toMap(QPointF point) const {
    return centre_ + Vec2{point.x() - size_.width() / 2, size_.height() / 2 - point.y()} / scale_;
}

void Camera::centreOn(Vec2 point) {
    centre_ = withinLimits(point);
}

void Camera::setScale(double scale) {
    scale_ = limitedScale(scale);
}

void Camera::pan(QPointF by) {
    centreOn(centre_ - Vec2{by.x(), -by.y()} / scale_);
}

void Camera::zoom(double factor, QPointF fixed) {
    const Vec2 before = toMap(fixed);
    scale_ = limitedScale(scale_ * factor);
    centreOn(centre_ + before - toMap(fixed));
}

void Camera::fit(const Aabb& area) {
    constexpr double marginPixels = 44;
    constexpr double minMetres = 2;
    const Aabb shown{withinLimits(area.min), withinLimits(area.max)};
    const auto scaleFor = [&](double pixels, double metres) {
        return std::max(pixels - 2 * marginPixels, pixels / 2) / std::max(metres, minMetres);
    };
    scale_ = limitedScale(
        std::min(scaleFor(size_.width(), shown.size().x), scaleFor(size_.height(), shown.size().z)));
    centre_ = shown.centre();
}

double roundStepAbove(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double multiple : {1, 2, 5}) {
        if (power * multiple >= least) {
            return power * multiple;
        }
    }
    return power * 10;
}

} // namespace carom::editor
