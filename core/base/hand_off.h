#pragma once

#include <atomic>

namespace carom {

/// Repeats, where ThreadSanitizer can see it, the ordering that Qt or oneTBB gives to work that passes
/// between threads. Those libraries are not instrumented, so each such hand-off would otherwise be reported
/// as a race.
class HandOff {
public:
    void give() { count_.fetch_add(1, std::memory_order_release); }
    void take() const { (void)count_.load(std::memory_order_acquire); }

private:
    std::atomic<unsigned> count_{0};
};

} // namespace carom
