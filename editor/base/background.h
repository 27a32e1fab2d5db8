#pragma once

#include "core/base/message.h"

#include <functional>

class QObject;
class QThreadPool;

namespace carom::editor {

/// Called on the GUI thread with the result of background work.
using Continuation = std::function<void()>;

/// Called on the GUI thread when memory has run out. It must tell the user, and clear any busy flag.
using OutOfMemoryHandler = std::function<void(const Error&)>;

/// As QThreadPool::start, with a HandOff.
void startJob(QThreadPool& pool, std::function<void()> work);

/// Runs `work` on another thread, and then its continuation on this one, unless `owner` has been destroyed.
/// `work` may use only what it captures by value. If either runs out of memory, `onOutOfMemory` is called.
void runInBackground(QObject* owner, std::function<Continuation()> work, OutOfMemoryHandler onOutOfMemory);

/// The window goes on painting and taking in background work meanwhile. The user's input waits, in order.
void waitUntil(const std::function<bool()>& isDone);

/// Runs `work` on another thread, and waits for it in that way. It is for a command whose result the user's
/// next key may need, such as Copy. A reload can change a document meanwhile, so `work` must use a snapshot.
/// If memory runs out, this throws std::bad_alloc.
void runAndWait(const std::function<void()>& work);

} // namespace carom::editor
