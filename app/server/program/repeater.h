#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace carom::server {

/// Calls a function at intervals on a thread of its own, until it is destroyed. Declare it after whatever
/// the function uses.
class Repeater {
public:
    Repeater(std::chrono::milliseconds interval, std::function<void()> work)
        : thread_([this, interval, work = std::move(work)] {
              while (sleepsThrough(interval)) {
                  work();
              }
          }) {}

    ~Repeater() { stop(); }

    /// Waits for a call in progress.
    void stop() {
        {
            const std::scoped_lock lock(mutex_);
            isStopped_ = true;
        }
        stopped_.notify_one();
        if (thread_.joinable()) {
            thread_.join();
        }
    }

private:
    bool sleepsThrough(std::chrono::milliseconds interval) {
        std::unique_lock lock(mutex_);
        return !stopped_.wait_for(lock, interval, [this] { return isStopped_; });
    }

    std::mutex mutex_;
    std::condition_variable stopped_;
    bool isStopped_ = false;
    std::thread thread_;
};

} // namespace carom::server
