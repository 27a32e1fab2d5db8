#include "core/import/unity/scene/space.h"

namespace carom::unity {
namespace {

/// Unity's quaternions are floats, so a quarter turn is off by up to a few millionths.
Vector3 withoutFloatNoise(Vector3 axis) {
    const auto clean = [](double part) { return std::abs(part) < 1e-5 ? 0.0 : part; };
    const Vector3 cleaned{clean(axis.x), clean(axis.y), clean(axis.z)};
    const double size = cleaned.length();
    return {cleaned.x / size, cleaned.y / size, cleaned.z / size};
}

Matrix3 matrixOfQuaternion(const std::array<double, 4>& rotation) {
    const auto [x, y, z, w] = rotation;
    const double squared = x * x + y * y + z * z + w * w;
    const double s = squared > 0 ? 2 / squared : 0;
    return {withoutFloatNoise({1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)}),
            withoutFloatNoise({s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w)}),
            withoutFloatNoise({s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y)})};
}

} // namespace

Pose Pose::child(Vector3 offset, const std::array<double, 4>& rotation, Vector3 scale) const {
    const Matrix3 turn = matrixOfQuaternion(rotation);
    const auto signOf = [](double factor) { return factor < 0 ? -1.0 : 1.0; };
    const Vector3 own{signOf(scale.x), signOf(scale.y), signOf(scale.z)};
    const Matrix3 turned = axes * turn.scaled(own);
    return {(*this)(offset),
            matrix * turn.scaled(scale),
            {withoutFloatNoise(turned.x), withoutFloatNoise(turned.y), withoutFloatNoise(turned.z)},
            {signs.x * own.x, signs.y * own.y, signs.z * own.z}};
}

Vector3 Pose::lossyScale() const {
    return {std::abs(axes.x.dot(matrix.x)), std::abs(axes.y.dot(matrix.y)), std::abs(axes.z.dot(matrix.z))};
}

} // namespace carom::unity
