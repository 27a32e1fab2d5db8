#pragma once

#include "core/sim/snapshot/stored_fields.h"

#include <bit>
#include <cmath>

namespace carom {

/// Reads what ByteWriter wrote. It fails on too few bytes, on a value that its type does not have, and on a
/// number so large that a step's sums could overflow. After a failure it gives zeros and empty lists.
class ByteReader {
public:
    explicit ByteReader(std::span<const std::byte> bytes) : rest_(bytes) {}

    /// Whether nothing has failed, and nothing is left.
    bool hasReadAll() const { return !failed_ && rest_.empty(); }

    template <class Value>
    Value read() {
        return readAs(std::type_identity<Value>());
    }

private:
    template <class Value>
    Value readAs(std::type_identity<Value> /*type*/) {
        if constexpr (std::is_enum_v<Value>) {
            const auto value = static_cast<Value>(read<std::underlying_type_t<Value>>());
            require(value >= Value{} && value <= stored::lastOf(value));
            return value;
        } else if constexpr (std::is_integral_v<Value>) {
            const auto value = static_cast<Value>(take(sizeof(Value)));
            if constexpr (std::is_signed_v<Value>) {
                constexpr Value most = std::numeric_limits<Value>::max() / 2;
                require(value >= -most && value <= most);
            }
            return value;
        } else {
            // The values of a braced list are read in their order.
            return stored::withFields(Value{}, [this]<class... Fields>(const Fields&... /*blank*/) {
                return Value{this->read<Fields>()...};
            });
        }
    }

    bool readAs(std::type_identity<bool> /*type*/) {
        const std::uint64_t value = take(1);
        require(value <= 1);
        return value == 1;
    }

    double readAs(std::type_identity<double> /*type*/) {
        constexpr double largest = 1e30;
        const auto value = std::bit_cast<double>(take(sizeof(double)));
        require(std::abs(value) <= largest);
        return value;
    }

    ObjectId readAs(std::type_identity<ObjectId> /*type*/) {
        return static_cast<ObjectId>(take(sizeof(ObjectId)));
    }

    static SleepStamp readAs(std::type_identity<SleepStamp> /*type*/) { return {}; }

    Party readAs(std::type_identity<Party> /*type*/) {
        return read<bool>() ? Party(read<Cell>()) : Party(read<ObjectId>());
    }

    template <class Item>
    std::optional<Item> readAs(std::type_identity<std::optional<Item>> /*type*/) {
        return read<bool>() ? std::optional(read<Item>()) : std::nullopt;
    }

    /// The stated length reserves no more memory than the bytes that are left.
    template <class Item>
    std::vector<Item> readAs(std::type_identity<std::vector<Item>> /*type*/) {
        const std::size_t count = read<std::uint32_t>();
        std::vector<Item> items;
        items.reserve(std::min(count, rest_.size() / sizeof(Item)));
        while (items.size() < count && !failed_) {
            items.push_back(read<Item>());
        }
        return items;
    }

    std::uint64_t take(std::size_t size) {
        require(size <= rest_.size());
        if (failed_) {
            return 0;
        }
        std::uint64_t bits = 0;
        for (std::size_t i = 0; i < size; ++i) {
            bits |= std::to_integer<std::uint64_t>(rest_[i]) << (8 * i);
        }
        rest_ = rest_.subspan(size);
        return bits;
    }

    void require(bool holds) { failed_ = failed_ || !holds; }

    std::span<const std::byte> rest_;
    bool failed_ = false;
};

} // namespace carom
