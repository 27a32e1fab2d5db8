#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace carom {

/// Some threads, the caller's among them, that share out a list of jobs.
class Workers {
public:
    /// No more than the processor runs at once.
    explicit Workers(int threads);
    ~Workers();

    std::size_t size() const { return size_; }

    /// Calls `run(job, worker)` for each job below `jobs`, in no set order, and waits for all.
    template <class Run>
    void forEach(std::size_t jobs, const Run& run) {
        // A reference is small enough for std::function to hold without allocating.
        share(jobs, std::cref(run));
    }

    /// Calls `run(index)` for each index below `count`. A thread takes up to `batchSize` of them at a time,
    /// for work so small that waking a thread would take longer.
    template <class Run>
    void forEachInBatches(std::size_t count, std::size_t batchSize, const Run& run) {
        const std::size_t batches = (count + batchSize - 1) / batchSize;
        forEach(batches, [&](std::size_t batch, std::size_t /*worker*/) {
            for (std::size_t index = count * batch / batches; index < count * (batch + 1) / batches;
                 ++index) {
                run(index);
            }
        });
    }

private:
    struct Arena;

    void share(std::size_t jobs, const std::function<void(std::size_t, std::size_t)>& run);

    std::size_t size_;
    /// Null for one thread.
    std::unique_ptr<Arena> arena_;
};

} // namespace carom
