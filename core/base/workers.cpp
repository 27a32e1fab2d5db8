#include "core/base/workers.h"

#include "core/base/hand_off.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>

namespace carom {

struct Workers::Arena : tbb::task_arena {
    using task_arena::task_arena;
};

Workers::Workers(int threads)
    : size_(threads > 1 ? std::min(threads, tbb::info::default_concurrency()) : 1),
      arena_(size_ > 1 ? std::make_unique<Arena>(static_cast<int>(size_)) : nullptr) {}

Workers::~Workers() = default;

void Workers::share(std::size_t jobs, const std::function<void(std::size_t, std::size_t)>& run) {
    if (!arena_) {
        for (std::size_t job = 0; job < jobs; ++job) {
            run(job, 0);
        }
        return;
    }
    HandOff started;
    HandOff finished;
    const auto runJob = [&](std::size_t job) {
        started.take();
        run(job, tbb::this_task_arena::current_thread_index());
        finished.give();
    };
    started.give();
    arena_->execute([&] { tbb::parallel_for(std::size_t{0}, jobs, runJob); });
    finished.take();
}

} // namespace carom
