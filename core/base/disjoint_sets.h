#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace carom {

/// Union-find. The root of a set is its lowest member.
class DisjointSets {
public:
    /// Puts each of `count` members in a set of its own.
    void reset(std::size_t count) {
        parents_.resize(count);
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    std::uint32_t rootOf(std::uint32_t member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }

    void join(std::uint32_t one, std::uint32_t other) {
        const std::uint32_t a = rootOf(one);
        const std::uint32_t b = rootOf(other);
        parents_[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<std::uint32_t> parents_;
};

} // namespace carom
