#include "editor/base/background.h"

#include "core/base/hand_off.h"
#include "core/base/phrases.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace carom::editor {
namespace {

struct BackgroundResult {
    Continuation next;
    HandOff ready;
    QPromise<void> promise;
};

class PoolJob : public QRunnable {
public:
    explicit PoolJob(std::function<void()> work) : work_(std::move(work)) { made_.give(); }

    void run() override {
        made_.take();
        work_();
    }

private:
    std::function<void()> work_;
    HandOff made_;
};

} // namespace

void startJob(QThreadPool& pool, std::function<void()> work) {
    pool.start(new PoolJob(std::move(work)));
}

void runInBackground(QObject* owner, std::function<Continuation()> work, OutOfMemoryHandler onOutOfMemory) {
    // Enough threads that a long load never keeps a step of the simulation waiting.
    constexpr int minThreads = 6;
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), minThreads));

    const auto result = std::make_shared<BackgroundResult>();
    auto* watcher = new QFutureWatcher<void>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner,
                     [watcher, result, onOutOfMemory = std::move(onOutOfMemory)] {
                         result->ready.take();
                         const Continuation next = std::move(result->next);
                         watcher->deleteLater();
                         try {
                             next();
                         } catch (const std::bad_alloc&) {
                             onOutOfMemory({Message(phrases::outOfMemory)});
                         }
                     });
    result->promise.start();
    watcher->setFuture(result->promise.future());
    startJob(*pool, [result, work = std::move(work)] {
        try {
            result->next = work();
        } catch (const std::bad_alloc&) {
            result->next = [] { throw std::bad_alloc(); };
        }
        result->ready.give();
        result->promise.finish();
    });
}

} // namespace carom::editor
