#pragma once

#include "core/spatial/float_aabb.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace carom {

/// A list of float boxes that is tested eight at a time with SIMD.
class FloatAabbs {
public:
    static constexpr std::uint32_t longestRun = 8;

    struct Run {
        std::uint32_t first;
        std::uint32_t count;
    };

    /// One box, to be tested against two runs of the list.
    struct Probe {
        FloatAabb box;
        std::array<Run, 2> runs;
    };

    void resize(std::size_t count) {
        for (std::vector<float>* side : {&minX_, &minZ_, &maxX_, &maxZ_}) {
            side->resize(count + longestRun);
        }
    }

    void set(std::size_t index, const FloatAabb& box) {
        minX_[index] = box.minX;
        minZ_[index] = box.minZ;
        maxX_[index] = box.maxX;
        maxZ_[index] = box.maxZ;
    }
    FloatAabb at(std::size_t index) const { return {minX_[index], minZ_[index], maxX_[index], maxZ_[index]}; }

    /// Gives each probe a bit for each box that it meets: the low byte for its first run.
    void sieve(std::span<const Probe> probes, std::uint16_t* met) const;

private:
    std::vector<float> minX_;
    std::vector<float> minZ_;
    std::vector<float> maxX_;
    std::vector<float> maxZ_;
};

} // namespace carom
