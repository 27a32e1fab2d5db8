#pragma once

#include <functional>

class QObject;

namespace carom::editor {

/// What to do on the window's thread with the result of background work.
using Continuation = std::function<void()>;

/// Runs `work` on another thread, then its continuation on this one, unless `owner` is gone by then.
/// The work may use only what it holds by value.
void runInBackground(QObject* owner, std::function<Continuation()> work);

} // namespace carom::editor
