#include "editor/base/background.h"

#include "core/base/phrases.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace carom::editor {

void runInBackground(QObject* owner, std::function<Continuation()> work, Rescue rescue) {
    // Enough threads that a long load never keeps a step of the simulation waiting.
    constexpr int leastThreads = 6;
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), leastThreads));

    auto* watcher = new QFutureWatcher<Continuation>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, rescue = std::move(rescue)] {
        const Continuation next = watcher->future().takeResult();
        watcher->deleteLater();
        try {
            next();
        } catch (const std::bad_alloc&) {
            rescue({Message(phrases::outOfMemory)});
        }
    });
    watcher->setFuture(QtConcurrent::run(pool, [work = std::move(work)]() -> Continuation {
        try {
            return work();
        } catch (const std::bad_alloc&) {
            return [] { throw std::bad_alloc(); };
        }
    }));
}

} // namespace carom::editor
