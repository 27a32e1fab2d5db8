#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

/// Numbers on the wire, which are little-endian.
namespace carom::server {

using ByteSink = std::function<void(std::string_view)>;

template <class... Numbers>
void put(std::string& bytes, Numbers... numbers) {
    std::array<char, (sizeof(Numbers) + ...)> spelled{};
    std::size_t next = 0;
    const auto spell = [&]<class Number>(Number number) {
        std::uint64_t bits = 0;
        if constexpr (std::is_same_v<Number, double>) {
            bits = std::bit_cast<std::uint64_t>(number);
        } else {
            bits = static_cast<std::uint64_t>(number);
        }
        for (std::size_t byte = 0; byte < sizeof(Number); ++byte) {
            spelled[next++] = static_cast<char>(bits >> (8 * byte));
        }
    };
    (spell(numbers), ...);
    bytes.append(spelled.data(), spelled.size());
}

/// Reading past the end gives zeros, and is remembered.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::string_view takeBytes(std::size_t count) {
        if (count > rest_.size()) {
            ranOut_ = true;
            rest_ = {};
            return {};
        }
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    template <class Number>
    Number take() {
        std::uint64_t bits = 0;
        const std::string_view bytes = takeBytes(sizeof(Number));
        for (std::size_t byte = 0; byte < bytes.size(); ++byte) {
            bits |= std::uint64_t{static_cast<unsigned char>(bytes[byte])} << (8 * byte);
        }
        if constexpr (std::is_same_v<Number, double>) {
            return std::bit_cast<double>(bits);
        } else {
            return static_cast<Number>(bits);
        }
    }

    std::string_view rest() const { return rest_; }
    bool ranOut() const { return ranOut_; }

private:
    std::string_view rest_;
    bool ranOut_ = false;
};

} // namespace carom::server
