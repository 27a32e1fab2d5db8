#include "editor/base/background.h"

#include "core/base/hand_off.h"
#include "core/base/phrases.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>
#include <QTimer>

#include <future>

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

QThreadPool& sharedPool() {
    // Enough threads that a long load never keeps a step of the simulation waiting.
    constexpr int minThreads = 6;
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(std::max(pool.maxThreadCount(), minThreads));
    return pool;
}

} // namespace

void startJob(QThreadPool& pool, std::function<void()> work) {
    pool.start(new PoolJob(std::move(work)));
}

void runInBackground(QObject* owner, std::function<Continuation()> work, OutOfMemoryHandler onOutOfMemory) {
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
    startJob(sharedPool(), [result, work = std::move(work)] {
        try {
            result->next = work();
        } catch (const std::bad_alloc&) {
            result->next = [] { throw std::bad_alloc(); };
        }
        result->ready.give();
        result->promise.finish();
    });
}

void waitUntil(const std::function<bool()>& isDone) {
    // What is awaited need not send an event.
    QTimer wake;
    wake.start(std::chrono::milliseconds(4));
    while (!isDone()) {
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    }
}

void runAndWait(const std::function<void()>& work) {
    const auto task = std::make_shared<std::packaged_task<void()>>(std::cref(work));
    std::future<void> done = task->get_future();
    startJob(sharedPool(), [task] { (*task)(); });
    const auto endsWithin = [&](int milliseconds) {
        return done.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
    };
    // Work that takes under half a frame ends before anything else happens.
    if (!endsWithin(8)) {
        waitUntil([&] { return endsWithin(0); });
    }
    done.get();
}

} // namespace carom::editor
