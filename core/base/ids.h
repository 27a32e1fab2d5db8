#pragma once

#include <compare>
#include <cstdint>

namespace carom {

/// An object's id in the map file. A file may use one id twice, so it cannot serve as identity.
enum class ObjectId : std::int64_t {};

/// An object's identity while its map is open. Never saved; ascends in file order.
enum class ObjectKey : std::uint32_t {};

constexpr std::int64_t toInteger(ObjectId id) {
    return static_cast<std::int64_t>(id);
}

/// A place in the terrain. Columns run along X and rows along Z.
struct Cell {
    std::int32_t column = 0;
    std::int32_t row = 0;

    friend auto operator<=>(Cell, Cell) = default;
};

} // namespace carom
