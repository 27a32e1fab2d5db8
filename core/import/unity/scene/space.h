#pragma once

#include "core/geometry/vec2.h"

#include <array>

/// The little of 3D geometry that placing a collider takes. Y is up.
namespace carom::unity {

struct Vector3 {
    double x = 0;
    double y = 0;
    double z = 0;

    Vec2 fromAbove() const { return {x, z}; }
    Vec2 fromTheSide() const { return {x, y}; }

    Vector3 operator+(Vector3 other) const { return {x + other.x, y + other.y, z + other.z}; }
    Vector3 operator-(Vector3 other) const { return {x - other.x, y - other.y, z - other.z}; }
    Vector3 operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    double dot(Vector3 other) const { return x * other.x + y * other.y + z * other.z; }
    Vector3 cross(Vector3 other) const {
        return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
    }
    double length() const { return std::sqrt(dot(*this)); }
};

struct Matrix3 {
    /// Where the three unit vectors go.
    Vector3 x{1, 0, 0};
    Vector3 y{0, 1, 0};
    Vector3 z{0, 0, 1};

    Vector3 operator*(Vector3 local) const { return x * local.x + y * local.y + z * local.z; }
    Matrix3 operator*(const Matrix3& inner) const {
        return {*this * inner.x, *this * inner.y, *this * inner.z};
    }
    /// Scales before it does the rest.
    Matrix3 scaled(Vector3 by) const { return {x * by.x, y * by.y, z * by.z}; }
    Vector3 transposedTimes(Vector3 world) const { return {x.dot(world), y.dot(world), z.dot(world)}; }
};

/// Where a transform lies in the world.
struct Pose {
    Vector3 position = {};
    /// With any skew that a turned child gets from its parent's uneven scale.
    Matrix3 matrix = {};
    /// The same without scale or skew. It still mirrors.
    Matrix3 axes = {};
    /// -1 for each of the axes that a negative scale has mirrored.
    Vector3 signs{1, 1, 1};

    Vector3 operator()(Vector3 local) const { return position + matrix * local; }
    /// `rotation` is a quaternion: X, Y, Z and W.
    Pose child(Vector3 offset, const std::array<double, 4>& rotation, Vector3 scale) const;
    /// The sizes of Unity's `lossyScale`, by which boxes, spheres and capsules grow.
    Vector3 lossyScale() const;
};

} // namespace carom::unity
