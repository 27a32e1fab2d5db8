#include "app/server/game/workers.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace carom::server {

ForEachIndex makeWorkers(std::size_t threads) {
    const auto arena = std::make_shared<tbb::task_arena>(
        std::min(static_cast<int>(threads), tbb::info::default_concurrency()));
    return [arena](std::size_t count, const std::function<void(std::size_t)>& work) {
        // Fewer take less time than waking a thread.
        constexpr std::size_t portion = 256;
        using Range = tbb::blocked_range<std::size_t>;
        arena->execute([&] {
            tbb::parallel_for(Range(0, count, portion), [&](const Range& range) {
                for (std::size_t index = range.begin(); index < range.end(); ++index) {
                    work(index);
                }
            });
        });
    };
}

} // namespace carom::server
