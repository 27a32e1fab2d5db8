#pragma once

#include <cstdint>

namespace carom {

/// Scatters the bits of a value: the output function of splitmix64.
constexpr std::uint64_t mixBits(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

/// splitmix64. The standard distributions differ between libraries, so they cannot be used.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() { return mixBits(state_ += 0x9E3779B97F4A7C15U); }
    /// In [0, 1).
    constexpr double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    constexpr double between(double low, double high) { return low + (high - low) * unit(); }
    /// In [0, count), or 0 if that is empty.
    constexpr int below(int count) {
        return static_cast<int>(next() % static_cast<std::uint64_t>(count > 1 ? count : 1));
    }

private:
    std::uint64_t state_;
};

} // namespace carom
