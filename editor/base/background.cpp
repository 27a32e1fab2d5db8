#include "editor/base/background.h"

#include "core/base/phrases.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace carom::editor {

void runInBackground(QObject* owner, std::function<Continuation()> work, OutOfMemoryHandler onOutOfMemory) {
    // Enough threads that a long load never keeps a step of the simulation waiting.
    constexpr int minThreads = 6;
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), minThreads));

    auto* watcher = new QFutureWatcher<Continuation>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner,
                     [watcher, onOutOfMemory = std::move(onOutOfMemory)] {
                         const Continuation next = watcher->future().takeResult();
                         watcher->deleteLater();
                         try {
                             next();
                         } catch (const std::bad_alloc&) {
                             onOutOfMemory({Message(phrases::outOfMemory)});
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
