#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <variant>

namespace carom {

/// A point or direction on the ground plane: X to the right, Z up the screen.
struct Vec2 {
    double x = 0;
    double z = 0;

    friend bool operator==(Vec2, Vec2) = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.z + b.z};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.z - b.z};
}
constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.z};
}
constexpr Vec2 operator*(Vec2 a, double factor) {
    return {a.x * factor, a.z * factor};
}
constexpr Vec2 operator/(Vec2 a, double divisor) {
    return {a.x / divisor, a.z / divisor};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}
constexpr Vec2& operator-=(Vec2& a, Vec2 b) {
    return a = a - b;
}

/// A point in the server's space, where Y is height.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    constexpr Vec2 onGround() const { return {x, z}; }

    friend bool operator==(const Vec3&, const Vec3&) = default;
};

/// An object's id in the map file.
enum class ObjectId : std::int64_t {};

constexpr std::int64_t toInteger(ObjectId id) {
    return static_cast<std::int64_t>(id);
}

/// A place in the terrain. Columns run along X and rows along Z.
struct Cell {
    std::int32_t column = 0;
    std::int32_t row = 0;

    friend auto operator<=>(Cell, Cell) = default;
};

/// One side of a collision: an object, or a cell of the terrain.
using Party = std::variant<ObjectId, Cell>;

} // namespace carom

namespace std {

/// So that a Cell or a Party can be the key of an unordered container.
template <>
struct hash<carom::Cell> {
    std::size_t operator()(carom::Cell cell) const noexcept {
        return std::hash<std::int64_t>()(cell.row * (std::int64_t{1} << 31U) + cell.column);
    }
};

} // namespace std
