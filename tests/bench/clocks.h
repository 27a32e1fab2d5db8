#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>
#include <vector>

namespace carom::bench {

/// Of all the process's threads.
inline double cpuMilliseconds() {
    return 1000 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

inline double realMilliseconds() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

inline double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace carom::bench
