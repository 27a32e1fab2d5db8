#pragma once

#include "core/sim/snapshot/stored_fields.h"

#include <array>
#include <bit>

namespace carom {

/// Writes values field by field, with the lowest byte first and no padding. A list starts with its length.
class ByteWriter {
public:
    explicit ByteWriter(std::size_t expectedSize) { bytes_.reserve(expectedSize); }

    std::span<const std::byte> bytes() const { return bytes_; }
    std::vector<std::byte> take() && { return std::move(bytes_); }

    void append(std::span<const std::byte> more) { bytes_.insert(bytes_.end(), more.begin(), more.end()); }

    template <class Value>
    void write(const Value& value) {
        if constexpr (std::is_enum_v<Value>) {
            write(static_cast<std::underlying_type_t<Value>>(value));
        } else if constexpr (std::is_integral_v<Value>) {
            std::array<std::byte, sizeof(Value)> parts{};
            for (std::size_t i = 0; i < parts.size(); ++i) {
                parts[i] = static_cast<std::byte>(static_cast<std::uint64_t>(value) >> (8 * i));
            }
            append(parts);
        } else {
            stored::withFields(value, [this](const auto&... fields) { (this->write(fields), ...); });
        }
    }

    void write(double number) { write(std::bit_cast<std::uint64_t>(number)); }

    /// It means nothing to another process.
    void write(SleepStamp /*stamp*/) {}

    void write(const Party& party) {
        write(std::holds_alternative<Cell>(party));
        std::visit([this](const auto& side) { this->write(side); }, party);
    }

    template <class Item>
    void write(const std::optional<Item>& item) {
        write(item.has_value());
        if (item) {
            write(*item);
        }
    }

    template <class Item>
    void write(const std::vector<Item>& items) {
        write(static_cast<std::uint32_t>(items.size()));
        for (const Item& item : items) {
            write(item);
        }
    }

private:
    std::vector<std::byte> bytes_;
};

} // namespace carom
