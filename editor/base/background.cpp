#include "editor/base/background.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace carom::editor {

void runInBackground(QObject* owner, std::function<Continuation()> work) {
    // Enough threads that a long load never keeps a step of the simulation waiting.
    constexpr int leastThreads = 6;
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), leastThreads));

    auto* watcher = new QFutureWatcher<Continuation>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher] {
        const Continuation next = watcher->future().takeResult();
        watcher->deleteLater();
        next();
    });
    watcher->setFuture(QtConcurrent::run(pool, std::move(work)));
}

} // namespace carom::editor
